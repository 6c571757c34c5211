"""The path and the animals, for the desktop table."""

from companion.games.hush.pictures import space_sprite
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.tabletop import Cell, Piece, Tabletop


def tabletop(game: Hush) -> Tabletop:
    """Out along the top, and back along the bottom. Start and Home hold crowds, so are two columns wide."""
    columns = (game.home + 4) // 2

    def grid_of(place: int) -> tuple[int, int]:
        along = {0: 0, game.home: game.home + 2}.get(place, place + 1)
        return (along, 0) if along < columns else (2 * columns - 1 - along, 1)

    def cell(place: int) -> Cell:
        space, label = game.space(place), str(place) if place % game.home else ""
        picture, picks, width = space_sprite(space, 32), {"menu.where": str(place)}, 1 if label else 2
        return Cell(*grid_of(place), picture, label, name=f"space.{space}", picks=picks, width=width)

    def piece(seat: int, animal: str) -> Piece:
        colour, in_turn = game.seats.colours[seat], seat == game.turn
        place = game.position(animal, seat)
        walk = range(game.moved[1], place) if in_turn and game.moved and game.moved[0] == animal else ()
        return Piece(
            f"{colour} {animal}",
            *grid_of(place),
            f"{animal}32",
            colour,
            f"piece.{colour}.{animal}",
            {"menu.what": f"{colour}_{animal}", **({"hush.choose": animal} if in_turn else {})},
            grid_of(walk[0]) if walk else None,
            tuple(map(grid_of, walk[1:])),
        )

    pieces = [piece(seat, animal) for seat in range(len(game.seats)) for animal in ANIMALS]
    return Tabletop(columns, 2, [*map(cell, range(game.home + 1))], pieces)
