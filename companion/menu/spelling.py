"""Spelling a name with the arrows."""

from functools import partial
from string import ascii_lowercase

from companion.art import GLYPH_WIDTH
from companion.art.canvas import MIDDLE, Canvas
from companion.art.words import NAME_COLUMNS, short_name
from companion.screens.base import ARROWS, Host, Keys
from companion.screens.dialogue import Question
from companion.screens.requests import LeaveMenu

LETTERS = ascii_lowercase + "àáâçèéêëíîïñóôúü-"


class Spell(Question):
    """`up` and `down` change the last letter, `right` adds one and `left` takes it away.

    `roll` leaves the menu as it does anywhere, but keeps the name.
    """

    repeats = ARROWS

    def __init__(self, host: Host, name: str, word: str, colour: str) -> None:
        super().__init__(host, name)
        self.cursor, self.player = word, colour

    def keys(self) -> Keys:
        word = self.cursor or ""
        spellings = {"right": word + LETTERS[0]} if len(word) < NAME_COLUMNS else {}
        if word:
            at = LETTERS.find(word[-1].lower())
            others = {arrow: LETTERS[(at + step) % len(LETTERS)] for arrow, step in (("up", -1), ("down", 1))}
            spellings |= {
                "left": word[:-1],
                **{arrow: word[:-1] + letter for arrow, letter in others.items()},
            }
        arrows = {arrow: partial(self._spell, new) for arrow, new in spellings.items()}
        return {**super().keys(), **arrows, "roll": (self.answer, LeaveMenu())}

    def showing(self) -> str | None:
        return self.cursor

    def restore(self, shown: str) -> bool:
        self.cursor = shown
        return True

    def _spell(self, word: str) -> None:
        self.cursor = word.title()

    def draw(self, canvas: Canvas) -> None:
        word = short_name(self.cursor) if self.cursor else ""
        self.draw_heading(canvas)
        canvas.sprite(f"shape_{self.player}16", 8, 32)
        canvas.write_left(word, MIDDLE - 32, 32)
        end = MIDDLE - 32 + GLYPH_WIDTH * len(word)
        if word:
            canvas.sprite("button_up9", end - 4, 21)
            canvas.sprite("button_down9", end - 4, 50)
            canvas.sprite("button_left9", 24, 36)
        if len(word) < NAME_COLUMNS:
            canvas.sprite("button_right9", end + 8, 36)
