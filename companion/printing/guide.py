"""A turn of each game on one page, in pictures drawn by the box's own screens."""

from collections.abc import Sequence
from typing import NamedTuple

from companion import art
from companion.art.canvas import Canvas, Painter
from companion.printing.palette import PALE
from companion.printing.sheet import Sheet
from companion.screens.base import TRIO

ROW = 38
TRIO_BUTTONS = tuple(f"button_{button}32" for button in TRIO)


class Step(NamedTuple):
    phrase: str
    paint: Painter
    pictures: Sequence[str]  # what to do, for a child who cannot read


def draw(sheet: Sheet, title: str, steps: Sequence[Step]) -> None:
    sheet.page(title, to_cut=False)
    for number, step in enumerate(steps):
        canvas = Canvas(sheet.language)
        step.paint(canvas)
        with sheet.at(0, 2 + (ROW + 1) * number):
            sheet.box(0, 0, sheet.width, ROW - 1, "faint", radius=4)
            sheet.circle(8, ROW / 2, 10, None, PALE)
            sheet.write(str(number + 1), 8, ROW / 2, 8, 6, bold=True)
            sheet.screen(canvas.image, 17, 3.5, 60)
            for place, name in enumerate(step.pictures):
                sheet.sprite(name, 91 + 17.5 * place, 10.5, 9 if art.sprite(name).width <= 16 else 14.5)
            sheet.write(sheet.phrase(step.phrase), 83, 27.5, 104, 3.9, lines=3, align="left")
