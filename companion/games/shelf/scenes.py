"""Dice tumble, the wheel whirls and a card turns over; then each face has a moment of its own."""

import math
from collections.abc import Mapping
from dataclasses import replace

from companion.art import tunes
from companion.art.canvas import MIDDLE, Canvas
from companion.art.faces import FULL_SIZE, Face, tile
from companion.art.words import draw_words
from companion.games.shelf import pictures
from companion.games.shelf.pictures import CARD, PILE, RESULT_X, SOURCE_X, card_back, put
from companion.games.shelf.rules import Shelf
from companion.games.shelf.things import DECK, DIE
from companion.rules.game import Side
from companion.screens import die, wheel
from companion.screens.base import Scene
from companion.screens.parts import MOVING_SECONDS, draw_corner_face, header

TURN_OVER_SECONDS = 0.6
SHUFFLE_SECONDS = 0.8
GLANCE_SECONDS = 0.5  # before a second press may wipe a result away
MOMENT_SECONDS = 1.1  # long enough to name a face, and for a lamp's change not to be a flash


def lamp(game: Shelf, faces: Mapping[Side, Face], player: str | None) -> str | None:
    """Where a face can be a colour the lamp is the faces' alone, so that it never means two things."""
    return None if any(face.is_colour for face in faces.values()) else player


def scenes(before: Shelf, after: Shelf, faces: Mapping[Side, Face], flashing: bool) -> list[Scene]:
    assert after.result
    colour, kind = before.colour, after.thing.kind
    sides, result = [faces[side] for side in after.sides], [faces[side] for side in after.result]
    if kind == DIE:
        size, middles = pictures.LANDED[len(result)]
        landing = [(face, x) for face, (x, _) in zip(result, middles, strict=True)]
        throw = [die.tumbling(sides if flashing else (), landing, size, colour)]
    elif kind == DECK:
        under = faces[before.result[0]] if before.result and not after.reshuffled else None
        dealing = _turning(after, result[0], under) if flashing else _turning(after, None, None)
        throw = [_shuffling(colour), dealing] if after.reshuffled else [dealing]
    else:
        throw = [wheel.whirling(sides, sides.index(result[0]), colour)]
    player = lamp(after, faces, colour)
    first, *others = _moments(result, kind, colour, player)
    # With no flashing the stage rests on every scene, which is glance enough.
    glance = [replace(first, seconds=GLANCE_SECONDS, locks=True, paced=True)] if flashing else []
    rest = replace(first, seconds=first.seconds - GLANCE_SECONDS, tune=(), speech=()) if glance else first
    played = [*(replace(scene, player=player) for scene in throw), *glance, rest, *others]
    if after.seats:  # time to move, before the next player is called
        played.append(replace(played[-1], seconds=MOVING_SECONDS, tune=(), speech=(), paced=True))
    return played


def _moments(result: list[Face], kind: str, colour: str | None, player: str | None) -> list[Scene]:
    def moment(faces: list[Face]) -> Scene:
        def draw(canvas: Canvas, seconds: float) -> None:
            # Beside a colour that has been rolled, the word for a player's colour would be taken for it.
            (draw_corner_face if faces[0].is_colour else header)(canvas, colour)
            if len(faces) > 1:
                pictures.draw_dice(canvas, faces, pictures.LANDED)
            elif faces[0].fits(FULL_SIZE):
                pictures.draw_large(canvas, faces[0], kind)
            else:
                draw_words(canvas, [faces[0].word])

        speech = tuple(phrase for face in faces for phrase in face.speech)
        seconds = MOMENT_SECONDS + 0.5 * (len(faces) - 1)
        return Scene(seconds, draw, faces[0].lamp or player, tunes.LANDED, speech, locks=False, paced=False)

    plain = all(face.fits(24) and not face.lamp for face in result)
    return [moment(result)] if plain else [moment([face]) for face in result]


def _turning(after: Shelf, face: Face | None, under: Face | None) -> Scene:
    """A card goes from the pile on to the one before. With no face it stays dark, and cannot flash."""

    def draw(canvas: Canvas, seconds: float) -> None:
        done = seconds / TURN_OVER_SECONDS
        header(canvas, after.rolled_by)
        pictures.draw_pile(canvas, after.cards_left, len(after.sides))
        if under:
            put(canvas, tile(under, *CARD), RESULT_X)
        card = tile(face, *CARD) if face and done >= 0.5 else card_back(*PILE)
        width = max(2, round(card.width * abs(math.cos(done * math.pi))))
        x, middle = SOURCE_X + (RESULT_X - SOURCE_X) * done, die.TABLE + 1 - 4 * math.sin(done * math.pi)
        canvas.clear(round(x) - width // 2 - 1, round(middle) - card.height // 2, width + 2, card.height)
        put(canvas, card.resize((width, card.height)), x, middle)

    return Scene(TURN_OVER_SECONDS, draw, tune=tunes.ticks((0, TURN_OVER_SECONDS / 2)))


def _shuffling(colour: str | None) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        apart = 22 * abs(math.sin(seconds / SHUFFLE_SECONDS * math.tau))
        header(canvas, colour)
        for layer in range(4):
            put(canvas, card_back(*PILE), MIDDLE + apart * (-1) ** layer, 33 - layer)
        canvas.text("shelf.shuffling", MIDDLE, 48)

    riffle = tunes.rattle([step * SHUFFLE_SECONDS / 12 for step in range(12)])
    return Scene(SHUFFLE_SECONDS, draw, tune=riffle, speech=("shelf.shuffling",))
