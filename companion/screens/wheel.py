"""A spinner's wheel."""

import math
from collections.abc import Sequence

from companion.art import tunes
from companion.art.canvas import LIT, MIDDLE, Canvas
from companion.art.faces import Face, picture
from companion.rules.game import Side
from companion.screens.base import Scene
from companion.screens.parts import draw_corner_face

WHIRL_SECONDS = 1.0
REST_SECONDS = 0.3
MOST_PICTURES = 10
WHOLE_TURNS = 2
HUB = (MIDDLE - 0.5, 31.5)
# The wheel is seen at a slant, as on a table, which leaves its pictures room across the screen.
RIM = (46, 32)


def _on_wheel(turns: float, reach: float, sideways: float = 0) -> tuple[float, float]:
    """Clockwise from the top; `reach` is a share of the way to the rim, `sideways` is in pixels."""
    sin, cos = math.sin(turns * math.tau), math.cos(turns * math.tau)
    return HUB[0] + sin * reach * RIM[0] + cos * sideways, HUB[1] - cos * reach * RIM[1] + sin * sideways


def _draw_wheel(canvas: Canvas, spinner: Sequence[Face], stop: int) -> None:
    """A crowded wheel has room for only some of its faces: the one that it stops at, and every few on."""
    canvas.pen.ellipse((HUB[0] - RIM[0], -1, HUB[0] + RIM[0], 64), outline=LIT)
    sectors = len(spinner)
    every = math.ceil(sectors / MOST_PICTURES)
    for number in range(sectors):
        edge = (number + 0.5) / sectors
        canvas.pen.line((_on_wheel(edge, 0.95 if every > 1 else sectors / 14), _on_wheel(edge, 1)), LIT)
    for number in range(stop, stop + sectors - every + 1, every):
        x, y = _on_wheel(number / sectors, 0.72)
        face = spinner[number % sectors]
        ink = picture(face, 16 if face.fits(16) else 24)
        canvas.image.paste(LIT, (round(x + 0.5) - ink.width // 2, round(y + 0.5) - ink.width // 2), ink)


def _draw_arrow(canvas: Canvas, arrow: float) -> None:
    outline = ((-0.3, 1), (0.18, 1), (0.18, 5), (0.46, 0), (0.18, -5), (0.18, -1), (-0.3, -1))
    canvas.polygon(_on_wheel(arrow, reach, sideways) for reach, sideways in outline)


def whirling(spinner: Sequence[Side | Face], stop: int, colour: str | None) -> Scene:
    faces, sectors = [Face.of(sector) for sector in spinner], len(spinner)
    total = WHOLE_TURNS + stop / sectors

    def whirl(canvas: Canvas, seconds: float) -> None:
        left = max(0.0, 1 - seconds / WHIRL_SECONDS)
        draw_corner_face(canvas, colour)
        _draw_wheel(canvas, faces, stop)
        _draw_arrow(canvas, total * (1 - 0.85 * left**2 - 0.15 * left))

    edges = ((passed + 0.5) / sectors for passed in range(round(total * sectors)))
    ticks = tunes.ticks((1 - math.sqrt(1 - edge / total)) * WHIRL_SECONDS for edge in edges)
    return Scene(WHIRL_SECONDS + REST_SECONDS, whirl, colour, ticks)
