"""One 128x64 picture, and the few ways to draw on it."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw

from companion import art
from companion.art import GLYPH_HEIGHT, GLYPH_WIDTH
from companion.locales import catalogue

WIDTH, HEIGHT = 128, 64
MIDDLE = WIDTH // 2
LIT, DARK = 255, 0


class Canvas:
    """Everything is placed by its top edge and, unless a name says `left`, by its middle."""

    def __init__(self, language: str, names: Mapping[str, str] | None = None) -> None:
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)
        self._phrases, self._names = catalogue(language), names or {}

    def sprite(self, name: str, x: float, top: float, *, ink: int = LIT, mirrored: bool = False) -> None:
        picture = art.sprite(name)
        if mirrored:
            picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        self.image.paste(ink, (round(x) - picture.width // 2, round(top)), picture)

    def row(self, names: list[str] | tuple[str, ...], x: float, middle: int, gap: int = 2) -> None:
        """Sprites side by side, centred on (x, middle)."""
        pictures = [art.sprite(name) for name in names]
        left = x - (sum(picture.width + gap for picture in pictures) - gap) / 2
        for name, picture in zip(names, pictures, strict=True):
            self.sprite(name, left + picture.width // 2, middle - picture.height // 2)
            left += picture.width + gap

    def phrase(self, key: str, **fields: object) -> str:
        """The phrase with that key, or the player's name that stands in for it."""
        return self._names.get(key) or self._phrases[key].format(**fields)

    def name_of(self, colour: str | None) -> str | None:
        return self._names.get(f"colour.{colour}")

    def text(self, key: str, x: int, top: int, **fields: object) -> None:
        self.write(self.phrase(key, **fields), x, top)

    def paragraph(self, key: str, x: int, middle: int, columns: int, **fields: object) -> None:
        lines = textwrap.wrap(self.phrase(key, **fields), columns)
        for number, line in enumerate(lines):
            self.write(line, x, middle + GLYPH_HEIGHT * number - GLYPH_HEIGHT * len(lines) // 2)

    def write(self, words: str, x: int, top: int, scale: int = 1) -> None:
        self.write_left(words, x - len(words) * GLYPH_WIDTH * scale // 2, top, scale)

    def write_left(self, words: str, left: int, top: int, scale: int = 1) -> None:
        self.image.paste(LIT, (left, top), art.lettering(words, scale))

    def polygon(self, points: Iterable[tuple[float, float]]) -> None:
        """Filled. Pillow's own draws sharp corners differently from one version to the next."""
        corners = [(int(x), int(y)) for x, y in points]
        edges = list(pairwise([*corners, corners[0]]))
        for y in range(min(y for _, y in corners), max(y for _, y in corners)):
            xs = sorted(
                round(a + (y - b) * (c - a) / (d - b)) for (a, b), (c, d) in edges if (b <= y) != (d <= y)
            )
            for left, right in zip(xs[::2], xs[1::2], strict=True):
                self.pen.line((left, y, right, y), LIT)
        self.pen.line([*corners, corners[0]], LIT)

    def clear(self, left: int, top: int, width: int, height: int) -> None:
        self.image.paste(DARK, (left, top, left + width, top + height))

    def invert(self, left: int, top: int, width: int, height: int) -> None:
        box = (left, top, left + width, top + height)
        self.image.paste(ImageChops.invert(self.image.crop(box)), box)


Painter = Callable[[Canvas], None]
