"""The board, the pawns and the Home cards, for the desktop table."""

from companion.games.haven.board import KINDS, PAWNS, PETS, grid_of
from companion.games.haven.pets import pet_of
from companion.games.haven.pictures import face_of
from companion.games.haven.rules import PETS_NEEDED, Haven
from companion.screens.tabletop import Cell, Piece, Slot, Tabletop

MAP_SCREENS = ("haven.move", "haven.peek", "menu.space")


def tabletop(game: Haven) -> Tabletop:
    cards = {colour: _card(game, seat) for seat, colour in enumerate(game.seats.colours)}
    if not game.mapped:
        return Tabletop(1, 1, [], [], cards)
    board = game.board
    areas = {space: KINDS.index(kind) for kind, spaces in board.areas.items() for space in spaces}
    tiles = dict.fromkeys(game.covered, "tile32")
    if game.at and game.phase == "reveal":
        tiles[game.at] = f"{face_of(game, game.at)}32"

    def cell(space: str) -> Cell:
        picks, marked = dict.fromkeys(MAP_SCREENS, space), space == game.at
        return Cell(*grid_of(space), tiles.get(space), space, areas.get(space), picks=picks, marked=marked)

    def piece(pawn: str) -> Piece:
        origin = grid_of(game.origin) if game.bot and game.origin and pawn == game.pawn else None
        walk = board.route(game.origin, game.place(pawn)) if origin and game.origin and pawn in PETS else ()
        place, via = grid_of(game.place(pawn)), tuple(map(grid_of, walk[1:-1]))
        return Piece(pawn, *place, f"{pawn}32", None, f"pawn.{pawn}", {"menu.what": pawn}, origin, via)

    shop = [Cell(x, y, "shop32", width=width, height=height) for x, y, width, height in board.shop_plots]
    return Tabletop(*board.size, [*shop, *map(cell, board.spaces)], [*map(piece, PAWNS)], cards)


def _card(game: Haven, seat: int) -> list[Slot]:
    """With real tiles, the box knows only how many pets a player has."""
    if not game.deal:
        return [Slot("paw32", number < game.collected[seat]) for number in range(PETS_NEEDED)]
    pets, found = {kind: pet_of(kind, game.seats.colours[seat]) for kind in KINDS}, game.kinds_found(seat)
    return [Slot(f"{pet}32", kind in found, f"pet.{pet}", KINDS.index(kind)) for kind, pet in pets.items()]
