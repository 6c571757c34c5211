"""The sand timer. It runs from the moment of its roll, and a restart finds it still."""

import math
from typing import Any

from PIL import Image, ImageDraw

from companion.art import tunes
from companion.art.canvas import LIT, Canvas
from companion.games.shelf.pictures import put
from companion.games.shelf.rules import STOP, Shelf
from companion.games.shelf.screens import waiting_speech
from companion.locales import Speech
from companion.screens import parts
from companion.screens.base import ARROWS, Effect, Host, Keys, Scene, Screen
from companion.screens.requests import Perform, Play, Roll

GLASS = WIDE, HIGH = 33, 46
GLASS_X = 24
TURN_OVER_SECONDS = 0.4
GRAIN_SECONDS = 0.25
RINGING = tunes.played_on(tunes.BELL, *((tunes.G6, 0.15), (tunes.E6, 0.15)) * 4, (tunes.C6, 0.8))


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _half_width(row: int) -> int:
    """Of the glass's inside, that many rows from its waist."""
    return round(1 + 11 * math.pow(math.sin(min(row / 15, 1) * math.pi / 2), 1.5))


def glass(left: float, grains: int | None = None) -> Image.Image:
    """With that share of the sand still to fall. `grains` counts the steps of a running stream."""
    image = Image.new("1", GLASS)
    pen, middle, waist, depth = ImageDraw.Draw(image), WIDE // 2, HIGH // 2, HIGH // 2 - 3
    for top in (0, HIGH - 3):
        pen.rounded_rectangle((0, top, WIDE - 1, top + 2), 1, fill=LIT)
    above, below = math.ceil((depth - 4) * left**0.7), math.ceil((depth - 7) * (1 - left))
    for row in range(depth):
        half = _half_width(row)
        for y in (waist - 1 - row, waist + row):
            for side in (-1, 1):
                pen.line((middle + side * (half + 1), y, middle + side * (_half_width(row + 1) + 2), y), LIT)
        if row < above:
            pen.line((middle - half + 1, waist - 1 - row, middle + half - 1, waist - 1 - row), LIT)
        if (heap := min(half - 1, 3 * (below - depth + row))) >= 0 and below:
            pen.line((middle - heap, waist + row, middle + heap, waist + row), LIT)
        if grains is not None and (row - grains) % 3:
            pen.point((middle, waist + row), LIT)
    return image


def turning(colour: str | None) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        parts.header(canvas, colour)
        put(canvas, glass(0).rotate(180 * seconds / TURN_OVER_SECONDS, expand=True), GLASS_X)

    return Scene(TURN_OVER_SECONDS, draw, colour, tunes.LANDED, ("shelf.go",), locks=False, paced=False)


def ringing(colour: str | None, then: Speech) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        parts.header(canvas, colour)
        put(canvas, glass(0), GLASS_X)
        canvas.sprite("shelf_bell32", 80 + 4 * math.sin(seconds * 12), 24)

    return Scene(3.0, draw, colour, RINGING, ("shelf.time_up", *then), locks=False, paced=False)


class TimerScreen(Screen):
    """While the sand runs, `undo` stops it. The big button cannot hurry it, but ends a player's turn."""

    def __init__(self, host: Host, game: Shelf) -> None:
        self.name, self.game = f"{game.name}.{game.phase}", game
        self.left: float | None = None  # seconds, while it runs
        self._stand_still()
        if host.match and host.match.action.verb == game.opening:
            self.interval = GRAIN_SECONDS  # the first tick tells whether that was just now

    def _stand_still(self) -> None:
        self.left, self.interval, self.wants, self.player = None, None, ("roll",), self.game.colour
        self.speech = waiting_speech(self.game)

    def tick(self, seconds: float) -> Effect:
        was_running, left = self.left is not None, self.game.thing.seconds - seconds
        if left > 0:
            self.left, self.player, self.speech = left, self.game.rolled_by, ()
            self.wants = ("roll",) if self.game.seats else ()
            self.interval = min(GRAIN_SECONDS, left + 0.001)
            return None
        self._stand_still()
        return Perform([ringing(self.game.rolled_by, self.speech)]) if was_running else None

    def keys(self) -> Keys:
        if self.left is None:
            return {"roll": Roll()}
        return {
            **dict.fromkeys(("ok", *ARROWS), ()),
            "roll": Roll() if self.game.seats else (),
            "undo": Play(STOP),
        }

    def shown(self) -> dict[str, Any]:
        return {"seconds_left": None if self.left is None else math.ceil(self.left)}

    def draw(self, canvas: Canvas) -> None:
        whole = self.game.thing.seconds
        parts.header(canvas, self.player)
        if self.left is None:
            parts.draw_turn(canvas, self.game, lambda canvas: put(canvas, glass(0), GLASS_X))
            canvas.sprite("shelf_turn_over", GLASS_X + 26, 20)
            canvas.write_left(clock(whole), 63, 38)
            return
        put(canvas, glass(self.left / whole, int((whole - self.left) / GRAIN_SECONDS)), GLASS_X)
        canvas.write(clock(math.ceil(self.left)), 86, 26, scale=2)
        if self.game.seats:
            parts.ask_small(canvas, "roll")
