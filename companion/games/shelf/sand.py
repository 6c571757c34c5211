"""The sand timer."""

import math
from functools import partial
from typing import Any

from PIL import Image, ImageDraw

from companion.art import tunes
from companion.art.canvas import LIT, Canvas
from companion.games.shelf.pictures import put
from companion.games.shelf.rules import Shelf
from companion.games.shelf.screens import patience, reminder, waiting_speech
from companion.locales import Instruction, Speech
from companion.screens import parts
from companion.screens.base import ARROWS, Effect, Host, Keys, Scene, Screen
from companion.screens.requests import Keep, Perform, Roll, Say

GLASS = WIDE, HIGH = 33, 46
GLASS_X = 24
TURN_OVER_SECONDS = 0.4
GRAIN_SECONDS = 0.25
LOW_SECONDS = 10  # from here on each second is heard; for a short timer, from half way
TICK = tunes.played_on(tunes.BELL, (tunes.C6, 0.08))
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
    """While the sand runs, `ok` pauses it and `undo` stops it. The big button cannot hurry it, but ends a
    player's turn. Under the menu it waits, and after a restart it is paused."""

    def __init__(self, host: Host, game: Shelf) -> None:
        self.name, self.game = f"{game.name}.{game.phase}", game
        just_turned = host.match and host.match.action.verb == game.opening and not host.interrupted
        self._is_kept, self.patience = bool(host.kept), patience(game)
        left = host.kept.get("left", game.thing.seconds if just_turned else 0)
        self._set(min(left, game.thing.seconds), paused=host.interrupted or bool(host.kept.get("paused")))

    def _set(self, left: float, paused: bool = False) -> Keep:
        self.left, self.paused = max(left, 0), paused and left > 0
        running = self.left > 0 and not paused
        self.player = self.in_turn = self.game.rolled_by if self.left else self.game.colour
        self.interval = min(GRAIN_SECONDS, left + 0.001) if running else None
        self.wants = () if running and not self.game.seats else ("roll",)
        if self.paused:
            self.speech, self.reminder = ("shelf.paused",), (Instruction("shelf.paused"),)
        elif running:
            self.speech = self.reminder = ()
        else:
            self.speech, self.reminder = waiting_speech(self.game), reminder(self.game)
        return Keep({"left": self.left, "paused": self.paused}, at_once=not running or not self._is_kept)

    def tick(self, seconds: float) -> Effect:
        before, keep = math.ceil(self.left), self._set(self.left - seconds)
        self._is_kept, now = True, math.ceil(self.left)
        if not now:
            return keep, Perform([ringing(self.game.rolled_by, self.speech)])
        if now < before and now <= min(LOW_SECONDS, self.game.thing.seconds / 2):
            return keep, Say(("shelf.low",) if now == LOW_SECONDS else (), TICK)
        return keep

    def _pause(self) -> Effect:
        return self._set(self.left, paused=True), Say(self.speech)

    def _go_on(self) -> Effect:
        return self._set(self.left), Say(("shelf.go",))

    def keys(self) -> Keys:
        if not self.left:
            return {"roll": Roll()}
        stop = partial(self._set, 0)
        if self.paused:
            return {"roll": self._go_on, "ok": self._go_on, "undo": stop}
        return {
            **dict.fromkeys(ARROWS, ()),
            "roll": Roll() if self.game.seats else (),
            "ok": self._pause,
            "undo": stop,
        }

    def shown(self) -> dict[str, Any]:
        return {"seconds_left": math.ceil(self.left) or None, "paused": self.paused}

    def draw(self, canvas: Canvas) -> None:
        whole = self.game.thing.seconds
        parts.header(canvas, self.player)
        if not self.left:
            parts.draw_turn(canvas, self.game, lambda canvas: put(canvas, glass(0), GLASS_X))
            canvas.sprite("shelf_turn_over", GLASS_X + 26, 20)
            canvas.write_left(clock(whole), 63, 38)
        elif self.paused:  # it lies on its side, as a real one would
            put(canvas, glass(self.left / whole).rotate(90, expand=True), GLASS_X)
            canvas.sprite("shelf_pause", 72, 22)
            canvas.write(clock(math.ceil(self.left)), 72, 42)
            parts.ask(canvas, "roll")
        else:
            put(canvas, glass(self.left / whole, int((whole - self.left) / GRAIN_SECONDS)), GLASS_X)
            canvas.write(clock(math.ceil(self.left)), 86, 20, scale=2)
            canvas.row(("button_ok12", "shelf_pause12"), 86, 58)
            if self.game.seats:
                parts.ask_small(canvas, "roll")
