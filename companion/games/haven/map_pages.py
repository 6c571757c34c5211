"""The screens' pictures that have the map in them. The player and the piece stand to its left."""

from companion.art.canvas import LIT, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS, PETS
from companion.games.haven.map import PANEL, Map
from companion.games.haven.pictures import draw_face, draw_glass, draw_pips, face_of
from companion.games.haven.rules import Haven, steps_of
from companion.screens.parts import CORNER, arrow, ask_small, in_front


def ask_beside_map(canvas: Canvas, button: str) -> None:
    ask_small(canvas, button)
    in_front(canvas, "hand", CORNER, 13)


def draw_placed(canvas: Canvas, map: Map, game: Haven, piece: str, space: str) -> None:
    """One piece, large, and its space on the map."""
    map.draw(canvas, game.covered)
    map.cursor(canvas, space, piece)
    draw_face(canvas, game)
    canvas.sprite(f"{piece}32", PANEL, 22)


def draw_named(canvas: Canvas, map: Map, game: Haven, piece: str, space: str) -> None:
    """For a grown-up. A child takes the name of a space for a number of steps."""
    draw_placed(canvas, map, game, piece, space)
    canvas.write(space.upper(), CORNER, 48)


def draw_peek(canvas: Canvas, map: Map, game: Haven, space: str) -> None:
    """The glass, and the tile that it is for."""
    map.draw(canvas, game.covered)
    map.cursor(canvas, space, "tile")
    if game.bot:
        canvas.sprite(f"{game.bot}32", PANEL, 0)
        draw_glass(canvas, "tile16", 24, 47, 13)
    else:
        draw_face(canvas, game)
        draw_glass(canvas, "tile16", 22, 38, 15)


def draw_peeked(canvas: Canvas, map: Map, game: Haven, space: str) -> None:
    """The tile's face in the glass, a line to where it lies, and the player who wants it."""
    assert game.deal
    map.draw(canvas, game.covered)
    canvas.pen.line(((23, 34), map.centre(space)), LIT, 2)
    map.cursor(canvas, space, "tile")
    draw_face(canvas, game)
    draw_glass(canvas, f"{face_of(game, space)}24", 23, 35, 19)
    if game.deal[space] in game.seats.colours:
        in_front(canvas, f"shape_{game.deal[space]}16", 36, 48)


def _draw_route(canvas: Canvas, map: Map, game: Haven, origin: str, at: str) -> int:
    """The map, with the pawn of this spin on its way. Returns the steps that it has used."""
    route = game.board.route(origin, at) if game.pawn in PETS else (at,)
    map.draw(canvas, game.covered)
    map.trail(canvas, route)
    if (prey := prey_of(game)) and prey != at:
        map.put(canvas, company_on(game, prey), prey, gap=2)
    map.cursor(canvas, at, game.pawn)
    return len(route) - 1


def company_on(game: Haven, space: str) -> list[str]:
    """The pawns there, other than the one of this spin."""
    return [pawn for pawn in PAWNS if pawn != game.pawn and game.place(pawn) == space]


def prey_of(game: Haven) -> str | None:
    return game.place(DRAGONFLY) if game.hunting and game.pawn in PETS else None


def draw_move(canvas: Canvas, map: Map, game: Haven, origin: str, at: str) -> None:
    """The pawn, any others on its space, and the steps that it has left."""
    used = _draw_route(canvas, map, game, origin, at)
    draw_face(canvas, game)
    if company := company_on(game, at):
        canvas.sprite(f"{game.pawn}24", PANEL, 16)
        canvas.row([f"{pawn}12" for pawn in company], PANEL, 46)
    else:
        canvas.sprite(f"{game.pawn}32", PANEL, 17 if game.pawn in PETS else 22)
    draw_pips(canvas, steps_of(game.spin or "") - used, PANEL, 57, 5)


def draw_move_to_copy(canvas: Canvas, map: Map, game: Haven, origin: str, at: str) -> None:
    """A robot's move, and a hand that makes it with the real pawn."""
    _draw_route(canvas, map, game, origin, at)
    canvas.sprite(f"{game.bot}32", 16, 0)
    if company := company_on(game, at):
        canvas.sprite(f"{game.pawn}16", 9, 35)
        canvas.row([f"{pawn}12" for pawn in company], PANEL, 58)
    else:
        canvas.sprite(f"{game.pawn}24", 13, 40)
        if at != origin:
            arrow(canvas, 28, 41, 56)
    if at != origin:
        in_front(canvas, "pinch", 28, 33)


def draw_overview(canvas: Canvas, map: Map, game: Haven) -> None:
    """The tiles left and all four pawns, each with the name of its space."""
    map.overview(canvas, game)
    for number, pawn in enumerate(sorted(PAWNS, key=lambda pawn: map.grid(game.place(pawn))[::-1])):
        canvas.sprite(f"{pawn}16", 8, 16 * number)
        canvas.write(game.place(pawn).upper(), 28, 16 * number)
