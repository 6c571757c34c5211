"""Hush 'N Rush's animations. Only the die, the wolf's waking and the end of the game lock the buttons."""

from dataclasses import replace
from functools import partial

from companion.art import tunes
from companion.art.canvas import MIDDLE, Canvas
from companion.games.hush import wolf
from companion.games.hush.pictures import (
    draw_race,
    draw_sent_back,
    seen_by_colour,
    seen_speech,
    space_sprite,
)
from companion.games.hush.rules import EYE, Hush
from companion.games.hush.tunes import SCAMPERS
from companion.rules.game import Action
from companion.screens import die
from companion.screens.base import Scene, still
from companion.screens.hops import HOP_SECONDS, STRIDE, Hops
from companion.screens.parts import ask_small, header, hop, sparkles, victory

NAMING_SECONDS = 2.0  # for each animal that the wolf sees


def scenes(before: Hush, action: Action, after: Hush, take: int) -> list[Scene]:
    """`take` picks among the variations."""
    played = []
    if action.verb == "roll" and after.roll:
        *tumble, landed = die.rolling(after.die, after.roll, after.colour)
        played += tumble
        played += _wolf_show(before, after, take) if after.roll == EYE else [replace(landed, locks=False)]
    elif action.verb == "move":
        played += _hopping(before, action.what, take)
    return played + _home_before_the_others(before, after)


def _wolf_show(before: Hush, after: Hush, take: int) -> list[Scene]:
    if before.path_is_empty:
        return wolf.peeping(after.colour, take)
    running = [_running(*owner, take + number) for number, owner in enumerate(seen_by_colour(after).items())]
    waking = wolf.waking(after.colour, take, verdict=bool(running))
    return [*waking, *(running or [wolf.dozing(after.colour, take)])]


def _running(colour: str, animals: list[str], take: int) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        draw_sent_back(canvas, colour, animals, hop(seconds * 3, 3))

    tune, speech = wolf.varied(SCAMPERS, take), seen_speech(colour, animals)
    return Scene(NAMING_SECONDS * len(animals), draw, colour, tune, speech, locks=False, paced=False)


def _hops(game: Hush, animal: str) -> Hops:
    places = range(game.position(animal), game.reached(animal) + 1)
    return Hops(game.colour, f"{animal}24", [space_sprite(game.space(place), 24) for place in places])


def _hopping(game: Hush, animal: str, take: int) -> list[Scene]:
    def cheer(canvas: Canvas, seconds: float) -> None:
        header(canvas, game.colour)
        canvas.sprite(f"{animal}32", 36, 32 - hop(seconds * 2, 12))
        canvas.sprite("home48", 84, 16)
        sparkles(canvas, seconds, (8, 120))

    played, to = _hops(game, animal).counted(), game.reached(animal)
    arrived = replace(played[-1], seconds=1.0, tune=(), speech=(f"go.{animal}.{game.space(to)}",))
    if to == game.home:
        arrived = replace(arrived, seconds=1.8, draw=cheer, tune=wolf.varied(tunes.CHEERS, take))
    played.append(arrived)
    if game.together and to == game.home:
        race = partial(draw_race, game=game.apply(f"move {animal}"), x=MIDDLE)
        played.append(Scene(1.5, still(race), locks=False))
    return played


def hopping_back(game: Hush, animal: str) -> Scene:
    hops = _hops(game, animal)

    def draw(canvas: Canvas, seconds: float) -> None:
        hops.draw(canvas, max(hops.count - seconds / HOP_SECONDS, 0), backwards=True)
        ask_small(canvas, "undo")

    speech = (f"back.{game.colour}.{animal}",)
    return Scene(HOP_SECONDS * hops.count + 1.2, draw, game.colour, tunes.BACK, speech, locks=False)


def ending(game: Hush) -> Scene:
    if game.wolf_won:
        return replace(wolf.dozing(None, 0), locks=True)
    return _party(game.seats.colours) if game.ends_for_all else victory(game.seats.colours[game.turn])


def _home_before_the_others(before: Hush, after: Hush) -> list[Scene]:
    if after.winner is None and after.play_on and len(after.finished) > len(before.finished):
        colour = after.seats.colours[after.finished[-1]]
        speech = ("home.too",) if before.finished else (f"wins.{colour}", "home.play_on")
        return [replace(victory(colour), speech=speech, locks=False)]
    return []


def _party(colours: tuple[str, ...]) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        canvas.sprite("crown16", MIDDLE, 0)
        for seat, colour in enumerate(colours):
            x = MIDDLE + STRIDE * (seat - (len(colours) - 1) / 2)
            canvas.sprite(f"shape_{colour}32", x, 32 - hop(seconds * 1.5 + seat / 2, 12))

    return Scene(3.0, draw, None, tunes.FANFARES[-1])
