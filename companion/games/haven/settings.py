"""The spinner and the board, as the file or the buttons give them."""

from collections.abc import Sequence

from companion.art.canvas import Canvas
from companion.art.faces import Face
from companion.games.haven import rules as haven
from companion.games.haven.board import MAP
from companion.games.haven.board_setting import BoardMap
from companion.games.haven.rules import pawn_of, steps_of
from companion.locales import catalogue
from companion.rules.game import Side
from companion.screens.asking import Item
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Ask
from companion.screens.sides import Sides


class Spinner(Sides):
    offered, topic = tuple(sorted(haven.SECTORS, key=steps_of)), "sectors"

    def check(self, sides: Sequence[Side]) -> None:
        haven.check_spinner(sides)

    def face(self, side: Side, language: str) -> Face:
        pawn, steps, phrases = pawn_of(str(side)), steps_of(str(side)), catalogue(language)
        return Face(
            sprite=pawn, word=phrases["my.steps"].format(count=steps) if steps else phrases[f"pawn.{pawn}"]
        )

    def entry(self, host: Host) -> Item[Effect]:
        return Item(Ask(self.change, edits=True), "my.spinner", ("dog32", "spinner32"), name="haven_spinner")


def draw_spinner(canvas: Canvas, spinner: Sequence[str]) -> None:
    """All its sectors, in a list's picture. Too many for their numbers are drawn small."""
    for number, sector in enumerate(spinner):
        if len(spinner) > 8:
            canvas.sprite(f"{pawn_of(sector)}8", 14 + 9 * (number % 12), 22 + 12 * (number // 12))
            continue
        x, top = 19 + 27 * (number % 4), 16 + 16 * (number // 4)
        canvas.sprite(f"{pawn_of(sector)}16", x, top)
        if steps_of(sector):
            canvas.write_left(str(steps_of(sector)), x + 9, top)


SPINNER = Spinner("haven.spinner", list(haven.SPINNER), "The sectors of the spinner.")
SETTINGS = (SPINNER, BoardMap("haven.board", MAP))
