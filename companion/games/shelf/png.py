"""A family's own picture, reduced to the 32 x 32 dots of a face.

The dots are kept in the game's set-up as hex, so a game in hand does not need the file.
"""

import struct
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from companion.art.faces import FULL_SIZE as SIZE

MOST_BYTES = 4 * 1024 * 1024
LONGEST_SIDE = 2048
SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class BadPicture(ValueError):
    """What was `found` ends a sentence that begins with the file's name."""

    def __init__(self, found: str, fix: str) -> None:
        super().__init__(found, fix)
        self.found, self.fix = found, fix


def read(path: Path) -> str:
    try:
        if not path.is_file():  # asked first, because opening a pipe would wait for ever
            raise BadPicture("is not there", "put it beside the settings file")
        return _decoded(path, path.stat().st_mtime_ns, path.stat().st_size)
    except OSError as error:
        raise BadPicture(f"cannot be read ({error.strerror})", "check who may read it") from None


@lru_cache(maxsize=128)  # the settings are read again after each fault, and each choice from the buttons
def _decoded(path: Path, *version: int) -> str:
    from PIL import ImageOps, PngImagePlugin  # only a family with pictures pays for these

    data = _bounded(path)
    try:
        picture = PngImagePlugin.PngImageFile(BytesIO(data))
        if max(picture.size) > LONGEST_SIDE:  # a second header overrules the first
            raise SyntaxError
        upright = ImageOps.exif_transpose(picture) or picture
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise BadPicture("is damaged", "save it again as a PNG") from None
    dots = _dots(upright)
    if not dots.getbbox():
        raise BadPicture("is blank", "draw something dark on a light or a clear ground")
    return dots.tobytes().hex()


def _bounded(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadPicture(f"is over {MOST_BYTES >> 20} MiB", "make it smaller")
    if not data.startswith(SIGNATURE) or len(data) < len(SIGNATURE) + 8:
        raise BadPicture("is not a PNG", "save it again as one")
    width, height = struct.unpack_from(">II", data, len(SIGNATURE))
    if max(width, height) > LONGEST_SIDE:
        raise BadPicture(
            f"is {width} by {height} pixels", f"make it at most {LONGEST_SIDE} by {LONGEST_SIDE}"
        )
    return data


def _dots(picture: Image.Image) -> Image.Image:
    """The ink, which is drawn dark on a lit die or card."""
    from PIL import ImageOps, ImageStat

    ink = _ink(picture)
    ink = ink.crop(ink.point(lambda level: 255 * (level > 32)).getbbox())
    if max(ink.size) > SIZE:
        ink.thumbnail((SIZE, SIZE), Image.Resampling.BOX)
    else:  # drawn dot by dot, so enlarged only by whole dots
        ink = ImageOps.scale(ink, SIZE // max(ink.size), Image.Resampling.NEAREST)
    # Darker than the average counts as ink: that keeps a thin pen's lines, and a photograph's shapes.
    least = min(127, ImageStat.Stat(ink).mean[0])
    dots = Image.new("1", (SIZE, SIZE))
    corner = ((SIZE - ink.width) // 2, (SIZE - ink.height) // 2)
    dots.paste(ink.point(lambda level: 255 * (level > least), "1"), corner)
    return dots


def _ink(picture: Image.Image) -> Image.Image:
    """How dark each pixel is on white paper; of a pale shape on a clear ground, its whole outline."""
    from PIL import ImageChops, ImageOps

    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        picture = picture.convert("I").point(lambda level: level * (1 / 256)).convert("L")
    grey, opacity = picture.convert("RGBA").convert("LA").split()
    ink = ImageChops.multiply(ImageOps.invert(grey), opacity)
    if any(opacity.histogram()[:128]) and not any(ink.histogram()[128:]):
        return opacity
    return ImageOps.autocontrast(ink) if len(ink.getcolors() or ()) > 1 else Image.new("L", (1, 1))
