"""The wolf's show: he snores, stirs, howls, and looks about while the children do."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from companion.art.canvas import LIT, MIDDLE, Canvas
from companion.games.hush import tunes
from companion.games.hush.lines import Visit
from companion.games.hush.rules import EYE
from companion.locales import Speech
from companion.screens.base import Scene
from companion.screens.die import draw_landed
from companion.screens.parts import header, hop

T = TypeVar("T")

EYE_SECONDS = 0.45  # of the first snore, for which the die is still showing
SEARCH_SECONDS, GLANCE_SECONDS = 2.3, 1.7  # at any pace, so that he has time for his lines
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

    return Scene(1.3, draw, colour, varied(tunes.HOWLS, take), eyes=True)


def _stirring(colour: str | None, take: int) -> Scene:
    return replace(_in_moods(varied(STIRRINGS, take), 0.7, colour), tune=varied(tunes.STIRS, take))


def waking(colour: str | None, visit: Visit, verdict: bool = False) -> list[Scene]:
    """The show, which is shorter once they know him. No press may skip a `verdict` that is to come."""
    take = visit.take
    snoring, stirring = _snoring(colour, take), _stirring(colour, take)
    howling = _howling(colour, take + take // 3)
    searching = _in_moods(varied(SEARCHES, take), SEARCH_SECONDS if visit.is_long else GLANCE_SECONDS, colour)
    searching = replace(searching, speech=visit.greeting, eyes=True, locks=verdict, paced=False)
    if visit.is_long:
        return [snoring, stirring, howling, searching]
    return [replace(snoring, seconds=0.7), varied((howling, howling, stirring), take), searching]


def peeping(colour: str | None, visit: Visit) -> list[Scene]:
    """The shortest show, for an empty path: he opens one eye."""
    peep, speech = _in_moods(("stirring",), 1.2, colour), (visit.greeting[0], *visit.verdict)
    return [
        replace(_snoring(colour, visit.take), seconds=0.7),
        replace(peep, tune=varied(tunes.STIRS, visit.take), speech=speech, eyes=True, locks=False),
    ]


def dozing(colour: str | None, take: int, speech: Speech = ()) -> Scene:
    scene = _in_moods(("dozing", "asleep"), 1.4, colour)
    return replace(scene, tune=varied(tunes.LULLABIES, take), speech=speech, locks=False, interrupts=False)
