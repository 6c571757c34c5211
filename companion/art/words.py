"""A family's own words, fitted to the font and the screen."""

import textwrap
import unicodedata
from collections.abc import Sequence
from os.path import commonprefix

from companion import art
from companion.art import GLYPH_HEIGHT, GLYPH_WIDTH
from companion.art.canvas import MIDDLE, WIDTH, Canvas

COLUMNS, LINES = WIDTH // GLYPH_WIDTH, 3  # of text, under the heading
NAME_COLUMNS = 8
STAND_INS = dict(zip("łŁđĐıħĦ\u2018\u201c\u201d\u2013\u2014", 'lLdDihH\'""--', strict=True))


def legible(words: str) -> str:
    """A letter that the font lacks loses its accent, or else becomes a question mark."""

    def nearest(letter: str) -> str:
        if letter in art.font():
            return letter
        parts = unicodedata.normalize("NFKD", STAND_INS.get(letter, letter))
        bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
        return bare if len(bare) <= 1 and set(bare) <= art.font().keys() else "?"

    return "".join(map(nearest, unicodedata.normalize("NFC", words))).strip() or "?"


def shortened(words: str, columns: int) -> str:
    return words if len(words) <= columns else f"{words[: columns - 1].rstrip()}."


def short_name(name: str) -> str:
    """The first name alone if the whole does not fit, and that abbreviated if it must be."""
    return shortened(legible(name if len(name) <= NAME_COLUMNS else name.split()[0]), NAME_COLUMNS)


def told_apart(words: Sequence[str], columns: int) -> list[str]:
    """Shortened. Those that would then look alike start where they differ."""

    def telling(word: str) -> str:
        short = shortened(word, columns)
        alike = [other for other in words if other != word and shortened(other, columns) == short]
        shared = max((len(commonprefix([word, other])) for other in alike), default=0)  # noqa: RUF071
        start = word.rfind(" ", 0, shared) + 1
        return shortened(word[max(start, shared - columns + 2) :], columns)

    return [telling(word) for word in words]


def draw_words(canvas: Canvas, words: Sequence[str]) -> None:
    """Under the heading, as large as they go. One has 48 letters' room, and several share it."""
    if len(words) == 1:
        text = shortened(words[0], COLUMNS * LINES)
        lines = textwrap.wrap(text, COLUMNS)
        if len(lines) > LINES:
            lines = [text[start : start + COLUMNS] for start in range(0, len(text), COLUMNS)]
    elif len(words) <= LINES:
        lines = told_apart(words, COLUMNS)
    else:
        short = told_apart(words, COLUMNS // 2 - 1)
        lines = [", ".join(short[first : first + 2]) for first in range(0, len(short), 2)]
    scale = 2 if len(lines) == 1 and len(lines[0]) <= COLUMNS // 2 else 1
    for number, line in enumerate(lines):
        canvas.write(line, MIDDLE, 40 + GLYPH_HEIGHT * scale * (2 * number - len(lines)) // 2, scale)
