"""A board game lends the shelf its own die or spinner, to be used with no board and no players."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Self

from companion.games.shelf.rules import Shelf
from companion.games.shelf.things import Thing
from companion.rules.game import Setup
from companion.rules.match import Match
from companion.screens.base import Host, HouseRules
from companion.screens.kit import Kit

LONGEST_RECORD = 1000  # rolls, all of which each start has to replay


@dataclass(frozen=True, kw_only=True)
class Lent(Shelf):
    """Its `name` is the kind of thing, and the key of its faces in the set-up and in the game's settings."""

    lender: ClassVar[str]

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        result = None if setup.get("showing") is None else (setup["showing"],)
        return cls(phase=cls.opening, item="", thing=Thing(cls.name, tuple(setup[cls.name])), result=result)

    @property
    def kind(self) -> str:
        return self.name

    def public(self) -> dict[str, Any]:
        return {"name": self.name, self.opening: self.result[0] if self.result else None}


class LentKit(Kit[Lent]):
    rules: type[Lent]
    options = ()

    def quick_setup(self, host: Host, options: Mapping[str, str]) -> Setup:
        return self.again(host.house_rules, {})

    def again(self, house_rules: HouseRules, setup: Setup) -> Setup:
        return {self.rules.name: house_rules[self.rules.lender][self.rules.name]}

    def renewed(self, host: Host, match: Match) -> Setup | None:
        game, name = match.game, self.rules.name
        assert isinstance(game, Lent)
        sides = tuple(self.quick_setup(host, {})[name])
        if sides == game.sides and match.rolls < LONGEST_RECORD:
            return None
        return {name: sides, "showing": game.result[0] if game.result and game.result[0] in sides else None}
