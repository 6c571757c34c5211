"""The sprites and the font, for the screen, the desktop table and the printer alike.

A sheet is a text file beside this one, or a game's art.txt. `= name` starts a sprite; in its rows `#` is
lit and `.` is dark. A name that ends in N is N by N. A colour after the name tints it on paper.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from companion import game_files

FOLDER = Path(__file__).parent
GLYPH_WIDTH, GLYPH_HEIGHT = 8, 16


class ArtError(ValueError):
    """A sprite that is missing or badly drawn."""


class Drawing(NamedTuple):
    text: str
    tint: str | None

    @property
    def rows(self) -> list[str]:
        return [line for line in map(str.strip, self.text.splitlines()) if line and not line.startswith(";")]


@cache
def sheets() -> dict[str, Drawing]:
    """Every sprite, by name."""
    sprites: dict[str, Drawing] = {}
    for sheet in (*sorted(FOLDER.glob("*.txt")), *game_files("art.txt")):
        for text in f"\n{sheet.read_text('utf-8-sig')}".split("\n=")[1:]:
            heading, _, body = text.partition("\n")
            name, *tint = heading.split()
            if name in sprites:
                raise ArtError(f"{sheet} has a second sprite named {name!r}")
            sprites[name] = Drawing(body, tint[0] if tint else None)
    return sprites


@cache
def sprite(name: str) -> Image.Image:
    rows = sheets()[name].rows if name in sheets() else []
    if not rows:
        raise ArtError(f"no sheet has a sprite named {name!r}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or row.strip("#."):
            raise ArtError(f"row {number} of sprite {name!r} must be {len(rows[0])} of '#' and '.'")
    pixels = "".join(rows).encode().translate(bytes.maketrans(b"#.", b"\xff\x00"))
    return Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8")


@cache
def font() -> dict[str, bytes]:
    lines = (line.split(":") for line in (FOLDER / "spleen-8x16.hex").read_text("utf-8").split())
    return {chr(int(code, 16)): bytes.fromhex(bitmap) for code, bitmap in lines}


@lru_cache(maxsize=64)
def lettering(words: str, scale: int = 1) -> Image.Image:
    words = words or " "  # Pillow 9.4 cannot make a picture with no width
    glyphs = [font().get(letter) or font()["?"] for letter in words]
    rows = bytes(glyph[row] for row in range(GLYPH_HEIGHT) for glyph in glyphs)
    line = Image.frombytes("1", (GLYPH_WIDTH * len(words), GLYPH_HEIGHT), rows)
    return line.resize((line.width * scale, line.height * scale))
