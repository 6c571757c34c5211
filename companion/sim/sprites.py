"""The screen's sprites as one SVG sheet, so that the page can show them at any size and in any colour."""

import re
from collections.abc import Iterable
from functools import cache

from companion import art
from companion.art.faces import FULL_SIZE


@cache
def sheet() -> str:
    symbols = "".join(_symbol(name, drawing.rows, drawing.tint) for name, drawing in art.sheets().items())
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def outline(dots: bytes) -> str:
    """The SVG path of a picture that is in no sheet."""
    pixels = "".join(f"{byte:08b}" for byte in dots).replace("1", "#")
    return _path(pixels[start : start + FULL_SIZE] for start in range(0, len(pixels), FULL_SIZE))


def _symbol(name: str, rows: list[str], tint: str | None) -> str:
    box, fill = f"0 0 {len(rows[0])} {len(rows)}", f"var(--paint, {tint or 'white'})"
    path = f'<path fill="{fill}" d="{_path(rows)}"/>'
    return f'<symbol id="{name}" viewBox="{box}" overflow="visible">{path}</symbol>'


def _path(rows: Iterable[str]) -> str:
    return "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("#+", row)
    )
