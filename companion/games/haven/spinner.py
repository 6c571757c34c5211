"""The spinner and "Oh no!", for Hideaway Haven and for the mode that tracks nothing."""

import math
from collections.abc import Sequence

from companion.art import tunes
from companion.art.canvas import LIT, MIDDLE, Canvas
from companion.games.haven.board import DRAGONFLY
from companion.games.haven.pictures import draw_leap
from companion.games.haven.rules import PEEK, pawn_of, steps_of
from companion.screens import wheel
from companion.screens.base import Scene, still
from companion.screens.parts import arrow, header


def sector_speech(sector: str) -> str:
    return "spin." + sector.replace(" ", ".")


def draw_sector(canvas: Canvas, sector: str) -> None:
    if sector == DRAGONFLY:
        _draw_flight(canvas)
    elif sector == PEEK:
        canvas.sprite("peek32", MIDDLE, 24)
    else:
        _draw_steps(canvas, sector)


def _draw_steps(canvas: Canvas, sector: str) -> None:
    """The pet, and a leap to each of its pips."""
    steps = steps_of(sector)
    stride = min(84 // steps, 26)
    start = MIDDLE + 12 - stride * steps // 2
    canvas.sprite(f"{pawn_of(sector)}32", start - 14, 26)
    for x in range(start + stride, start + stride * steps + 1, stride):
        draw_leap(canvas, x - stride, x, 44)
        canvas.pen.ellipse((x - 6, 49, x + 1, 56), LIT, LIT)


def _draw_flight(canvas: Canvas) -> None:
    """The dragonfly has no steps to count."""
    canvas.sprite("dragonfly32", 38, 24)
    for along in range(0, 40, 4):
        y = 40 - round(6 * math.sin(along * math.tau / 36))
        canvas.pen.rectangle((58 + along, y - 1, 59 + along, y), LIT)
    arrow(canvas, 97, 107, 40)


def spinning(spinner: Sequence[str], sector: str, colour: str | None) -> list[Scene]:
    def result(canvas: Canvas) -> None:
        header(canvas, colour)
        draw_sector(canvas, sector)

    return [
        wheel.whirling([pawn_of(each) for each in spinner], spinner.index(sector), colour),
        # `roll` follows a peek, so one more press of a hammering child must not skip it.
        Scene(1.2, still(result), colour, tunes.LANDED, (sector_speech(sector),), locks=sector == PEEK),
    ]


def oh_no(colour: str | None) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        header(canvas, colour)
        canvas.sprite("oh_no32", MIDDLE + 6 * math.sin(seconds * 9), 16)
        canvas.text("oh_no", MIDDLE, 48)

    return Scene(1.8, draw, colour, tunes.OH_NO, ("oh_no",), eyes=True, locks=False)
