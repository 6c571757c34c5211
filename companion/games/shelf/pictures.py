"""A thing of the shelf at rest, with its result."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw

from companion.art.canvas import LIT, MIDDLE, WIDTH, Canvas
from companion.art.faces import Face, picture, tile
from companion.games.shelf.things import DECK, DIE, SPINNER, TIMER, Thing
from companion.screens.die import TABLE
from companion.screens.parts import frame

ICONS = {DIE: "die32", SPINNER: "spinner32", DECK: "shelf_cards32", TIMER: "shelf_timer32"}
RESULT_X, SOURCE_X = 36, 73  # a result, and the pile that a card came from
CARD = (36, 40)
PILE = (24, 32)
Layout = tuple[int, Sequence[tuple[int, int]]]  # the size of the dice, and the middle of each
# By their number: as they land, at rest beside `ask`, and at rest between two players' faces.
LANDED: dict[int, Layout] = {
    1: (46, [(44, 41)]),
    2: (40, [(23, 42), (68, 38)]),
    3: (30, [(32, 37), (64, 33), (96, 37)]),
    4: (30, [(16, 37), (48, 33), (80, 37), (112, 33)]),
}
ALONE: dict[int, Layout] = {
    **LANDED,
    3: (30, [(44, 15), (27, 48), (61, 48)]),
    4: (30, [(27, 15), (61, 15), (27, 48), (61, 48)]),
}
BETWEEN: dict[int, Layout] = {
    1: (44, [(58, 26)]),
    2: (30, [(52, 15), (52, 48)]),
    3: (30, [(52, 15), (17, 49), (52, 48)]),
    4: (23, [(55, 16), (11, 51), (40, 51), (69, 51)]),
}


def icon(thing: Thing) -> str:
    return "shelf_two_dice32" if thing.count > 1 else ICONS[thing.kind]


def put(canvas: Canvas, image: Image.Image, x: float, middle: float = TABLE + 1) -> None:
    canvas.image.paste(image, (round(x) - image.width // 2, round(middle) - image.height // 2))


def draw_dice(canvas: Canvas, faces: Sequence[Face], layouts: dict[int, Layout], askew: int = 0) -> None:
    size, middles = layouts[len(faces)]
    for face, (x, middle) in zip(faces, middles, strict=True):
        put(canvas, tile(face, size, size), x + askew, middle)


@cache
def card_back(width: int, height: int) -> Image.Image:
    back = Image.new("1", (width, height))
    pen = ImageDraw.Draw(back)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 3, outline=LIT)
    inner = ((x, y) for x in range(3, width - 3) for y in range(3, height - 3))
    pen.point([(x, y) for x, y in inner if (x + y) % 6 == 0 or (x - y) % 6 == 0], LIT)
    return back


def _layers(left: int, whole: int) -> int:
    return min(left, 1 + 3 * left // whole)


def draw_on_deck(canvas: Canvas, face: Face, left: int, whole: int, x: int) -> None:
    """A card, and behind it the edges of those that are left."""
    width, height = CARD
    for layer in range(_layers(left, whole), 0, -1):
        edge = (x - width // 2 + 4 * layer, TABLE + 1 - height // 2 - layer, width, height)
        canvas.clear(*edge)
        frame(canvas, *edge)
    put(canvas, tile(face, *CARD), x)


def draw_pile(
    canvas: Canvas,
    left: int,
    whole: int,
    x: int = SOURCE_X,
    middle: int = TABLE,
    size: tuple[int, int] = PILE,
) -> None:
    """It gets thinner as the deck runs out, and at last is only the place where it lay."""
    if not left:
        frame(canvas, x - size[0] // 2, middle + 1 - size[1] // 2, *size)
        return
    layers = _layers(left, whole)
    for layer in range(layers):
        put(canvas, card_back(*size), x, middle + layers - 2 * layer)


def ready(thing: Thing) -> str:
    """Before the first roll. A die is still in the air, or it would be taken for a result."""
    if thing.kind == SPINNER:
        return "shelf_spin"
    if thing.kind != DIE:
        return icon(thing)
    return "shelf_throw_two" if thing.count > 1 else "throw"


def draw_large(canvas: Canvas, face: Face, kind: str) -> None:
    """One face by itself, with room for a colour's name."""
    if kind != DECK:
        put(canvas, tile(face, 46, 46), RESULT_X + (0 if face.is_colour else 8))
    else:
        put(canvas, tile(face, *CARD), RESULT_X)
    if face.is_colour:
        canvas.write(face.word, WIDTH - 33, TABLE - 7)


def draw_preview(canvas: Canvas, thing: Thing, faces: Sequence[Face]) -> None:
    """In a list: what kind of thing it is, and two of its pictures."""
    shown = [face for face in faces if face.sprite or face.dots][:2]
    x = MIDDLE - 14 * len(shown)
    canvas.sprite(icon(thing), x, 16)
    for number, face in enumerate(shown):
        put(canvas, picture(face, 24), x + 32 + 27 * number, 32)
