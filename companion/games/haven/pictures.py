"""Hideaway Haven's still pictures: the Home card, the tiles and what the hands do with them."""

import math
from collections.abc import Sequence

from companion.art.canvas import DARK, LIT, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS
from companion.games.haven.map import Map
from companion.games.haven.pets import PLACES, pet_of
from companion.games.haven.rules import MINE, OH_NO, OTHER, PETS_NEEDED, Haven
from companion.screens.parts import ASIDE, arrow, face_in_turn, frame, in_front


def heading(canvas: Canvas, game: Haven) -> None:
    """Whose screen it is. The colour's name tells one robot from another."""
    draw_face(canvas, game)
    canvas.write_left(canvas.phrase(f"colour.{game.colour}"), 19, 0)


def draw_face(canvas: Canvas, game: Haven) -> None:
    """The heading, where there is no room for a name."""
    canvas.sprite(face_in_turn(game), 8, 0)


def draw_robot(canvas: Canvas, game: Haven) -> None:
    """The heading of a robot's own screens, large so that no child takes them for theirs."""
    canvas.write_left(canvas.phrase(f"colour.{game.colour}"), 0, 0)
    canvas.sprite(f"{game.bot}32", 16, 24)


def draw_pips(canvas: Canvas, steps: int, x: int, middle: int, columns: int) -> None:
    """One for each step. More than four are drawn smaller."""
    rows, each = -(-steps // columns), 10 if steps <= 4 else 7
    for number in range(steps):
        row, column = divmod(number, columns)
        left = x - each * min(steps, columns) // 2 + each * column + 1
        top = middle - each * rows // 2 + each * row + 1
        canvas.pen.ellipse((left, top, left + each * 3 // 4, top + each * 3 // 4), LIT, LIT)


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


def draw_pets(canvas: Canvas, map: Map, game: Haven, left: int) -> None:
    """The card's pets without their places, lit up once they are home: 49 columns."""
    for number, kind in enumerate(map.by_corner(map.board.areas)):
        x, top = left + 12 + 25 * (number % 2), 16 + 24 * (number // 2)
        canvas.sprite(f"{pet_of(kind, game.seats.colours[game.turn])}24", x, top)
        if kind in game.kinds_found(game.turn) and not game.hunting:
            canvas.invert(x - 12, top, 24, 24)


def draw_hunt(canvas: Canvas, map: Map, game: Haven) -> None:
    """The full card, and what is left to catch."""
    if game.bot:
        draw_robot(canvas, game)
    elif game.deal:
        draw_pets(canvas, map, game, 0)
    else:
        draw_house(canvas, PETS_NEEDED, 24, 20)
    canvas.sprite("net32", 68, 32)
    in_front(canvas, "dragonfly24", 80, 16)


def face_of(game: Haven, space: str) -> str:
    """The picture on a dealt tile, without its size."""
    assert game.deal
    tile = game.deal[space]
    return OH_NO if tile == OH_NO else pet_of(game.board.kind_at(space), tile)


def draw_revealed(canvas: Canvas, game: Haven) -> None:
    """The tile in hand, and where it goes: home, or not home but face down again."""
    verdict = game.verdict(game.at or "")
    x = 48 if verdict == OH_NO else 20
    frame(canvas, x - 20, 20, 40, 40)
    canvas.sprite(f"{face_of(game, game.at or '')}32", x, 24)
    if verdict == MINE:
        in_front(canvas, face_in_turn(game), 45, 48)
        canvas.row(("arrow_right16", "keep32"), 70, 38, gap=4)
    elif verdict == OTHER:
        canvas.sprite("not_home24", 57, 37)
        draw_put_back(canvas, 92, 37)


def draw_robots_find(canvas: Canvas, game: Haven) -> None:
    """The same beside the robot, with less room."""
    verdict = game.verdict(game.at or "")
    draw_robot(canvas, game)
    frame(canvas, 34, 20, 40, 40)
    canvas.sprite(f"{face_of(game, game.at or '')}32", 54, 24)
    if verdict == MINE:
        canvas.row(("arrow_right16", "keep24"), 98, 51)
    elif verdict == OTHER:
        canvas.sprite("not_home24", 89, 14)
        draw_put_back(canvas, 94, 40)


def draw_put_back(canvas: Canvas, x: int, top: int) -> None:
    """A tile goes face down again: 34 columns by 24 rows."""
    canvas.sprite("tile24", x + 5, top)
    _draw_down(canvas, x - 12, top + 4)


def _draw_down(canvas: Canvas, x: int, top: int) -> None:
    canvas.pen.rectangle((x - 1, top, x, top + 10), LIT)
    canvas.polygon(((x - 5, top + 10), (x + 4, top + 10), (x, top + 15), (x - 1, top + 15)))


def draw_answer(canvas: Canvas, answer: str, x: int, hunter: str | None) -> None:
    """What may come of a move on a real board, in a frame that stands on its button.

    A `hunter` stands by what it has landed on: the dragonfly, or only a tile.
    """
    frame(canvas, x - 20, 26, 40, 32)
    if answer in (MINE, OH_NO):
        canvas.sprite("keep24" if answer == MINE else "oh_no24", x, 28)
    elif answer == DRAGONFLY:
        canvas.sprite("dragonfly24", x + 6, 28)
        in_front(canvas, f"{hunter}16", x - 10, 38)
    elif hunter:
        canvas.row((f"{hunter}16", "tile16"), x, 41)
    else:
        canvas.pen.rectangle((x - 8, 39, x + 10, 50), LIT)
        canvas.sprite("tile12", x + 1, 39, ink=DARK)
        in_front(canvas, "pinch", x + 5, 28)
        _draw_down(canvas, x - 13, 32)


def draw_anywhere(canvas: Canvas, left: int) -> None:
    """A flight, which has no steps to count: 48 columns by 24 rows."""
    for along in range(0, 40, 4):
        y = 12 - round(6 * math.sin(along * math.tau / 36))
        canvas.pen.rectangle((left + along, y - 1, left + along + 1, y), LIT)
    arrow(canvas, left + 39, left + 47, 12)


def draw_recorded(canvas: Canvas, answer: str, pets: int) -> None:
    """An answer as the box has it, round the face of the player who gave it. `pets` is the count after it."""
    if answer == MINE:
        canvas.row(("paw16", "arrow_right16"), 20, 48)
        draw_house(canvas, pets, 60, 20)
    elif answer == OTHER:
        canvas.sprite("not_home24", 58, 4)
        draw_put_back(canvas, 53, 39)
    elif answer == OH_NO:
        canvas.sprite("oh_no32", 58, 24)
    else:
        canvas.sprite("net32", 36, 32)
        canvas.pen.point([(54 + 3 * n, 38 - n * n // 2) for n in range(6)], LIT)
        canvas.sprite("dragonfly24", 68, 0)


def draw_glass(canvas: Canvas, inside: str, x: int, y: int, radius: int) -> None:
    """A magnifying glass with a picture in it, and its handle down to the left."""
    near, far, half = radius * 2 // 3, radius + 3, 2 if radius > 10 else 1
    handle = ((near, -half), (near, half), (far, half), (far, -half))
    canvas.polygon((x - along + aside, y + along + aside) for along, aside in handle)
    canvas.pen.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), DARK, LIT, 2)
    canvas.row((inside,), x, y)


def draw_corners(canvas: Canvas, map: Map, middle: str) -> None:
    """The pawns, each sent from the middle to its own corner. It fills 102 columns."""
    corners = {pawn: (corner,) for pawn, corner in zip(PAWNS, map.board.corners, strict=True)}
    canvas.sprite(middle, 51, 28)
    for number, pawn in enumerate(map.by_corner(corners)):
        across, down = (-1, 1)[number % 2], (-1, 1)[number // 2]
        x, y = 51 + 25 * across, 40 + 12 * down
        canvas.pen.line((x - 9 * across, y - 5 * down, x, y), LIT, 2)
        canvas.polygon(((x + across, y + down), (x - 7 * across, y + 2 * down), (x - across, y - 6 * down)))
        in_front(canvas, f"{pawn}24", 51 + 39 * across, 28 + 12 * down)


def draw_together(canvas: Canvas, pets: Sequence[str], x: int, top: int) -> None:
    """One space, with the dragonfly and these pets on it: 30 rows."""
    width = 25 * len(pets) + 30
    frame(canvas, x - width // 2, top, width, 30)
    canvas.row([f"{pawn}24" for pawn in (*pets, DRAGONFLY)], x, top + 15, gap=1)


def draw_arrival(canvas: Canvas, pet: str, company: Sequence[str]) -> None:
    """A pet steps onto the dragonfly's space, with all who stand there. It fills 104 columns."""
    canvas.sprite(f"{pet}32", 16, 22)
    frame(canvas, 46, 6, 58, 56)
    canvas.clear(46, 31, 1, 15)
    arrow(canvas, 34, 49, 38)
    if others := [f"{pawn}24" for pawn in company if pawn != DRAGONFLY]:
        canvas.sprite("dragonfly24", 76, 9)
        canvas.row(others, 76, 47, gap=0)
    else:
        canvas.sprite("dragonfly32", 75, 18)


def draw_same_space(canvas: Canvas, pet: str) -> None:
    """Both on one space of the board, in question, between a yes and a no."""
    for x in (42, 85):
        canvas.pen.line((x, 12, x, 63), LIT)
    for y in (17, 59):
        canvas.pen.line((37, y, 90, y), LIT)
    canvas.sprite("dragonfly24", 72, 19)
    in_front(canvas, f"{pet}24", 56, 34)
    canvas.sprite("question16", 64, 0)
    canvas.sprite("yes32", 18, 19)
    canvas.sprite("no32", 110, 19)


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
