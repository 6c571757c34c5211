"""What a page can do to the box: hold its buttons, click its board, break its hardware and load its die."""

from collections.abc import Callable
from functools import partial
from threading import Semaphore

from companion.box import Box
from companion.screens.base import Screen
from companion.screens.cursor import Walking
from companion.sim.feed import Feed
from companion.sim.mat import Mat
from hardware.mock import MockBackend
from wiring.profile import BUTTONS

FAULTS = ("unplugged", "slow", "bouncing", *(f"stuck {button}" for button in BUTTONS))
SLOW_KHZ = 100
BOUNCES, BOUNCE_SECONDS = 4, 0.002
MOST_WAITING = 64  # messages that the box has yet to handle
TAP_SECONDS, GAP_SECONDS = 0.04, 0.07  # a click's presses; any faster would pass for a chattering switch


def route(screen: Screen, choice: str) -> tuple[str, ...]:
    """The buttons that a child would press to pick the choice: arrows and `ok`, or else its own."""
    if isinstance(screen, Walking):
        return screen.route(choice)
    has_its_own = len(screen.wants) == len(screen.choices) and choice in screen.choices
    return (screen.wants[screen.choices.index(choice)],) if has_its_own else ()


class Controls:
    """`receive` and `leave` are for the server's thread; all the rest happens on the box's loop."""

    def __init__(self, box: Box, mock: MockBackend, feed: Feed, mat: Mat) -> None:
        self._box, self._mock, self._feed, self._mat = box, mock, feed, mat
        self._room = Semaphore(MOST_WAITING)
        self._fingers: set[tuple[object, str]] = set()  # (page, button)
        self._faults: set[str] = set()
        self._closed: set[str] = set()  # the switches that make contact, bounces aside
        feed.publish(faults=[])

    def receive(self, page: object, message: str) -> bool:
        """False if it is no message of ours, or one too many."""
        task: Callable[[], None]
        verb, _, what = message.partition(" ")
        if verb in ("press", "release") and what in BUTTONS:
            task = partial(self._touch, page, what, verb == "press")
        elif verb in ("break", "mend") and what in FAULTS:
            task = partial(self._set_fault, what, verb == "break")
        elif verb == "force":
            task = partial(self._force, what)
        elif verb == "click":
            task = partial(self._click, what)
        else:
            return False
        if not self._room.acquire(blocking=False):
            return False
        self._box.loop.post(partial(self._handle, task))
        return True

    def leave(self, page: object) -> None:
        self._box.loop.post(partial(self._lift_all, page))

    def _handle(self, task: Callable[[], None]) -> None:
        self._room.release()
        task()

    def _click(self, thing: str) -> None:
        choice, screen = self._mat.offers().get(thing), self._box.stage.screen
        if choice and not self._box.loop.is_set(self):
            self._walk(screen, choice, route(screen, choice))

    def _walk(self, screen: Screen, choice: str, buttons: tuple[str, ...]) -> None:
        """Tap them in turn, unless another finger has led the screen elsewhere."""
        if buttons and screen is self._box.stage.screen and route(screen, choice) == buttons:
            self._touch(self, buttons[0], True)
            self._box.loop.after(self, TAP_SECONDS, partial(self._lift, screen, choice, buttons))

    def _lift(self, screen: Screen, choice: str, buttons: tuple[str, ...]) -> None:
        self._touch(self, buttons[0], False)
        self._box.loop.after(self, GAP_SECONDS, partial(self._walk, screen, choice, buttons[1:]))

    def _touch(self, page: object, button: str, down: bool) -> None:
        (self._fingers.add if down else self._fingers.discard)((page, button))
        self._move_switches()

    def _lift_all(self, page: object) -> None:
        self._fingers -= {(page, button) for button in BUTTONS}
        self._move_switches()

    def _set_fault(self, fault: str, on: bool) -> None:
        (self._faults.add if on else self._faults.discard)(fault)
        self._mock.bus.plugged = "unplugged" not in self._faults
        self._mock.bus.khz = SLOW_KHZ if "slow" in self._faults else 0
        self._move_switches()
        self._feed.publish(faults=sorted(self._faults))

    def _force(self, face: str) -> None:
        """Anything but a face of the game in play leaves the next roll to chance."""
        match = self._box.session.match
        self._box.session.forced[:] = [face] if match and face in match.game.faces else []

    def _move_switches(self) -> None:
        closed = {button for _, button in self._fingers}
        closed.update(button for button in BUTTONS if f"stuck {button}" in self._faults)
        for button in closed ^ self._closed:
            self._drive(button, button in closed, BOUNCES if "bouncing" in self._faults else 0)
        self._closed = closed

    def _drive(self, button: str, down: bool, bounces: int) -> None:
        (self._mock.press if down else self._mock.release)(button)
        if bounces:
            bounce = partial(self._drive, button, not down, bounces - 1)
            self._box.loop.after((self, button), BOUNCE_SECONDS, bounce)
        else:
            self._box.loop.cancel((self, button))
