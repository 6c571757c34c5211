"""Finds the drawing in a picture, and reduces it to the dots of a face."""

from itertools import pairwise

from PIL import Image, ImageChops, ImageOps, ImageStat

from companion.art.faces import FULL_SIZE as SIZE

FAINT = 32  # of 255; anything lighter is not part of the drawing
DEEPEST_SHADOW = 0.65  # of the paper's brightness; what is darker all the way across was drawn
GRAIN = 12  # of 255; how much a photograph of blank paper varies
SPECK_INK, SPECK_GAP = 0.04, 0.08  # a speck has at most that share of the ink, and lies that far outside it


def dots(picture: Image.Image) -> Image.Image:
    """The ink of a picture in the mode LA. It is drawn dark on a lit die or card."""
    ink = _ink(picture)
    if max(ink.size) > 2 * SIZE:  # in a smaller one, each dot was meant
        for _ in range(2):
            ink = _without_specks(ink).transpose(Image.Transpose.TRANSPOSE)
    ink = ink.crop(_drawn(ink).getbbox())
    if max(ink.size) > SIZE:
        ink.thumbnail((SIZE, SIZE), Image.Resampling.BOX)
    else:  # drawn dot by dot, so enlarged only by whole dots
        ink = ImageOps.scale(ink, SIZE // max(ink.size), Image.Resampling.NEAREST)
    # Darker than the average counts as ink: that keeps a thin pen's lines, and a photograph's shapes.
    least = min(127, ImageStat.Stat(ink).mean[0])
    face = Image.new("1", (SIZE, SIZE))
    corner = ((SIZE - ink.width) // 2, (SIZE - ink.height) // 2)
    face.paste(ink.point(lambda level: 255 if level > least else 0, "1"), corner)
    return face


def _ink(picture: Image.Image) -> Image.Image:
    """How dark each pixel is on white paper; of a pale shape on a clear ground, its whole outline."""
    grey, opacity = picture.split()
    is_clear = any(opacity.histogram()[:128])
    is_mostly_paper = ImageStat.Stat(grey).median[0] >= DEEPEST_SHADOW * max(grey.tobytes())
    if is_mostly_paper and not is_clear and max(picture.size) > 2 * SIZE:
        ink = ImageChops.subtract(_paper(grey), grey, offset=-GRAIN)
    else:
        ink = ImageChops.multiply(ImageOps.invert(grey), opacity)
    if is_clear and not any(ink.histogram()[128:]):
        return opacity
    return ImageOps.autocontrast(ink) if len(ink.getcolors() or ()) > 1 else Image.new("L", (1, 1))


def _paper(grey: Image.Image) -> Image.Image:
    """The page with nothing drawn on it. The lightest of each row and column shows how the light falls."""
    pixels, (width, height) = grey.tobytes(), grey.size
    lightest = max(1, *pixels)
    shadow = round(DEEPEST_SHADOW * lightest)
    columns = bytes(max(shadow, *pixels[x::width]) for x in range(width))
    rows = bytes(255 * max(shadow, *pixels[y * width : (y + 1) * width]) // lightest for y in range(height))
    across = Image.frombytes("L", (width, 1), columns).resize(grey.size)
    return ImageChops.multiply(across, Image.frombytes("L", (1, height), rows).resize(grey.size))


def _drawn(ink: Image.Image) -> Image.Image:
    return ink.point(lambda level: 255 if level > FAINT else 0)


def _without_specks(ink: Image.Image) -> Image.Image:
    """Less the rows at its top and bottom that hold only a little ink, far from all the rest."""
    drawn = _drawn(ink).tobytes()
    amounts = [drawn.count(255, y * ink.width, (y + 1) * ink.width) for y in range(ink.height)]
    rows = [y for y, amount in enumerate(amounts) if amount]
    if not rows:
        return ink
    top, bottom, little = 0, ink.height, SPECK_INK * sum(amounts)
    for above, below in pairwise(rows):
        if below - above > SPECK_GAP * (rows[-1] - rows[0]):
            if sum(amounts[:below]) < little:
                top = below
            elif sum(amounts[below:]) < little:
                bottom = min(bottom, above + 1)
    return ink.crop((0, top, ink.width, bottom))
