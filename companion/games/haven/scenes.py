"""Hideaway Haven's animations. Only the wheel and the win keep the players waiting."""

import math
from dataclasses import replace
from functools import partial
from itertools import pairwise

from companion.art import tunes
from companion.art.canvas import LIT, MIDDLE, Canvas
from companion.games.haven import pictures, spinner
from companion.games.haven.board import DRAGONFLY, PAWNS
from companion.games.haven.map import Map
from companion.games.haven.map_pages import draw_move, draw_placed
from companion.games.haven.pictures import heading
from companion.games.haven.rules import MINE, NO, OTHER, PETS_NEEDED, Haven, steps_of
from companion.locales import Instruction, Speech
from companion.rules.game import Action
from companion.screens.asking import titled
from companion.screens.base import Scene, still
from companion.screens.parts import MOVING_SECONDS, arrow, ask_small, hop, sparkles

STEP_SECONDS = 0.25
HOPPING_SECONDS, TURNING_SECONDS, WALKING_SECONDS = 2.6, 2.0, 2.0

lay_tiles = titled("setup.lay_tiles", ("shuffle32", "tile32", "table32"), "face_down")


def draw_start(canvas: Canvas, map: Map) -> None:
    canvas.text("setup.corners", MIDDLE - 8, 0)
    pictures.draw_corners(canvas, map, top=16)


def opening(map: Map, game: Haven) -> list[Scene]:
    corners = Scene(2.5, still(partial(draw_start, map=map)), speech=("setup.corners",), locks=False)
    if game.deal:
        return [corners]
    tiles = Scene(1.5, still(lay_tiles), speech=("setup.lay_tiles",))
    return [tiles, replace(tiles, seconds=3, speech=(), locks=False), corners]


def scenes(map: Map, before: Haven, action: Action, after: Haven) -> list[Scene]:
    played = []
    if action.verb == "spin":
        played += spinner.spinning(before.spinner, action.what, before.colour)
        if after.phase in ("tile", "hunt"):
            played.append(_hopping(after))
    elif action.verb == "move":
        played += _walk(map, before, action.what)
    elif action.what == OTHER:
        played.append(_turning_back(before))
    elif action.what == NO:
        played.append(_escape(before))
    if after.phase in ("tile", "reveal"):
        played.append(_turning_over(after))
    if after.oh_nos < before.oh_nos:
        played += [spinner.oh_no(before.colour), _to_the_corners(map, before)]
    if after.collected[before.turn] > before.collected[before.turn]:
        played.append(_collecting(before))
    if after.winner is not None:
        played.append(_catching(after))
    return played


def tile_question(game: Haven) -> Instruction:
    if game.phase == "hunt":
        return Instruction("haven.reached")
    return Instruction("haven.found_full" if game.hunting else "haven.tile", lesson="tile")


def hunt_speech(game: Haven) -> str:
    return "robot.hunt" if game.bot else "haven.hunt"


def _hopping(game: Haven) -> Scene:
    """With no map: the pawn goes along as many spaces as it may, or flies over them."""
    steps = steps_of(game.spin or "")
    spaces = steps + 1 if steps else 5
    stride = min(100 // (spaces - 1), 30)
    middles = [MIDDLE - stride * (spaces - 1) // 2 + stride * number for number in range(spaces)]
    landings = middles if steps else [middles[0], middles[-1]]

    def draw(canvas: Canvas, seconds: float) -> None:
        hops = (len(landings) - 1) * min(max(seconds - 0.6, 0) / (HOPPING_SECONDS - 1), 1)
        pictures.draw_face(canvas, game)
        for number, x in enumerate(middles):
            half = min(stride // 2 - 1, 10)
            canvas.pen.rectangle((x - half, 44, x + half - 1, 63), outline=LIT)
            if steps and number and half > 5:
                canvas.write(str(number), x, 47)
        for start, end in pairwise(landings):
            pictures.draw_leap(canvas, start, end, 41)
        reached = landings[0] + (landings[1] - landings[0]) * hops
        top = 19 - hop(hops, 10 if steps else 18)
        canvas.clear(round(reached) - 13, round(top), 26, 24)
        canvas.sprite(f"{game.pawn}24", reached, top)

    speech: Speech = (Instruction("haven.go"),) if steps else ()
    if game.phase == "hunt":  # no tile is turned on the way to this question
        speech = (tile_question(game),)
    return Scene(HOPPING_SECONDS, draw, game.colour, (), speech, locks=False, interrupts=False, paced=False)


def _walk(map: Map, game: Haven, to: str) -> list[Scene]:
    """The move stays up while the real pawn makes it."""
    origin = game.place(game.pawn)
    if to == origin:
        return []
    steps = game.board.distances(origin)[to]
    tune = (
        tunes.FLUTTER if game.pawn == DRAGONFLY else tunes.ticks(STEP_SECONDS * step for step in range(steps))
    )
    draw = still(partial(draw_move, map=map, game=game, origin=origin, at=to))
    return [Scene(HOPPING_SECONDS, draw, game.colour, tune, locks=False)]


def _face_in_hand(game: Haven) -> str:
    """The box cannot see a real tile, so it shows a paw for any pet."""
    return pictures.face_of(game, game.at or "") if game.deal else "paw"


def _turning_over(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        way = min(max(seconds - 0.5, 0) / 0.8, 1)
        width = max(2, round(pictures.TILE * abs(math.cos(way * math.pi))))
        pictures.draw_face(canvas, game)
        pictures.draw_tile(canvas, None if way < 0.5 else _face_in_hand(game), MIDDLE, width)
        pictures.draw_turning(canvas, MIDDLE, width)

    speech = () if game.deal else (tile_question(game),)
    return Scene(TURNING_SECONDS, draw, game.colour, (), speech, locks=False, interrupts=False, paced=False)


def _turning_back(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        pictures.draw_face(canvas, game)
        pictures.draw_into_gap(canvas, min(seconds / TURNING_SECONDS, 1))

    speech = (Instruction(f"answer.{OTHER}"),)  # most turns end so, and it would soon grate
    return Scene(TURNING_SECONDS, draw, game.colour, tunes.BACK, speech, locks=False)


def _to_the_corners(map: Map, game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        pictures.draw_corners(canvas, map, min(seconds / WALKING_SECONDS, 1))

    return Scene(WALKING_SECONDS, draw, game.colour, tunes.ticks((0, 0.5, 1, 1.5)), locks=False)


def _escape(game: Haven) -> Scene:
    def draw(canvas: Canvas) -> None:
        heading(canvas, game)
        pictures.draw_escape(canvas, MIDDLE)

    return Scene(1.6, still(draw), game.colour, tunes.FLUTTER, ("haven.missed",), locks=False)


def _collecting(game: Haven) -> Scene:
    """The pet hops home."""
    pets, seconds_on_the_way = game.collected[game.turn] + 1, 0.8
    pet = _face_in_hand(game)

    def draw(canvas: Canvas, seconds: float) -> None:
        way = min(seconds / seconds_on_the_way, 1)
        heading(canvas, game)
        canvas.sprite(f"{pet}32", 18 + 8 * way, 30 - hop(way * 2, 10))
        arrow(canvas, 48, 74, 46)
        canvas.row(("star8",) * (pets if way == 1 else 0), 108, 12, gap=1)
        pictures.draw_house(canvas, pets if way == 1 else pets - 1, 100, 20)

    speech: Speech = ("robot.found",) if game.bot else (f"found.{pets}",)
    if pets == PETS_NEEDED:
        speech = ("robot.found_all" if game.bot else speech[0], hunt_speech(game))
    tune = tunes.CHEERS[pets % len(tunes.CHEERS)]
    return Scene(MOVING_SECONDS, draw, game.colour, tune, speech, locks=False)


def _catching(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        heading(canvas, game)
        canvas.sprite("net32", 20 + 32 * min(seconds / 0.6, 1), 24)
        canvas.sprite("dragonfly32", MIDDLE + 16, 24)
        sparkles(canvas, seconds, (116,))

    return Scene(1.3, draw, game.colour, tunes.FLUTTER, ("robot.caught" if game.bot else "caught",))


def taken_back(map: Map, game: Haven, action: Action) -> Scene:
    if not game.mapped:
        return _unsaid(game, action)
    if action.verb == "move":
        pieces = [(game.pawn, game.place(game.pawn))]
    else:  # after an "Oh no!" the pawns that ran to their corners go back too
        after = game.apply(action)
        ran = [(pawn, game.place(pawn)) for pawn in PAWNS if after.place(pawn) != game.place(pawn)]
        pieces = [("tile", game.at or ""), *ran]
    each = 2.0

    def draw(canvas: Canvas, seconds: float) -> None:
        draw_placed(canvas, map, game, *pieces[min(int(seconds / each), len(pieces) - 1)])
        ask_small(canvas, "undo")

    return Scene(each * len(pieces), draw, game.colour, tunes.BACK, (f"back.{pieces[0][0]}",), locks=False)


def _unsaid(game: Haven, action: Action) -> Scene:
    """With no map, only a pet that was taken home has a known way back."""

    def draw(canvas: Canvas) -> None:
        heading(canvas, game)
        ask_small(canvas, "undo")
        canvas.row(picture, MIDDLE, 42)

    if action.what == DRAGONFLY or action.verb == "together":  # no tile was turned, and the question returns
        picture, speech = [f"{game.pawn}32", "question16", "dragonfly32"], []
    else:
        picture, speech = (
            ["keep32", "arrow_right16", "tile32"] if action.what == MINE else ["lift32"],
            ["back.tile"],
        )
    return Scene(1.8, still(draw), game.colour, tunes.BACK, tuple(speech), locks=False)
