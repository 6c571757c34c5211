"""A family's own picture, reduced to the 32 x 32 dots of a face.

The dots are kept in the game's set-up as hex, so a game in hand does not need the file.
"""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageOps, ImageStat, UnidentifiedImageError

from companion.art.faces import FULL_SIZE as SIZE
from wiring.fault import Fault

LONGEST_SIDE = 2048


def read(path: Path) -> str:
    """What a Fault has found ends a sentence that begins with the file's name."""
    if not path.is_file():  # asked first, because opening a pipe would wait for ever
        raise Fault("is not there", "put it beside the settings file")
    return _decoded(path, path.stat().st_mtime_ns, path.stat().st_size)


@lru_cache(maxsize=128)  # the settings are read again after each fault
def _decoded(path: Path, *version: int) -> str:
    smaller = f"make it at most {LONGEST_SIDE} by {LONGEST_SIDE}"
    try:
        with Image.open(path, formats=["PNG"]) as picture:
            if max(picture.size) > LONGEST_SIDE:
                raise Fault(f"is {picture.width} by {picture.height} pixels", smaller)
            dots = _dots(ImageOps.exif_transpose(picture) or picture)
    except Image.DecompressionBombError:
        raise Fault("has too many pixels", smaller) from None
    except UnidentifiedImageError:
        raise Fault("is not a PNG", "save it again as one") from None
    except PermissionError:
        raise Fault("cannot be read", "check who may read it") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Fault("is damaged", "save it again as a PNG") from None
    if not dots.getbbox():
        raise Fault("is blank", "draw something dark on a light or a clear ground")
    return dots.tobytes().hex()


def _dots(picture: Image.Image) -> Image.Image:
    """The ink, which is drawn dark on a lit die or card."""
    ink = _ink(picture)
    ink = ink.crop(ink.point(lambda level: 255 if level > 32 else 0).getbbox())
    if max(ink.size) > SIZE:
        ink.thumbnail((SIZE, SIZE), Image.Resampling.BOX)
    else:  # drawn dot by dot, so enlarged only by whole dots
        ink = ImageOps.scale(ink, SIZE // max(ink.size), Image.Resampling.NEAREST)
    # Darker than the average counts as ink: that keeps a thin pen's lines, and a photograph's shapes.
    least = min(127, ImageStat.Stat(ink).mean[0])
    dots = Image.new("1", (SIZE, SIZE))
    corner = ((SIZE - ink.width) // 2, (SIZE - ink.height) // 2)
    dots.paste(ink.point(lambda level: 255 if level > least else 0, "1"), corner)
    return dots


def _ink(picture: Image.Image) -> Image.Image:
    """How dark each pixel is on white paper; of a pale shape on a clear ground, its whole outline."""
    if picture.mode.startswith("I"):  # 16 bits, which a plain conversion would clip to white
        picture = picture.convert("I").point(lambda level: level * (1 / 256)).convert("L")
    grey, opacity = picture.convert("RGBA").convert("LA").split()
    ink = ImageChops.multiply(ImageOps.invert(grey), opacity)
    if any(opacity.histogram()[:128]) and not any(ink.histogram()[128:]):
        return opacity
    return ImageOps.autocontrast(ink) if len(ink.getcolors() or ()) > 1 else Image.new("L", (1, 1))
