"""Turns a sprite's pixels into smooth outlines, so that it can be printed large. Lengths are pixels."""

from collections.abc import Iterator, Set
from itertools import groupby

from companion import art

Pixel = complex  # column + row * 1j, which makes a turn a multiplication
Loop = list[complex]

SIDES = (1, 1j, -1, -1j)
BLOCK = tuple(complex(x, y) for x in (0, -1, 1) for y in (0, -1, 1))
CORNER_RUN = 4  # two straight edges this long meet in a real corner, not in a step of a slope
MOST_DRIFT = 0.38


def lit(name: str) -> frozenset[Pixel]:
    rows = art.sheets()[name].rows
    return frozenset(complex(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#")


def outlines(name: str, ink_is_lit: bool) -> list[Loop]:
    """Pixels of ink that touch only at a corner are joined, so that a thin slanting line stays whole."""
    return [_smoothed(loop) for loop in _edges(lit(name), join_lit=ink_is_lit)]


def silhouette(name: str) -> list[Loop]:
    """The outline without its holes: what is dark inside it is a drawn detail."""
    pixels = lit(name)
    brush = BLOCK if name.startswith("wolf") else BLOCK[:1]  # his mouth and cap are open to the outside
    grown = {pixel + step for pixel in pixels for step in brush}
    closed = {pixel for pixel in grown if all(pixel + step in grown for step in brush)}
    return [_smoothed(loop) for loop in _edges(closed, join_lit=True) if _is_clockwise(loop)]


def _edges(pixels: Set[Pixel], join_lit: bool) -> Iterator[list[tuple[complex, complex]]]:
    """Each boundary as (start, heading) steps, with the lit side on the right."""
    left = {
        (pixel + 0.5 + 0.5j - (1 + 1j) * heading / 2, complex(heading))
        for pixel in pixels
        for heading in SIDES
        if pixel - 1j * heading not in pixels
    }
    for first in sorted(left, key=lambda step: (step[0].real, step[0].imag, step[1].real, step[1].imag)):
        loop, step = [], first
        while step in left:
            left.remove(step)
            loop.append(step)
            at, heading = step[0] + step[1], step[1]
            onward = [(at, heading * turn) for turn in ((-1j, 1, 1j) if join_lit else (1j, 1, -1j))]
            step = next(way for way in onward if way in left or way == first)
        if loop:
            yield loop


def _is_clockwise(loop: list[tuple[complex, complex]]) -> bool:
    return sum(at.real * heading.imag for at, heading in loop) > 0


def _smoothed(loop: list[tuple[complex, complex]]) -> Loop:
    runs = [list(run) for _, run in groupby(loop, key=lambda step: step[1])]  # a loop begins at a bend
    anchors: list[tuple[complex, bool]] = []
    for before, run in zip([runs[-1], *runs], runs, strict=False):
        if min(len(before), len(run)) >= CORNER_RUN:
            anchors.append((run[0][0], True))
        anchors += [(at + heading / 2, False) for at, heading in run]
    points = [anchor for anchor, _ in anchors]
    if len(points) <= 8:  # a dot would shrink to nothing
        return points if len(points) == 8 else [at for at, _ in loop]
    for pull in (0.5, 0.5, -0.6) * 5:  # the push between two pulls keeps round things their size
        neighbours = zip([points[-1], *points], points, [*points[1:], points[0]], anchors, strict=False)
        points = [
            anchor if pinned else _near(anchor, point + pull * ((before + after) / 2 - point))
            for before, point, after, (anchor, pinned) in neighbours
        ]
    return points


def _near(anchor: complex, point: complex) -> complex:
    drift = abs(point - anchor)
    return point if drift <= MOST_DRIFT else anchor + (point - anchor) * MOST_DRIFT / drift
