"""Hideaway Haven's still pictures: the Home card, the tiles and what the hands do with them."""

from collections.abc import Sequence

from companion import art
from companion.art.canvas import DARK, HEIGHT, LIT, MIDDLE, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS
from companion.games.haven.map import Map
from companion.games.haven.pets import PLACES, pet_of
from companion.games.haven.rules import MINE, OH_NO, OTHER, PETS_NEEDED, Haven
from companion.screens.parts import ASIDE, arrow, face_in_turn, frame, in_front

TILE = 40  # pixels, of one that is in hand


def heading(canvas: Canvas, game: Haven) -> None:
    """Whose screen it is. The colour's name tells one robot from another."""
    draw_face(canvas, game)
    canvas.write_left(canvas.phrase(f"colour.{game.colour}"), 19, 0)


def draw_face(canvas: Canvas, game: Haven) -> None:
    """The heading, where there is no room for a name."""
    canvas.sprite(face_in_turn(game), 8, 0)


def draw_pips(canvas: Canvas, steps: int, x: int, middle: int, columns: int) -> None:
    """One for each step. More than four are drawn smaller."""
    rows, each = -(-steps // columns), 10 if steps <= 4 else 7
    for number in range(steps):
        row, column = divmod(number, columns)
        left = x - each * min(steps, columns) // 2 + each * column + 1
        top = middle - each * rows // 2 + each * row + 1
        canvas.pen.ellipse((left, top, left + each * 3 // 4, top + each * 3 // 4), LIT, LIT)


def draw_small_move(canvas: Canvas, pawn: str, steps: int) -> None:
    """In the heading: a leap for each step, or one long one for a flight."""
    canvas.sprite(f"{pawn}16", 30, 0)
    stride = min(68 // steps, 17) if steps else 68
    for x in range(40, 40 + stride * max(steps, 1), stride):
        draw_leap(canvas, x, x + stride, 8, highest=6)
        canvas.pen.ellipse((x + stride - 5, 9, x + stride, 14), LIT, LIT)


def draw_count(canvas: Canvas, pets: int, left: int, top: int) -> None:
    """A paw for each pet found, and a dot for each to come: 36 columns by 8 rows."""
    for number in range(PETS_NEEDED):
        x = left + 4 + 9 * number
        if number < pets:
            canvas.sprite("paw8", x, top)
        else:
            canvas.pen.rectangle((x - 1, top + 4, x, top + 5), LIT)


def draw_house(canvas: Canvas, pets: int, x: int, top: int) -> None:
    """A real Home card, whose pets the box does not know: 42 by 42, with a window for each."""
    canvas.polygon(((x - 21, top + 10), (x, top), (x + 20, top + 10)))
    canvas.pen.rectangle((x - 17, top + 10, x + 16, top + 41), outline=LIT)
    for number in range(PETS_NEEDED):
        left, y = x - 14 + 15 * (number % 2), top + 13 + 14 * (number // 2)
        if number < pets:
            canvas.sprite("paw12", left + 6, y)
        else:
            canvas.pen.rectangle((left + 2, y + 2, left + 9, y + 9), outline=LIT)


def draw_home_card(canvas: Canvas, map: Map, colour: str, found: Sequence[str]) -> None:
    """Each pet lies as its area does on the map: beside the place that hides it, or lit up and at home."""
    width = ASIDE // 2
    for number, kind in enumerate(map.by_corner(map.board.areas)):
        row, column = divmod(number, 2)
        left, top = (width + 1) * column, 16 + 24 * row
        pet, place = (12, 34) if row == 0 else (32, 9)  # staggered, or the pets would touch
        canvas.sprite(f"{pet_of(kind, colour)}24", left + pet, top)
        canvas.sprite("keep16" if kind in found else f"{PLACES[kind]}16", left + place, top + 4 + 3 * row)
        if kind in found:
            canvas.invert(left, top, width - 1, 24)
    canvas.pen.point([(width - 1, y) for y in range(16, 64, 2)], LIT)
    canvas.pen.point([(x, 40) for x in range(1, ASIDE, 2)], LIT)


def draw_spinner(canvas: Canvas, x: int, y: int) -> None:
    """A wheel with its arrow, going round: 48 pixels."""
    canvas.row(("spinner32",), x, y)
    for start in (200, 20):
        canvas.pen.arc((x - 22, y - 22, x + 21, y + 21), start, start + 70, LIT, 2)
    for side in (-1, 1):
        canvas.polygon(((x, y - 24 * side), (x, y - 18 * side), (x + 6 * side, y - 21 * side)))


def draw_chase(canvas: Canvas) -> None:
    canvas.sprite("net32", 52, 30)
    in_front(canvas, "dragonfly24", 81, 17)


def face_of(game: Haven, space: str) -> str:
    """The picture on a dealt tile, without its size."""
    assert game.deal
    tile = game.deal[space]
    return OH_NO if tile == OH_NO else pet_of(game.board.kind_at(space), tile)


def draw_revealed(canvas: Canvas, game: Haven) -> None:
    """The tile in hand, and where it goes: home, or face down again."""
    verdict = game.verdict(game.at or "")
    x = MIDDLE if verdict == OH_NO else 20
    draw_tile(canvas, face_of(game, game.at or ""), x)
    if verdict != OH_NO:
        arrow(canvas, 44, 60, 42)
    if verdict == MINE:
        canvas.sprite("keep32", 81, 26)
    elif verdict == OTHER:
        draw_put_back(canvas, 84, 20)


def draw_tile(canvas: Canvas, face: str | None, x: int, width: int = TILE) -> None:
    """With no `face` it is face down. While it turns it is narrower."""
    edge = (x - width // 2, 22, x + width // 2, 21 + TILE)
    canvas.pen.rectangle(edge, outline=LIT, width=1 if face else 3)  # a lit back would flash as it turns
    picture = art.sprite(f"{face}32" if face else "question16")
    picture = picture.resize((max(1, 32 * width // TILE), 32))
    canvas.image.paste(LIT, (x - picture.width // 2, 26), picture)


def draw_turning(canvas: Canvas, x: int, width: int) -> None:
    """A hand at the edge of that tile, and an arrow that arches over it."""
    canvas.pen.arc((x - 26, 5, x + 26, 45), 205, 335, LIT, 3)
    canvas.polygon(((x - 29, 21), (x - 27, 10), (x - 18, 19)))
    in_front(canvas, "open_hand", x + width // 2 + 10, 32, mirrored=True)


def draw_put_back(canvas: Canvas, x: int, top: int) -> None:
    """A hand lays a tile face down again: 38 columns by 35 rows."""
    canvas.sprite("tile24", x + 4, top + 11)
    in_front(canvas, "pinch", x + 7, top)
    _draw_down(canvas, x - 14, top + 15)


def draw_into_gap(canvas: Canvas, way: float) -> None:
    """The hand is that share of the way to laying it in its place among the others."""
    for x in (MIDDLE - 28, MIDDLE + 28):
        canvas.sprite("tile24", x, 40)
    canvas.pen.line((MIDDLE - 12, HEIGHT - 1, MIDDLE + 11, HEIGHT - 1), LIT)
    top = round(20 * way)
    canvas.sprite("tile24", MIDDLE, top + 11)
    in_front(canvas, "pinch", MIDDLE + 3, top)
    _draw_down(canvas, MIDDLE - 22, 16)


def draw_leap(canvas: Canvas, start: int, end: int, foot: int, highest: int = 24) -> None:
    """An arrow that arches from one column to another, further right."""
    rise = min((end - start) // 2, highest)
    canvas.pen.arc((start + 2, foot - rise, end - 2, foot + rise), 180, 345, LIT, 2)
    if rise > 6:
        canvas.polygon(((end - 7, foot - 4), (end + 1, foot - 6), (end - 2, foot + 1)))


def _draw_down(canvas: Canvas, x: int, top: int) -> None:
    canvas.pen.rectangle((x - 1, top, x, top + 10), LIT)
    canvas.polygon(((x - 5, top + 10), (x + 4, top + 10), (x, top + 15), (x - 1, top + 15)))


def draw_answer(canvas: Canvas, answer: str, pawn: str, x: int) -> None:
    """What may come of a move on a real board, to stand over its button."""
    frame(canvas, x - 20, 18, 41, 40)
    if answer in (MINE, OH_NO):
        canvas.sprite("keep32" if answer == MINE else "oh_no32", x, 20)
    elif answer == DRAGONFLY:
        canvas.sprite("dragonfly24", x + 7, 20)
        in_front(canvas, f"{pawn}24", x - 7, 29)
    else:
        canvas.pen.rectangle((x - 5, 32, x + 14, 51), LIT)
        canvas.sprite("question9", x + 5, 40, ink=DARK)
        in_front(canvas, "pinch", x + 6, 20)
        _draw_down(canvas, x - 12, 33)


def draw_glass(canvas: Canvas, inside: str, x: int, y: int, radius: int) -> None:
    """A magnifying glass with a picture in it, and its handle down to the left."""
    near, far, half = radius * 2 // 3, radius + 3, 2 if radius > 10 else 1
    handle = ((near, -half), (near, half), (far, half), (far, -half))
    canvas.polygon((x - along + aside, y + along + aside) for along, aside in handle)
    canvas.pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), DARK, LIT, 2)
    canvas.row((inside,), x, y)


def draw_corners(canvas: Canvas, map: Map, way: float = 1, top: int = 0) -> None:
    """The board, with the pawns that share of the `way` to their marked corners. It fills 102 columns."""
    corners = {pawn: (corner,) for pawn, corner in zip(PAWNS, map.board.corners, strict=True)}
    pawns = dict(zip(map.by_corner(corners), ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True))
    size, half_width, half_height = 16 if top else 24, 51, (HEIGHT - top) // 2
    mark, middle = size + 4, top + half_height
    canvas.pen.rectangle((0, top, 2 * half_width - 1, HEIGHT - 1), outline=LIT)
    for across, down in pawns.values():
        left, upper = 0 if across < 0 else 2 * half_width - mark, top if down < 0 else HEIGHT - mark
        canvas.pen.rectangle((left, upper, left + mark - 1, upper + mark - 1), outline=LIT)
        if way == 1:  # an arrow shows the way that it came
            x, y = half_width + (half_width - mark - 3) * across, middle + half_height // 2 * down
            canvas.pen.line(
                (half_width + 3 * across, middle + 3 * down, x - 3 * across, y - 2 * down), LIT, 3
            )
            canvas.polygon(((x, y + down), (x - 10 * across, y + 2 * down), (x - 2 * across, y - 8 * down)))
    for pawn, (across, down) in pawns.items():
        out = (1 - way) * size / 2 + way * (half_width - mark / 2)
        along = (1 - way) * size / 2 + way * (half_height - mark / 2)
        in_front(canvas, f"{pawn}{size}", half_width + across * out, middle + down * along - size / 2)


def draw_about_to_catch(canvas: Canvas, pets: Sequence[str]) -> None:
    """The pets that a spin must show, and the dragonfly in reach of the net."""
    if len(pets) == 1:
        canvas.sprite(f"{pets[0]}32", 16, 30)
    else:
        for number, pet in enumerate(pets):
            canvas.sprite(f"{pet}16", 10 + 12 * (number % 2), 16 + 16 * number)
    draw_chase(canvas)


def draw_arrival(canvas: Canvas, pet: str) -> None:
    """A pet reaches the dragonfly. It fills 104 columns."""
    canvas.sprite(f"{pet}32", 17, 26)
    arrow(canvas, 36, 58, 42)
    canvas.pen.rectangle((62, 22, 101, 61), outline=LIT, width=2)
    canvas.sprite("dragonfly32", 82, 26)


def draw_same_space(canvas: Canvas, pet: str) -> None:
    """Two answers: the pet has the dragonfly, or there are spaces between them."""
    canvas.sprite("question16", MIDDLE, 0)
    for left in (0, 66):
        frame(canvas, left, 17, 62, 41)
    canvas.sprite("dragonfly24", 42, 21)
    in_front(canvas, f"{pet}32", 20, 20)
    canvas.sprite("star8", 52, 45)
    canvas.sprite(f"{pet}24", 80, 20)
    canvas.sprite("dragonfly16", 117, 27)
    for left in range(71, 123, 13):
        canvas.pen.rectangle((left, 44, left + 11, 50), outline=LIT)


def draw_escape(canvas: Canvas, x: int) -> None:
    """An empty net, and the dragonfly away: 72 columns, in rows 22 to 61."""
    canvas.sprite("net32", x - 20, 30)
    canvas.pen.point([(x - 1 + 3 * n, 44 - n * n // 4) for n in range(6)], LIT)
    canvas.sprite("dragonfly24", x + 24, 22)


def draw_counts(canvas: Canvas, game: Haven) -> None:
    """Every player's pets."""
    canvas.sprite("keep16", 8, 0)
    for seat, colour in enumerate(game.seats.colours):
        left, top = 64 * (seat % 2), 16 + 16 * (seat // 2)
        canvas.sprite(f"shape_{colour}16", left + 8, top)
        draw_count(canvas, game.collected[seat], left + 19, top + 4)
