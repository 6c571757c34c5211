"""What is different for a player who has only the big button."""

from companion.art.canvas import Canvas
from companion.games.haven import screens
from companion.games.haven.rules import Haven
from companion.games.haven.screens.answers import Answering, Tile, Together
from companion.games.haven.screens.peeks import Secret
from companion.games.haven.screens.steering import MapScreen
from companion.screens.base import Effect, Host, Screen
from companion.screens.helping import reword
from companion.screens.parts import TRIO_X, in_front
from companion.screens.requests import Roll, Say

SCAN_SECONDS = 2.5  # that each answer is on offer
SCAN_LEAD, SCAN_ROUNDS = 4, 8  # as many beats to move the pawn first; then the box may sleep
WORDINGS = {
    **dict.fromkeys(
        ("haven.move", "haven.fly", "haven.pick_tile", "reveal.oh_no", "press_ok"), ("press_roll",)
    ),
    **dict.fromkeys(("haven.bot_peeked", "move_for_bot"), ("press_for_bot",)),
    "haven.secret": ("haven.secret_roll",),
    "reveal.mine": ("reveal.yours", "press_roll"),
}


class Scanning(Answering):
    """`roll` is offered under each answer in turn."""

    interval: float | None = SCAN_SECONDS
    beat = -SCAN_LEAD - 1

    @property
    def on_offer(self) -> str | None:
        return self.wants[self.beat % len(self.wants)] if self.interval and self.beat >= 0 else None

    def tick(self, seconds: float) -> Effect:
        self.beat += 1
        if self.beat >= SCAN_ROUNDS * len(self.wants):
            self.beat, self.interval = -1, None
        return Say((f"answer.{self.buttons[self.on_offer]}",)) if self.on_offer else None

    def one_button(self) -> Effect:
        effect = self.moves()[self.on_offer] if self.on_offer else None
        self.interval = SCAN_SECONDS
        return effect

    def draw_buttons(self, canvas: Canvas) -> None:
        if self.on_offer:
            in_front(canvas, "button_roll16", TRIO_X[self.on_offer], 48)


class ScanningTile(Scanning, Tile):
    pass


class ScanningTogether(Scanning, Together):
    pass


class Peek(MapScreen):
    def one_button(self) -> Effect:
        """After "Go back" there may be only one tile that it is allowed."""
        return self.moves()["ok"] if len(self.choices) == 1 else super().one_button()


class HeldSecret(Secret):
    holds = ("roll",)

    def one_button(self) -> Effect:
        return Roll() if self.looked else self.show


SCREENS = screens.SCREENS | {
    "tile": ScanningTile,
    "hunt": ScanningTile,
    "together": ScanningTogether,
    "peek": Peek,
    "secret": HeldSecret,
}


def screen(host: Host, game: Haven) -> Screen:
    return reword(screens.screen(host, game, SCREENS), WORDINGS)
