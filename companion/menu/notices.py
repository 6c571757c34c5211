"""What the box tells the grown-ups."""

import textwrap

from companion.art.canvas import MIDDLE, Canvas
from companion.art.words import COLUMNS, LINES
from companion.screens.base import Keys, Part, Screen
from companion.screens.parts import ask_small
from companion.screens.requests import Close, Effect
from wiring.profile import BUTTONS


def _last_keys(where: str) -> str:
    """As many whole keys as fit on a line."""
    while len(where) > COLUMNS and "." in where:
        where = where.partition(".")[2]
    return where[:COLUMNS]


class Notice(Screen):
    """Something went wrong and the box plays on. Any button turns the page, then closes it."""

    part = Part.NOTICE
    wants = ("ok",)

    def __init__(self, topic: str, where: str = "", detail: str = "") -> None:
        self.name, self.where = f"notice.{topic}", _last_keys(where)
        self.lines = textwrap.wrap(detail, COLUMNS, max_lines=4 * LINES, placeholder="...")
        self.page = -1  # the phrase comes first, then the detail

    def keys(self) -> Keys:
        return dict.fromkeys(BUTTONS, self._turn)

    def _turn(self) -> Effect:
        self.page += 1
        return Close() if self.page * LINES >= len(self.lines) else None

    def draw(self, canvas: Canvas) -> None:
        canvas.text("notice", MIDDLE - 8, 0)
        ask_small(canvas, "ok")
        if self.page < 0:
            canvas.paragraph(self.name, MIDDLE, 40, COLUMNS, where=self.where)
            return
        for number, line in enumerate(self.lines[self.page * LINES :][:LINES]):
            canvas.write_left(line, 0, 16 + 16 * number)


class Goodbye(Screen):
    name = "off"
    part = Part.NOTICE
    speech = ("goodbye",)

    def keys(self) -> Keys:
        return {}

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("plug32", 16, 16)
        canvas.paragraph("off", 80, 32, 12)
