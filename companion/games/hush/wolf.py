"""The wolf's show: he snores, stirs, howls, and looks about while the children do."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from companion.art.canvas import LIT, MIDDLE, Canvas
from companion.games.hush import tunes
from companion.games.hush.rules import EYE
from companion.screens.base import Scene
from companion.screens.die import draw_landed
from companion.screens.parts import header, hop

T = TypeVar("T")

EYE_SECONDS = 0.45  # of the first snore, for which the die is still showing
SEARCH_SECONDS = 2.3  # at any pace, so that his question is heard to its end
STIRRINGS = (("stirring",), ("stirring", "asleep", "stirring"), ("stirring", "dozing"))
SEARCHES = (("left", "right", "left", "awake"), ("right", "left", "right", "awake"))


def varied(choices: Sequence[T], take: int) -> T:
    return choices[take % len(choices)]


def draw_wolf(canvas: Canvas, mood: str, colour: str | None, lean: float = 0) -> None:
    header(canvas, colour)
    canvas.sprite(f"wolf_{mood}", MIDDLE + lean, 16)
    if mood == "asleep":
        canvas.sprite("zzz16", 108, 20)


def _in_moods(moods: Sequence[str], seconds: float, colour: str | None) -> Scene:
    def draw(canvas: Canvas, now: float) -> None:
        draw_wolf(canvas, moods[min(int(len(moods) * now / seconds), len(moods) - 1)], colour)

    return Scene(seconds, draw, colour)


def _snoring(colour: str | None, take: int) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        if seconds < EYE_SECONDS:
            header(canvas, colour)
            draw_landed(canvas, EYE)
        else:
            draw_wolf(canvas, "asleep", colour)

    return Scene(1.2, draw, colour, varied(tunes.SNORES, take))


def _howling(colour: str | None, take: int) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        draw_wolf(canvas, "howling", colour, lean=3 * math.sin(seconds * math.tau) * (take % 2))
        for ring in range(2):
            reach = 36 + 12 * ring + hop(seconds * 1.5, 6)
            around = (MIDDLE - reach, 42 - reach, MIDDLE + reach, 42 + reach)
            for middle in (0, 180):
                canvas.pen.arc(around, middle - 16, middle + 16, LIT, 2)

    # Said together, so that a family's long recording of the first is not cut off by the second.
    return Scene(1.3, draw, colour, varied(tunes.HOWLS, take), ("wolf.wakes", "wolf.who"), eyes=True)


def waking(colour: str | None, take: int = 0, verdict: bool = False) -> list[Scene]:
    """The whole show. Each `take` differs from the last. No press may skip a `verdict` that is to come."""
    stirring = _in_moods(varied(STIRRINGS, take), 0.7, colour)
    searching = _in_moods(varied(SEARCHES, take), SEARCH_SECONDS, colour)
    return [
        _snoring(colour, take),
        replace(stirring, tune=varied(tunes.STIRS, take)),
        _howling(colour, take + take // 3),
        replace(searching, eyes=True, locks=verdict, paced=False),
    ]


def peeping(colour: str | None, take: int) -> list[Scene]:
    """The short show, for an empty path: he opens one eye."""
    peep = _in_moods(("stirring",), 1.2, colour)
    return [
        replace(_snoring(colour, take), seconds=0.7),
        replace(peep, tune=varied(tunes.STIRS, take), speech=("wolf.wakes",), eyes=True, locks=False),
    ]


def dozing(colour: str | None, take: int) -> Scene:
    scene = _in_moods(("dozing", "asleep"), 1.4, colour)
    return replace(scene, tune=varied(tunes.LULLABIES, take), locks=False)
