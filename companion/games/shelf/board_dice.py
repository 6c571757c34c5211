"""A board game's own die or spinner on the shelf, to be used with no board and no players."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from companion.games.shelf.item_kit import ItemKit, Items
from companion.games.shelf.rules import Shelf
from companion.rules.game import Setup, Side
from companion.screens.asking import Item
from companion.screens.base import Host, HouseRules
from companion.screens.requests import Start


@dataclass(frozen=True, kw_only=True)
class BoardDie(Shelf):
    """The console and the saves know it by a name of its own, "die" or "spinner", and not as an item."""

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        if "thing" not in setup:  # as the first two releases saved it
            setup = cls.setup(setup[cls.name], setup.get("showing"))
        return super().start(setup, deal)

    @classmethod
    def setup(cls, sides: Sequence[Side], showing: Side | None = None) -> Setup:
        return {
            "item": "",
            "thing": {cls.name: list(sides)},
            "showing": None if showing is None else [showing],
        }

    @property
    def kind(self) -> str:
        return self.name

    def public(self) -> dict[str, Any]:
        return {"name": self.name, self.opening: self.result[0] if self.result else None}


class BoardDieKit(ItemKit):
    rules: type[BoardDie]
    game: str  # whose settings hold its sides
    sprites: tuple[str, str]  # of its kind, and of its game
    options, longest_record = (), 1000

    def items(self, house_rules: HouseRules) -> Items:
        return {"": {self.rules.name: house_rules[self.game][self.rules.name]}}

    def shelf_entry(self, host: Host) -> Item[Start]:
        name = self.rules.name
        start = Start(name, self.quick_setup(host, {}))
        return Item(start, f"way.{name}", self.sprites, name=f"just_{name}", speech=(f"shelf.{name}",))

    def menu_entry(self, sides: Sequence[Side], showing: Side | None) -> Item[Start]:
        """Carries a game on with no board, from the roll that is in hand."""
        start = Start(self.rules.name, self.rules.setup(sides, showing))
        return Item(start, f"way.{self.rules.name}", self.sprites[:1], name="untracked")
