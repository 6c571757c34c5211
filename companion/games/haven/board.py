"""Hideaway Haven's board, read from a small text map. Spaces are named "a1" to "h8"."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from companion.rules.game import RuleError, Unplayable

PETS = ("dog", "cat", "ferret")
DRAGONFLY = "dragonfly"
PAWNS = (*PETS, DRAGONFLY)
KINDS = ("cuddly", "fancy", "friendly", "sporty")  # of areas 1 to 4
TILES_PER_AREA = 7
LARGEST = 8

CORNER_MARKS = "DCFY"  # in the order of PAWNS
AREA_MARKS = "1234"
SHOP, PLAIN, GAP = "S", ".", "-"
COMMENT = "#"  # to the end of its row, as elsewhere in the settings

# Assumed: the manual has no picture of the board.
MAP = """\
D 1 1 2 2 C
1 1 1 2 2 2
1 1 S S 2 2
3 3 S S 4 4
3 3 3 4 4 4
Y 3 3 4 4 F"""


def space_at(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def grid_of(space: str) -> tuple[int, int]:
    """(column, row), from the top left."""
    return ord(space[0]) - ord("a"), int(space[1]) - 1


class Plot(NamedTuple):
    column: int
    row: int
    width: int
    height: int


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]  # one mark a cell

    def __str__(self) -> str:
        return "\n".join(" ".join(row) for row in self.rows)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def marked(self, marks: str) -> tuple[str, ...]:
        cells = ((x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark in marks)
        return tuple(sorted(space_at(x, y) for x, y in cells))

    @cached_property
    def spaces(self) -> tuple[str, ...]:
        """Everywhere that a pawn may stand."""
        return self.marked(CORNER_MARKS + AREA_MARKS + PLAIN)

    @property
    def shop(self) -> tuple[str, ...]:
        return self.marked(SHOP)

    @cached_property
    def shop_plots(self) -> tuple[Plot, ...]:
        """One for the whole shop if it is a rectangle; else one for each of its cells."""
        cells = sorted(map(grid_of, self.shop))
        if cells:
            (left, top), (right, bottom) = cells[0], cells[-1]
            if cells == list(product(range(left, right + 1), range(top, bottom + 1))):
                return (Plot(left, top, right - left + 1, bottom - top + 1),)
        return tuple(Plot(x, y, 1, 1) for x, y in cells)

    @property
    def corners(self) -> tuple[str, ...]:
        return tuple(self.marked(mark)[0] for mark in CORNER_MARKS)

    @cached_property
    def areas(self) -> Mapping[str, tuple[str, ...]]:
        """The tile spaces of each kind."""
        return {kind: self.marked(mark) for kind, mark in zip(KINDS, AREA_MARKS, strict=True)}

    @property
    def tile_spaces(self) -> tuple[str, ...]:
        return self.marked(AREA_MARKS)

    def kind_at(self, space: str) -> str:
        x, y = grid_of(space)
        return KINDS[AREA_MARKS.index(self.rows[y][x])]

    def distances(self, origin: str) -> Mapping[str, int]:
        """The steps that a walk takes to each space, around the shop and the gaps."""
        if origin not in self._walks:
            self._walks[origin] = self._walk_from(origin)
        return self._walks[origin]

    def route(self, origin: str, to: str) -> tuple[str, ...]:
        """One of the shortest walks, with both its ends."""
        far, route = self.distances(to), [origin]
        while route[-1] != to:
            route.append(min(self._neighbours(route[-1]), key=far.__getitem__))
        return tuple(route)

    @cached_property
    def _walks(self) -> dict[str, dict[str, int]]:
        return {}

    def _walk_from(self, origin: str) -> dict[str, int]:
        steps = {origin: 0}
        frontier = deque([origin])
        while frontier:
            space = frontier.popleft()
            for neighbour in self._neighbours(space):
                if neighbour not in steps:
                    steps[neighbour] = steps[space] + 1
                    frontier.append(neighbour)
        return steps

    def _neighbours(self, space: str) -> Iterator[str]:
        column, row = grid_of(space)
        width, height = self.size
        for x, y in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if 0 <= x < width and 0 <= y < height and self.rows[y][x] not in (SHOP, GAP):
                yield space_at(x, y)


@lru_cache(maxsize=4)
def read_board(text: str) -> Board:
    """The board that the map describes, or a RuleError that says why it cannot be played."""
    lines = ("".join(line.partition(COMMENT)[0].upper().split()) for line in text.splitlines())
    rows = tuple(filter(None, lines))
    if not rows:
        raise RuleError("the map is empty", "draw one row of the board on each line")
    _check_grid(rows)
    board = Board(rows)
    for pawn, mark in zip(PAWNS, CORNER_MARKS, strict=True):
        if (count := len(board.marked(mark))) != 1:
            message = f"the map needs one {mark}, the {pawn}'s corner, and has {count}"
            raise Unplayable(message, "corner", mark=mark, count=count)
    for mark in AREA_MARKS:
        if (count := len(board.marked(mark))) != TILES_PER_AREA:
            message = f"area {mark} needs {TILES_PER_AREA} tile spaces and has {count}"
            raise Unplayable(message, "area", mark=mark, count=count)
    origin = board.corners[0]
    if cut_off := sorted(set(board.spaces) - set(board.distances(origin))):
        message = f"the board is cut in two: no pet can walk from {origin} to {cut_off[0]}"
        raise Unplayable(message, "cut", "join them", space=cut_off[0].upper())
    return board


def _check_grid(rows: tuple[str, ...]) -> None:
    if max(len(rows), *map(len, rows)) > LARGEST:
        raise RuleError(f"the map is larger than {LARGEST} by {LARGEST}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise RuleError(
                f"row {number} of the map has {len(row)} cells and row 1 has {len(rows[0])}",
                "fill gaps with -",
            )
        for mark in row:
            if mark not in CORNER_MARKS + AREA_MARKS + SHOP + PLAIN + GAP:
                raise RuleError(f"row {number} of the map has {mark!r}", "use 1 2 3 4, D C F Y, S, . or -")
