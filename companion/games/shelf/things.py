"""What stands on the shelf: a die, a spinner, a deck or a timer, and the limits of each."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from companion.rules.game import COLOURS, RuleError, Side, Unplayable

KINDS = DIE, SPINNER, DECK, TIMER = "die", "spinner", "deck", "timer"
MOST_DICE = 4
MOST_FACES = 100  # of a die or a spinner; of a deck, the different ones
MOST_CARDS = 500
LONGEST_TIMER = 3600


@dataclass(frozen=True)
class Thing:
    kind: str
    sides: tuple[Side, ...] = ()  # equally likely; a deck has one for each card
    count: int = 1  # of dice
    seconds: int = 0
    pictures: Mapping[str, str] = field(default_factory=dict, compare=False)  # each file's dots

    def __post_init__(self) -> None:
        if self.kind != TIMER and not self.sides:
            raise Unplayable(
                f"this {self.kind} has nothing on it", "empty", "add a number, a colour or a word"
            )
        if len(set(self.sides)) > MOST_FACES:
            raise RuleError(f"a {self.kind} has at most {MOST_FACES} faces", "take some out")
        if len(self.sides) > MOST_CARDS or not 1 <= self.count <= MOST_DICE or self.seconds > LONGEST_TIMER:
            raise RuleError("this item is past the shelf's limits")  # so a save is damaged

    @classmethod
    def of(cls, written: Mapping[str, Any]) -> Self:
        """From the form that `written` gives, which is that of the settings."""
        if TIMER in written:
            return cls(TIMER, seconds=written[TIMER])
        kind = next(kind for kind in KINDS if kind in written)
        sides = written[kind]
        if kind == DECK:
            sides = [_side(card) for card, copies in sides.items() for _ in range(copies)]
        return cls(kind, tuple(sides), written.get("count", 1), pictures=written.get("pictures", {}))

    @property
    def outcomes(self) -> tuple[Side, ...]:
        """A timer is a die with one side: its seconds."""
        return self.sides or (self.seconds,)

    @cached_property
    def by_word(self) -> dict[str, Side]:
        return {str(side): side for side in self.outcomes}

    def written(self) -> dict[str, Any]:
        if self.kind == TIMER:
            return {TIMER: self.seconds}
        if self.kind == DECK:
            return {DECK: dict(Counter(map(str, self.sides)))}
        return {self.kind: list(self.sides), **({"count": self.count} if self.kind == DIE else {})}


def key_of(name: str) -> str:
    """An item's name as the console and the saves have it."""
    return "_".join(name.lower().split())


def _side(key: str) -> Side:
    """A table's keys are text, even those that are numbers."""
    return int(key) if key.removeprefix("-").isdecimal() and str(int(key)) == key else key


_SIX = (1, 2, 3, 4, 5, 6)
BUILT_IN = {
    "die": Thing(DIE, _SIX),
    "two_dice": Thing(DIE, _SIX, count=2),
    "colour_die": Thing(DIE, COLOURS),
    "spinner": Thing(SPINNER, _SIX),
    "cards": Thing(DECK, tuple(colour for colour in COLOURS for _ in range(6))),
    "timer": Thing(TIMER, seconds=60),
}
