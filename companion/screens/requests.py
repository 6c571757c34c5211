"""What a screen may ask for. It never touches the box: a button maps to an effect, and the box does it.

{"left": Play("move rabbit"), "roll": Roll(), "up": self.toggle_hint}
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from companion.locales import Speech
from companion.rules.game import Setup
from companion.screens.base import Host, Part, Scene, Screen

T = TypeVar("T")


class Request:
    pass


# A request, several effects in order, or a function that changes its own screen and may return an effect.
Effect: TypeAlias = "Request | tuple[Effect, ...] | Callable[[], Effect] | None"
# Yields questions and is sent their answers. It may also yield a request, which is done on the way.
Dialogue = Generator[Screen | Request, Any, T]


# These are saved before they show, and end on the game's own screen.


@dataclass(eq=False, repr=False)
class Play(Request):
    action: str


class Roll(Request):
    pass


class Undo(Request):
    pass


@dataclass(eq=False, repr=False)
class GoBack(Request):
    undo: str  # one of the match's `earlier_turns`


@dataclass(eq=False, repr=False)
class Start(Request):
    name: str
    setup: Setup
    undoable: bool = True  # whether `undo` brings back the unfinished game that this replaces


@dataclass(eq=False, repr=False)
class PlayAgain(Request):
    kind: str


@dataclass(eq=False, repr=False)
class Resume(Request):
    number: int


class Laid(Request):
    """The pieces are where the box showed them."""


# These leave the game as it is.


@dataclass(eq=False, repr=False)
class Prefer(Request):
    """Set a preference, or a house rule such as "race.length"."""

    key: str
    value: Any


@dataclass(eq=False, repr=False)
class Ask(Request):
    dialogue: Callable[[Host], Dialogue[Effect]]
    part: Part = Part.MENU


@dataclass(eq=False, repr=False)
class Open(Request):
    screen: Screen


class Close(Request):
    pass


class CloseMenu(Request):
    """All of its lists, on the way to opening it again."""


class LeaveMenu(Request):
    """Back to the game, or to the question of the set-up at which the menu was opened."""


class ChooseGame(Request):
    pass


@dataclass(eq=False, repr=False)
class Think(Request):
    """Work something out without stalling the screen."""

    job: Callable[[], Any]
    then: Callable[[Any], Effect]


@dataclass(eq=False, repr=False)
class Perform(Request):
    scenes: Sequence[Scene]


@dataclass(eq=False, repr=False)
class Say(Request):
    speech: Speech


@dataclass(eq=False, repr=False)
class TestSound(Request):
    """Say this or, with nothing to say, sound the buzzer's pin, whatever the settings are."""

    speech: Speech = ()


class SwitchOff(Request):
    pass
