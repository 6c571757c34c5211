"""One thing from the shelf, and whose turn it is. Every turn is one roll, and nobody wins.

A deck has no order to give away: each card is drawn by chance from those that are left.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Self, overload

from companion.games.shelf.things import DECK, TIMER, Thing
from companion.rules.game import COLOURS, FIX, Action, Game, Seats, Setup, Side

BETWEEN_DICE = "\t"  # no face's word can hold one
STOP = Action(f"{FIX} stop")  # in older logs, where a timer was stopped


@dataclass(frozen=True)
class Throws(Sequence[str]):
    """Every way that the dice can fall, as actions. There may be millions, so none is stored."""

    verb: str
    thing: Thing
    sides: tuple[Side, ...]  # those of its sides that can come up

    def __len__(self) -> int:
        return int(len(self.sides) ** self.thing.count)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number, base = range(len(self))[index], len(self.sides)
        sides = (self.sides[number // base**die % base] for die in range(self.thing.count))
        return f"{self.verb} {BETWEEN_DICE.join(map(str, sides))}"

    def __contains__(self, action: object) -> bool:
        verb, what = Action(action).verb, Action(action).what
        sides = [self.thing.by_word.get(word) for word in what.split(BETWEEN_DICE)]
        return (
            verb == self.verb and len(sides) == self.thing.count and all(map(self.sides.__contains__, sides))
        )


@dataclass(frozen=True, kw_only=True)
class Shelf(Game):
    name: ClassVar[str] = "shelf"
    opening: ClassVar[str] = "roll"  # and the verb of its actions
    awaits_chance = endless = True

    item: str
    thing: Thing
    result: tuple[Side, ...] | None = None
    roller: int | None = None  # whose result it is
    pile: tuple[Side, ...] = ()  # a deck's cards that are still to come, in the order of the settings
    reshuffled: bool = False  # just before the last card was drawn

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        seats = Seats.of(setup, len(COLOURS)) if setup.get("colours") else Seats()
        thing = Thing.of(setup["thing"])
        pile = Counter(thing.sides) - Counter(setup.get("drawn", ())) if thing.kind == DECK else Counter()
        return cls(
            phase=cls.opening,
            seats=replace(seats, out=frozenset(setup.get("out", ()))),
            turn=setup.get("first", 0),
            item=setup["item"],
            thing=thing,
            result=tuple(setup["showing"]) if setup.get("showing") else None,
            roller=setup.get("roller"),
            pile=tuple(pile.elements()),
        )

    def so_far(self) -> Setup:
        """What a set-up needs besides, to start from this very position."""
        return {
            "first": self.turn,
            "out": sorted(self.seats.out),
            "showing": self.result,
            "roller": self.roller,
            "drawn": list((Counter(self.sides) - Counter(self.pile)).elements())
            if self.thing.kind == DECK
            else [],
        }

    def is_unfinished(self, begun: bool) -> bool:
        return 0 < len(self.pile) < len(self.sides)

    @staticmethod
    def kind_of(item: str) -> str:
        return f"{Shelf.name} {item}"

    @property
    def kind(self) -> str:
        return self.kind_of(self.item)

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.thing.sides

    @property
    def rolled_by(self) -> str | None:
        return None if self.roller is None else self.seats.colours[self.roller]

    @property
    def cards_left(self) -> int:
        return len(self.pile)

    @property
    def faces(self) -> Throws:
        return Throws(self.opening, self.thing, self.pile or self.thing.outcomes)

    def public(self) -> dict[str, Any]:
        facts = {
            "name": self.name,
            "item": self.item,
            "result": list(self.result) if self.result else None,
            "turn": self.turn if self.seats else None,
        }
        if self.thing.kind == DECK:
            return {**facts, "cards_left": self.cards_left, "reshuffled": self.reshuffled}
        return facts

    def fixes(self) -> list[str]:
        return [*super().fixes(), STOP] if self.thing.kind == TIMER else super().fixes()

    def _fix(self, what: str, *words: str) -> Self:
        return self if what == STOP.what else super()._fix(what, *words)

    def _play(self, verb: str, what: str) -> Self:
        game = replace(self, turn=self.seats.after(self.turn), roller=self.turn) if self.seats else self
        result = tuple(self.thing.by_word[word] for word in what.split(BETWEEN_DICE))
        if self.thing.kind != DECK:
            return replace(game, result=result)
        pile = list(self.pile or self.sides)
        pile.remove(result[0])
        return replace(game, result=result, pile=tuple(pile), reshuffled=not self.pile)
