"""A part of the board, large enough for a child to follow. It lies as the map does."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from companion.art.canvas import DARK, HEIGHT, LIT, Canvas
from companion.games.haven.map import Map
from companion.screens.parts import in_front

PIECE_FOR_CELL = {21: 24, 16: 16, 12: 12, 8: 8}  # pixels


class CloseUp:
    """Shows all of `focus`, as large as it can between those columns, and what fits of the other `spaces`."""

    def __init__(
        self, map: Map, focus: Sequence[str], spaces: Collection[str], left: int, right: int
    ) -> None:
        self._map, self._spaces, room = map, spaces, (right - left, HEIGHT)
        focused, everything = (
            list(zip(*(map.grid(at) for at in them), strict=True)) for them in (focus, spaces)
        )

        def fits(cell: int) -> bool:
            return all(cell * _span(along) <= pixels for along, pixels in zip(focused, room, strict=True))

        self.cell = next(filter(fits, PIECE_FOR_CELL))
        self._columns, self._rows = (
            _window(focused[axis], everything[axis], room[axis] // self.cell) for axis in (0, 1)
        )
        self._left = left + (room[0] - self.cell * len(self._columns)) // 2
        self._top = (HEIGHT - self.cell * len(self._rows)) // 2

    def shows(self, space: str) -> bool:
        column, row = self._map.grid(space)
        return column in self._columns and row in self._rows

    def centre(self, space: str) -> tuple[int, int]:
        column, row = self._map.grid(space)
        across, down = column - self._columns.start, row - self._rows.start
        return self._left + self.cell * across + self.cell // 2, self._top + self.cell * down + self.cell // 2

    def draw(self, canvas: Canvas, tiles: Collection[str] = (), wanted: Collection[str] = ()) -> None:
        """A frame for each space. In it is a question mark for a tile that is `wanted`, or a small square."""
        half = self.cell // 2 - 1
        for space in filter(self.shows, self._spaces):
            x, y = self.centre(space)
            canvas.pen.rectangle((x - half, y - half, x + half - 1, y + half - 1), outline=LIT)
            if space in wanted:
                canvas.sprite("question9", x, y - 5)
            elif space in tiles:
                canvas.pen.rectangle((x - 2, y - 2, x + 1, y + 1), LIT)
        self._draw_shop(canvas)

    def _draw_shop(self, canvas: Canvas) -> None:
        """In the middle of what is in view of it, unless it is in pieces."""
        centres = [self.centre(space) for space in self._map.board.shop if self.shows(space)]
        is_whole = centres and len(self._map.board.shop_plots) == 1
        for plot in [centres] if is_whole else [[centre] for centre in centres]:
            columns, rows = zip(*plot, strict=True)
            room = self.cell * min(len(set(columns)), len(set(rows)))
            if room >= 16:
                picture = "shop32" if room >= 32 else "shop16"
                canvas.row((picture,), sum(columns) // len(columns), sum(rows) // len(rows))

    def mark(self, canvas: Canvas, space: str) -> None:
        (x, y), half = self.centre(space), self.cell // 2
        canvas.pen.rectangle((x - half, y - half, x + half - 1, y + half - 1), outline=LIT, width=2)

    def arrow(self, canvas: Canvas, route: Sequence[str]) -> None:
        """A thick one with a dark edge, along the route."""
        points = [self.centre(space) for space in route]
        for ink, half in ((DARK, self.cell // 4), (LIT, self.cell // 8)):
            for (x0, y0), (x1, y1) in map(sorted, pairwise(points)):
                canvas.pen.rectangle((x0 - half, y0 - half, x1 + half - 1, y1 + half - 1), ink)
        (from_x, from_y), (x, y) = points[-2:]
        right, down = (x - from_x) // self.cell, (y - from_y) // self.cell
        reach = self.cell // 3
        base_x, base_y = x - 2 * right, y - 2 * down
        wings = [(base_x + side * reach * down, base_y + side * reach * right) for side in (-1, 1)]
        canvas.polygon((*wings, (base_x + reach * right, base_y + reach * down)))

    def put(self, canvas: Canvas, piece: str, space: str, mirrored: bool = False) -> None:
        (x, y), size, half = self.centre(space), PIECE_FOR_CELL[self.cell], self.cell // 2
        canvas.clear(x - half, y - half, self.cell, self.cell)
        in_front(canvas, f"{piece}{size}", x, min(max(y - size // 2, 0), HEIGHT - size), mirrored)


def _span(along: Sequence[int]) -> int:
    return max(along) - min(along) + 1


def _window(focus: Sequence[int], everything: Sequence[int], most: int) -> range:
    """The columns or rows to show: about the focus, and no further than there is anything to see."""
    count = min(most, _span(everything))
    first = min(focus) - (count - _span(focus)) // 2
    first = min(max(first, min(everything)), max(everything) + 1 - count)
    return range(first, first + count)
