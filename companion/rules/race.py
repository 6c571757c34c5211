"""A race: each player has one piece, which a die takes along numbered spaces. The first home wins.

class Dash(Race):
    name, home = "dash", 30
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, ClassVar, Self

from companion.rules.game import COLOURS, Game, Seats, Setup, Side, with_item


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    opening, awaits_chance = "roll", True
    home: ClassVar[int]  # the last space; the start is 0
    die: ClassVar[Sequence[Side]] = (1, 2, 3, 4, 5, 6)
    leaps: ClassVar[Mapping[int, int]] = {}  # a piece that lands on one of these goes on to the other

    places: tuple[int, ...]

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        seats = Seats.of(setup, len(COLOURS))
        return cls(phase="roll", seats=seats, turn=setup.get("first", 0), places=(0,) * len(seats))

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(f"roll {side}" for side in self.die)

    def landing(self, face: str) -> int:
        """Where that face takes the piece in turn, before any leap. It never lies behind the piece."""
        return min(self.places[self.turn] + int(face), self.home)

    def fixes(self) -> list[str]:
        seats = range(len(self.seats)) if self.winner is None else ()
        return [
            *super().fixes(),
            *(f"fix place {seat} {to}" for seat in seats for to in range(self.home + 1)),
        ]

    def public(self) -> dict[str, Any]:
        return {**self._public_seats(), "places": list(self.places)}

    def _play(self, verb: str, what: str) -> Self:
        landing = self.landing(what)
        return replace(self, turn=self.seats.after(self.turn))._placed(
            self.turn, self.leaps.get(landing, landing)
        )

    def _fix(self, what: str, *words: str) -> Self:
        return self._placed(*map(int, words)) if what == "place" else super()._fix(what, *words)

    def _placed(self, seat: int, place: int) -> Self:
        game = replace(self, places=with_item(self.places, seat, place))
        return replace(game, phase="over", turn=seat, winner=seat) if place == self.home else game
