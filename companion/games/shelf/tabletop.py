"""Every face once, and a tick for each time that it came up, for the desktop table."""

from math import ceil, sqrt

from companion.art.faces import FULL_SIZE, picture
from companion.games.shelf import pictures, sand
from companion.games.shelf.faces import faces_of
from companion.games.shelf.rules import Shelf
from companion.rules.game import Side
from companion.screens.tabletop import Cell, Piece, Slot, Tabletop

MOST_SHOWN = 25  # of more faces than this, only those that came up


def tabletop(game: Shelf) -> Tabletop:
    faces, result = faces_of(game.thing), game.result or ()
    sides = list(faces if len(faces) <= MOST_SHOWN else dict.fromkeys(result))
    columns = ceil(sqrt(len(sides))) if len(sides) > 3 else len(sides)
    places = {side: (number % columns, number // columns) for number, side in enumerate(sides)}

    def cell(side: Side) -> Cell:
        face = faces[side]
        sprite = f"{face.sprite}32" if face.sprite else None
        dots = face.dots or (b"" if face.word or sprite else picture(face, FULL_SIZE).tobytes())
        name = face.speech[0] if sprite else ""
        return Cell(*places[side], sprite, name=name, marked=side in result, word=str(side), dots=dots)

    time = sand.clock(game.thing.seconds) if game.thing.seconds else ""
    cells = [*map(cell, sides)] or [Cell(0, 0, pictures.icon(game.thing), time)]
    pieces = [
        Piece(str(number), *places[side], "tick32", game.rolled_by)
        for number, side in enumerate(result, 1)
        if side in places
    ]
    cards: dict[str, list[Slot]] = {colour: [] for colour in game.seats.colours}
    return Tabletop(max(columns, 1), cells[-1].y + 1, cells, pieces, cards, loose=True)
