"""The board as a map in the middle of the screen, turned to match the table.

A square is a tile and a dot a bare space. The cursor is a lit space.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.art.canvas import HEIGHT, LIT, Canvas
from companion.games.haven.board import DRAGONFLY, PAWNS, Board, grid_of
from companion.games.haven.rules import Haven
from companion.screens.cursor import Walking

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEFT = 44  # the map is a square, as high as the screen
PANEL = 20  # the middle of what stands to its left


@lru_cache(maxsize=8)
def _joined_by_lines(spaces: tuple[str, ...]) -> bool:
    """Whether a rook could visit them all. A space's name is its column and its row."""
    lines, left = set(spaces[0]), set(spaces)
    while reached := {space for space in left if lines.intersection(space)}:
        lines.update(*reached)
        left -= reached
    return not left


@dataclass(frozen=True)
class Map:
    board: Board
    quarter_turns: int = 0  # clockwise

    @lru_cache(maxsize=256)  # noqa: B019 - asked for every space at every step
    def grid(self, space: str) -> tuple[int, int]:
        (x, y), (width, height) = grid_of(space), self.board.size
        for _ in range(self.quarter_turns):
            x, y, width, height = height - 1 - y, x, height, width
        return x, y

    @lru_cache(maxsize=16)  # noqa: B019 - the keys are asked for several times a press
    def step(self, origin: str, arrow: str, legal: tuple[str, ...]) -> str:
        """The nearest legal space that way, or `origin` if there is none.

        An arrow keeps to its row or column, over the shop if need be, so the opposite arrow comes back.
        Where that line has no legal space, or lines alone would not reach them all, it looks first in
        its own quarter of the compass, which has one of its two diagonals. With no direction shared or
        left out, that reaches every space of any scattering.
        """
        (from_x, from_y), (right, down) = self.grid(origin), DIRECTIONS[arrow]
        ahead, in_line = [], []
        for space in legal:
            x, y = self.grid(space)
            along = (x - from_x) * right + (y - from_y) * down
            aside = (y - from_y) * right - (x - from_x) * down
            if along > 0:
                ahead.append((not -along < aside <= along, along**2 + aside**2, space))
                if aside == 0:
                    in_line.append((along, space))
        if _joined_by_lines(legal):
            if in_line:
                return min(in_line)[-1]
            if (from_x + right, from_y + down) in map(self.grid, self.board.shop):
                return origin
        return min(ahead)[-1] if ahead else origin

    @property
    def cell(self) -> int:
        return HEIGHT // max(self.board.size)

    @lru_cache(maxsize=256)  # noqa: B019 - asked for every space of every frame
    def centre(self, space: str) -> tuple[int, int]:
        size = self.board.size[::-1] if self.quarter_turns % 2 else self.board.size
        x, y = (
            (HEIGHT - self.cell * cells) // 2 + self.cell * at + self.cell // 2
            for at, cells in zip(self.grid(space), size, strict=True)
        )
        return LEFT + x, y

    def by_corner(self, groups: Mapping[str, Sequence[str]]) -> list[str]:
        """Four groups of spaces as they lie: top left, top right, bottom left, bottom right."""

        def mean(name: str, axis: int) -> float:
            return sum(self.grid(space)[axis] for space in groups[name]) / len(groups[name])

        down = sorted(groups, key=lambda name: mean(name, 1))
        return [name for row in (down[:2], down[2:]) for name in sorted(row, key=lambda name: mean(name, 0))]

    def draw(self, canvas: Canvas, tiles: Collection[str]) -> None:
        """The shop, a square for each tile and a dot for each bare space."""
        for space in self.board.spaces:
            x, y = self.centre(space)
            canvas.pen.rectangle((x - 2, y - 2, x + 1, y + 1) if space in tiles else (x, y, x, y), LIT)
        self._draw_shop(canvas)

    def _draw_shop(self, canvas: Canvas) -> None:
        centres, plots = [self.centre(space) for space in self.board.shop], self.board.shop_plots
        if len(plots) == 1 and self.cell * min(plots[0].width, plots[0].height) >= 16:
            columns, rows = zip(*centres, strict=True)
            canvas.sprite("shop16", (min(columns) + max(columns)) / 2, (min(rows) + max(rows)) / 2 - 8)
            return
        for x, y in centres:
            canvas.pen.line((x - 3, y - 3, x + 2, y + 2), LIT)
            canvas.pen.line((x - 3, y + 2, x + 2, y - 3), LIT)

    def put(self, canvas: Canvas, pieces: Sequence[str], space: str, columns: int) -> None:
        """Pieces that share a space stand shoulder to shoulder on it."""
        columns = min(columns, len(pieces))
        width, height = 8 * columns, 8 * -(-len(pieces) // columns)
        left, top = self._fitted(space, width, height)
        canvas.clear(left - columns, top - 1, width + 2 * columns, height + 2)
        for number, piece in enumerate(pieces):
            row, column = divmod(number, columns)
            canvas.sprite(f"{piece}8", left + 4 + 8 * column, top + 8 * row)

    def cursor(self, canvas: Canvas, space: str, rider: str) -> None:
        """The space lights up, with the piece on it. Only the thin dragonfly needs more than its space."""
        x, y = self.centre(space)
        piece = 12 if rider == DRAGONFLY and self.cell >= 10 else 8
        size = piece + 2
        left, top = x - size // 2, y - size // 2
        canvas.clear(left - 1, top - 1, size + 2, size + 2)
        canvas.sprite(f"{rider}{piece}", x, top + 1)
        if rider == "tile":  # lit already
            canvas.pen.rectangle((left, top, left + size - 1, top + size - 1), outline=LIT)
        else:
            canvas.invert(left, top, size, size)

    def _fitted(self, space: str, width: int, height: int) -> tuple[int, int]:
        x, y = self.centre(space)
        left = min(max(x - width // 2, LEFT), LEFT + HEIGHT - width)
        return left, min(max(y - height // 2, 0), HEIGHT - height)

    def overview(self, canvas: Canvas, game: Haven) -> None:
        """The tiles left and all four pawns."""
        self.draw(canvas, game.covered)
        taken = {self.grid(space) for space in game.pawns}
        for space in sorted(set(game.pawns), key=lambda space: (-game.pawns.count(space), space)):
            pawns, (x, y) = [pawn for pawn in PAWNS if game.place(pawn) == space], self.grid(space)
            hemmed_in = len(pawns) == 2 and taken & {(x - 1, y), (x + 1, y)}
            self.put(canvas, pawns, space, 1 if hemmed_in else 2)


class OnMap(Walking):
    """A screen whose choices are spaces of its map."""

    map: Map

    @property
    def space(self) -> str:
        return self.choices[self.at]

    def neighbour(self, at: int, arrow: str) -> int | None:
        to = self.choices.index(self.map.step(self.choices[at], arrow, self.choices))
        return None if to == at else to
