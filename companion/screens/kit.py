"""A kit is all that the box needs to know about one game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from companion.rules.game import Action, Game, Setup
from companion.rules.match import Match
from companion.screens import seats, ways
from companion.screens.asking import Dialogue, Item, Question
from companion.screens.base import Host, HouseRules, Scene, Screen
from companion.screens.requests import Effect
from wiring.tomlfile import Section

if TYPE_CHECKING:
    from companion.printing.sheet import Sheet
    from companion.screens.tabletop import Tabletop

G = TypeVar("G", bound=Game)


class Kit(ABC, Generic[G]):
    """A game must give `rules` and `screen`. All the rest has a default."""

    rules: type[G]
    picture: tuple[str, ...] = ()  # with one, it is on the first screen, under the phrase game.NAME
    icon = "die32"  # stands for it where `picture` is too wide
    most_players = 4
    options: tuple[str, ...] = ("players",)  # of the console's `new`
    preferences: ClassVar[Mapping[str, tuple[Any, ...]]] = {}  # its own, with each one's default first
    untracked: "Kit[Any] | None" = None  # rolls for this game and tracks nothing; its phrase is way.NAME

    @abstractmethod
    def screen(self, host: Host, game: G) -> Screen: ...

    def has(self, method: str) -> bool:
        """Whether the game brings its own."""
        return getattr(type(self), method) is not getattr(Kit, method)

    # Beginning.

    def ask_way(self, host: Host) -> Dialogue[Effect]:
        """All that follows its choice on the first screen."""
        return ways.ask_way(host, self)

    def ask_setup(self, host: Host) -> Dialogue[Setup]:
        return seats.ask_players(host, self.most_players, robots=self.has("bot_action"))

    def quick_setup(self, host: Host, options: Mapping[str, str]) -> Setup:
        """The set-up for the console's `new`, or a RuleError."""
        return seats.seats_from(options, self.most_players)

    def again(self, house_rules: HouseRules, setup: Setup) -> Setup:
        """The set-up for "same again", under today's settings."""
        return next_seat_first(setup)

    def renewed(self, host: Host, match: Match) -> Setup | None:
        """For an endless game: a set-up that carries it on, if it has grown long or its settings changed."""
        return None

    # Showing.

    def opening(self, host: Host, game: G) -> list[Scene]:
        """What to lay again, when a game begins with no set-up."""
        return []

    def scenes(self, host: Host, before: G, action: Action, after: G) -> list[Scene]:
        return []

    def taken_back(self, host: Host, game: G, action: Action) -> Scene | None:
        """Shows which piece goes back where, for an action undone to reach `game`."""
        return None

    def laying(self, host: Host, game: G, whole: bool) -> list[Question]:
        """How to lay the pieces for this position and, if `whole`, the board under them."""
        return []

    def tabletop(self, game: G) -> "Tabletop | None":
        return None

    def print(self, sheet: "Sheet", house_rules: Mapping[str, Any]) -> None:
        """Its pages for `companion print`."""

    # The grown-ups' menu.

    def fixes(self, host: Host, game: G) -> list[Item]:
        """What can be fixed. Each item's value makes a question whose answer is a `fix` action."""
        return []

    def menu(self, host: Host, game: G) -> list[Item]:
        """Its own entries during a game. Each item's value is an effect."""
        return []

    def my_set(self, host: Host) -> list[Item]:
        """What can be entered from the buttons. Each item's value is a dialogue that takes the host."""
        return []

    def carry_on(self, game: G) -> Setup:
        """The set-up with which `untracked` continues this game."""
        return {}

    # Settings and robots.

    def read_settings(self, section: Section) -> dict[str, Any]:
        """Its section of the settings with the defaults filled in, or a FileError."""
        return {}

    def words(self, house_rules: Mapping[str, Any]) -> list[str]:
        """The family's own words in that section, which need clips."""
        return []

    def bot_action(self, game: G, rng: Random) -> str:
        return rng.choice(game.options())

    def prepare(self, game: G) -> None:
        """Slow work that robots or hints will want, done off the loop."""


TrackedKit = Kit  # the name that the first release's manual gave for a game with a board


def next_seat_first(setup: Setup) -> Setup:
    players = len(setup.get("colours", ()))
    return {**setup, "first": (setup.get("first", 0) + 1) % players} if players else setup
