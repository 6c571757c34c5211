"""The screens' pictures that have the map in them. The player and the piece stand to its left."""

from collections.abc import Collection

from companion.art.canvas import DARK, HEIGHT, LIT, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS, PETS
from companion.games.haven.close_up import CloseUp
from companion.games.haven.map import PANEL, Map
from companion.games.haven.pictures import draw_face, draw_glass
from companion.games.haven.rules import Haven, steps_of
from companion.screens.parts import CORNER, ask_small, draw_player, in_front

LEFT, RIGHT = 22, 106  # of a close-up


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


def draw_peek(canvas: Canvas, map: Map, game: Haven, space: str) -> CloseUp:
    """The glass, over the tile that it is for."""
    view = CloseUp(map, [space], game.board.spaces, LEFT, RIGHT)
    view.draw(canvas, game.covered, game.covered)
    draw_face(canvas, game)
    x, y = view.centre(space)
    draw_glass(canvas, "tile12", x, min(max(y, 12), HEIGHT - 12), 12)
    return view


def prey_of(game: Haven) -> str | None:
    return game.place(DRAGONFLY) if game.hunting and game.pawn in PETS else None


def draw_steering(canvas: Canvas, map: Map, game: Haven, at: str) -> CloseUp:
    """The pawn among the spaces that it can reach, and the steps that it has left."""
    view = CloseUp(map, [at], game.reach(), LEFT, RIGHT)
    view.draw(canvas, game.covered, _worth_turning(game))
    draw_face(canvas, game)
    if game.pawn in PETS:
        route = game.board.route(game.place(game.pawn), at)
        view.trail(canvas, route)
        steps = steps_of(game.spin or "")
        for number in range(steps + 1 - len(route)):  # a footprint for each step that is left
            canvas.sprite("paw8", 8 if steps <= 5 else 4 + 9 * (number // 5), 19 + 9 * (number % 5))
    if (prey := prey_of(game)) and prey in game.reach():
        view.put(canvas, DRAGONFLY, prey)
    view.put(canvas, game.pawn, at)
    return view


def _worth_turning(game: Haven) -> Collection[str]:
    """The tiles that may hide one of this player's pets, as far as the box knows."""
    found = game.kinds_found(game.turn)
    return [] if game.hunting else [space for space in game.covered if game.board.kind_at(space) not in found]


def draw_move(canvas: Canvas, map: Map, game: Haven, origin: str, at: str) -> None:
    """A move for a hand to copy with the real pawn: an arrow along its way, or where it flies to."""
    if game.pawn in PETS:
        route = focus = game.board.route(origin, at)
    else:  # the nearest corner tells where on the board this is
        route, focus = (at,), (at, min(game.board.corners, key=game.board.distances(at).__getitem__))
    view = CloseUp(map, focus, game.board.spaces, 38, RIGHT + 2)
    view.draw(canvas, game.board.spaces)  # spaces are only to be counted here, so all look alike
    draw_player(canvas, game.colour, game.bot)
    view.mark(canvas, at)
    view.trail(canvas, route)
    if len(route) > 1:
        view.arrowhead(canvas, *route[-2:])
    elif at != origin:
        for ink, width in ((DARK, 7), (LIT, 3)):
            canvas.pen.line(((38, 52), view.centre(at)), ink, width)
    if at != origin:  # the piece to take hold of
        canvas.sprite(f"{game.pawn}24", 24, 40)
        in_front(canvas, "pinch", 14, 34, mirrored=True)
    view.put(canvas, game.pawn, route[0], mirrored=view.centre(at)[0] < view.centre(route[0])[0])


def draw_overview(canvas: Canvas, map: Map, game: Haven) -> None:
    """The tiles left and all four pawns, each with the name of its space."""
    map.overview(canvas, game)
    for number, pawn in enumerate(sorted(PAWNS, key=lambda pawn: map.grid(game.place(pawn))[::-1])):
        canvas.sprite(f"{pawn}16", 8, 16 * number)
        canvas.write(game.place(pawn).upper(), 28, 16 * number)
