"""The paper agrees with the settings and the rules."""

from collections import Counter
from itertools import product

import pytest

from companion.games.haven.board import KINDS, MAP, PAWNS
from companion.games.haven.pets import PLACES, pet_of
from companion.rules.game import COLOURS
from tests.companion.games.tables import LARGEST_BOARD
from tests.companion.printing.reading import footprint, game_pages, pieces_on, usual

PICTURES = dict(zip((*PLACES.values(), *PAWNS), "1234DCFY", strict=True))


def cells_of(pages):
    """(page, square) by (row, column), as the pages lie when they are glued together."""
    cells = {}
    for page in (page for page in pages if page.title.startswith("The board")):
        first = page.title.split()[3]
        squares = [mark for mark in page.all("ink") if mark.size[0] == mark.size[1] in (45, 56)]
        for square in squares:
            row = int(first[1]) - 1 + round((square.top - squares[0].top) / square.size[0])
            column = ord(first[0]) - ord("A") + round((square.left - squares[0].left) / square.size[0])
            cells[row, column] = page, square
    return cells


@pytest.mark.parametrize(
    "board", [MAP, LARGEST_BOARD, "D 1 1 1 1 1 1 1\nC 2 2 2 2 2 2 2\nF 3 3 3 3 3 3 3\nY 4 4 4 4 4 4 4"]
)
def test_the_board_is_the_map_and_its_spaces_hold_a_tile_and_a_pawn(board):
    pages = usual("haven") if board == MAP else game_pages("haven", board=board)
    cells, printed = cells_of(pages), {}
    tile = pieces_on(usual("haven"), "The tiles")[0][1].size[0]
    pawn = footprint(*pieces_on(usual("haven"), "Home cards and pawns")[-1])
    for (row, column), (page, square) in cells.items():
        for stone in (mark for mark in page.all("ink", square) if mark.size == (40, 40)):
            pictures = [PICTURES[name.removesuffix("32")] for name in page.names("sprite", stone)]
            printed[row, column] = "".join(pictures) or "."
            (name,) = page.all("text", square)
            assert name.name == f"{'ABCDEFGH'[column]}{row + 1}"
            assert name.bottom < stone.top and min(stone.size) > max(tile, *pawn)
    marks = {(y, x): m for y, row in enumerate(board.splitlines()) for x, m in enumerate(row.split())}
    assert printed == {cell: mark for cell, mark in marks.items() if mark not in "S-"}
    assert len({square.size for _, square in cells.values()}) == 1


def test_each_area_has_a_tile_for_each_card_and_one_oh_no():
    tiles = Counter(
        tuple(page.names("sprite", tile)) for page, tile in pieces_on(usual("haven"), "The tiles")
    )
    pets = [(f"{PLACES[k]}32", f"{pet_of(k, c)}32", f"shape_{c}32") for k, c in product(KINDS, COLOURS)]
    assert tiles == Counter([*pets, *((f"{PLACES[kind]}32", "oh_no32") for kind in KINDS)])


def test_a_back_tells_only_its_area():
    backs = Counter()
    for page, tile in pieces_on(usual("haven"), "The tiles"):
        (fold,) = page.all("fold", tile)
        assert fold.top == pytest.approx(tile.middle[1])
        marks = [mark for mark in page.marks if tile.holds(mark) and mark.bottom < fold.top]
        backs[tuple((m.name, m.tint, m.size, round(m.top - tile.top, 1)) for m in marks)] += 1
    assert list(backs.values()) == [7] * 4


def test_six_cards_each_want_four_tiles_and_there_are_four_pawns():
    pictures = [page.names("sprite", piece) for page, piece in pieces_on(usual("haven"), "Home cards")]
    for colour, card in zip(COLOURS, pictures[:6], strict=True):
        assert card[2:] == [
            name for kind in KINDS for name in (f"{pet_of(kind, colour)}32", f"{PLACES[kind]}32")
        ]
    assert pictures[6:] == [[f"{pawn}32"] * 2 for pawn in PAWNS]
