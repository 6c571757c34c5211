"""The screens' pictures that have the map in them. The player and the piece stand to its left."""

from collections.abc import Collection, Sequence

from companion.art.canvas import DARK, HEIGHT, LIT, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS, PETS
from companion.games.haven.close_up import CloseUp
from companion.games.haven.map import DIRECTIONS, PANEL, Map
from companion.games.haven.pictures import draw_face, draw_glass, draw_pips
from companion.games.haven.rules import Haven, steps_of
from companion.screens.parts import CORNER, arrow, ask_small, draw_player, in_front

LEFT, RIGHT = 20, 90  # of a close-up that stands beside the arrows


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


def draw_arrows(canvas: Canvas, pressed: bool) -> None:
    """The four arrow buttons, as they lie on the box, with a hand at them if they are to be `pressed`."""
    for button, (right, down) in DIRECTIONS.items():
        canvas.sprite(f"button_{button}12", 110 + 12 * right, 40 + 12 * down)
    if pressed:
        in_front(canvas, "hand_down16", 110, 13)


def draw_peek(canvas: Canvas, map: Map, game: Haven, space: str) -> None:
    """An eye in the glass, over the tile that it is for."""
    view = CloseUp(map, [space], game.board.spaces, LEFT, RIGHT)
    view.draw(canvas, game.covered, game.covered)
    draw_face(canvas, game)
    x, y = view.centre(space)
    draw_glass(canvas, "eye", x, min(max(y, 15), HEIGHT - 15), 15)


def prey_of(game: Haven) -> str | None:
    return game.place(DRAGONFLY) if game.hunting and game.pawn in PETS else None


def draw_steering(canvas: Canvas, map: Map, game: Haven, at: str) -> None:
    """The pawn among the spaces that it can reach, and the steps that it has left."""
    prey = prey_of(game)
    view = CloseUp(map, [at], {*game.reach(), prey or at}, LEFT, RIGHT)
    view.draw(canvas, game.covered, _worth_turning(game))
    draw_face(canvas, game)
    if game.pawn in PETS:
        steps_left = steps_of(game.spin or "") - game.board.distances(game.place(game.pawn))[at]
        draw_pips(canvas, steps_left, 8, 40, columns=1 if steps_left <= 4 else 2)
    if prey:
        _draw_prey(canvas, view, prey)
    view.put(canvas, game.pawn, at)


def _draw_prey(canvas: Canvas, view: CloseUp, prey: str) -> None:
    """Beyond the edge of the view, it flies at that edge."""
    if view.shows(prey):
        view.put(canvas, DRAGONFLY, prey)
    else:
        x, y = view.centre(prey)
        x, top = min(max(x, LEFT + 4), RIGHT - 8), min(max(y - 8, 0), HEIGHT - 16)
        canvas.clear(x - 11, top - 2, 22, 20)
        canvas.sprite("dragonfly16", x, top)


def _worth_turning(game: Haven) -> Collection[str]:
    """The tiles that may hide one of this player's pets, as far as the box knows."""
    found = game.kinds_found(game.turn)
    return [] if game.hunting else [space for space in game.covered if game.board.kind_at(space) not in found]


def draw_move(canvas: Canvas, map: Map, game: Haven, origin: str, at: str) -> None:
    """A move for a hand to copy with the real pawn: an arrow along its way, or where it flies to."""
    draw_player(canvas, game.colour, game.bot)
    if game.pawn not in PETS:
        _draw_landing(canvas, map, game, at, flew=at != origin)
        return
    route = game.board.route(origin, at)
    view = _close_up(canvas, map, route)
    if at != origin:
        view.arrow(canvas, route)
        canvas.sprite(f"{game.pawn}24", 24, 40)
        in_front(canvas, "pinch", 14, 34, mirrored=True)
    view.put(canvas, game.pawn, origin, mirrored=view.centre(at)[0] < view.centre(origin)[0])


def _draw_landing(canvas: Canvas, map: Map, game: Haven, at: str, flew: bool) -> None:
    """Its space is lit. The nearest corner is in view, to tell where on the board that is."""
    corner = min(game.board.corners, key=game.board.distances(at).__getitem__)
    view = _close_up(canvas, map, (corner, at))
    (x, y), half = view.centre(at), view.cell // 2
    canvas.pen.rectangle((x - half, y - half, x + half - 1, y + half - 1), LIT)
    canvas.sprite(f"dragonfly{min(view.cell, 16)}", x, y - min(half, 8), ink=DARK)
    if flew:
        canvas.sprite("dragonfly24", 12, 38)
        arrow(canvas, 25, 37, 50)


def _close_up(canvas: Canvas, map: Map, focus: Sequence[str]) -> CloseUp:
    """With the last space marked, and no tiles, since the spaces are only to be counted."""
    view = CloseUp(map, focus, map.board.spaces, 38, 108)
    view.draw(canvas)
    view.mark(canvas, focus[-1])
    return view


def draw_overview(canvas: Canvas, map: Map, game: Haven) -> None:
    """The tiles left and all four pawns, each with the name of its space."""
    map.overview(canvas, game)
    for number, pawn in enumerate(sorted(PAWNS, key=lambda pawn: map.grid(game.place(pawn))[::-1])):
        canvas.sprite(f"{pawn}16", 8, 16 * number)
        canvas.write(game.place(pawn).upper(), 28, 16 * number)
