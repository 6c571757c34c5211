"""The shelf's kit."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from companion.art.faces import Face
from companion.games.shelf import choosing, making, paper, sand, scenes, screens, tabletop
from companion.games.shelf.faces import faces_of
from companion.games.shelf.rules import Shelf
from companion.games.shelf.settings import SETTINGS, on_the_shelf, read_shelf, with_item
from companion.games.shelf.things import DECK, TIMER, Thing
from companion.locales import Word
from companion.printing.sheet import Sheet
from companion.rules.game import COLOURS, Action, RuleError, Setup, Side
from companion.rules.match import Match
from companion.screens import seats
from companion.screens.asking import Item
from companion.screens.base import Effect, Host, HouseRules, Scene, Screen
from companion.screens.dialogue import Dialogue
from companion.screens.kit import Kit, next_seat_first
from companion.screens.requests import PlayAgain
from companion.screens.tabletop import Tabletop
from wiring.tomlfile import Section, suggest

LONGEST_RECORD = 250  # rolls; each start replays those of every item that has been played


class ShelfKit(Kit[Shelf]):
    rules = Shelf
    picture = ("shelf_two_dice32", "shelf_cards32", "shelf_timer32")
    icon = "shelf32"
    settings = SETTINGS
    options = ("item", "players")

    def __init__(self, *lenders: Kit[Any]) -> None:
        self._lenders = lenders

    def ask_way(self, host: Host) -> Dialogue[Effect]:
        return choosing.ask_way(host, self._lenders)

    def quick_setup(self, host: Host, options: Mapping[str, str]) -> Setup:
        shelf, item = on_the_shelf(host.house_rules), options.get("item", "")
        if item not in shelf:
            cause = f"there is no item {item[:20]!r}" if item else "say which item, as item=NAME"
            raise RuleError(cause, suggest(item, shelf))
        players = seats.seats_from(options, len(COLOURS)) if "players" in options else {}
        return {"item": item, "thing": shelf[item], **players}

    def again(self, house_rules: HouseRules, setup: Setup) -> Setup:
        thing = on_the_shelf(house_rules).get(setup["item"], setup["thing"])
        return {**next_seat_first(setup), "thing": thing, "out": [], "showing": None, "drawn": []}

    def renewed(self, host: Host, match: Match) -> Setup | None:
        """An item that has left the settings, or whose picture has, plays on as it was."""
        game, was = match.game, match.setup["thing"]
        assert isinstance(game, Shelf)
        thing = on_the_shelf(host.house_rules).get(game.item) or was
        if thing == was and match.rolls < LONGEST_RECORD:
            return None
        afresh: Setup = {} if Thing.of(thing) == game.thing else {"showing": None, "drawn": []}
        return {**match.setup, **game.so_far(), "thing": thing, **afresh}

    def screen(self, host: Host, game: Shelf) -> Screen:
        return (
            sand.TimerScreen(host, game)
            if game.thing.kind == TIMER
            else screens.RollScreen(host, game, _faces(host, game))
        )

    def scenes(self, host: Host, before: Shelf, action: Action, after: Shelf) -> list[Scene]:
        if after.thing.kind == TIMER:
            return [sand.turning(before.colour)]
        return scenes.scenes(before, after, _faces(host, after), host.preferences["flashing"])

    def tabletop(self, game: Shelf) -> Tabletop:
        return tabletop.tabletop(game)

    def print(self, sheet: Sheet, house_rules: Mapping[str, Any]) -> None:
        paper.draw(sheet, house_rules)

    def menu(self, host: Host, game: Shelf) -> list[Item[Effect]]:
        """With players, "New game" does this."""
        if game.thing.kind == DECK and not game.seats:
            return [Item(PlayAgain(game.kind), "shelf.shuffle", ("shelf_cards32", "shuffle32"))]
        return []

    def my_set(self, host: Host) -> list[Item[Effect]]:
        return making.my_set(host)

    def read_settings(self, section: Section) -> dict[str, Any]:
        return read_shelf(section)

    def with_choice(self, rules: Mapping[str, Any], key: str, value: object, folder: Path | None) -> Setup:
        return with_item(rules, key, value, folder)

    def words(self, house_rules: Mapping[str, Any]) -> list[str]:
        words: list[str] = []
        for name, written in house_rules.items():
            faces = faces_of(Thing.of(written), written.get("pictures", {})).values()
            words += [choosing.spoken_name(name), *(said for face in faces for said in face.speech)]
        return [str(word) for word in words if isinstance(word, Word)]


def _faces(host: Host, game: Shelf) -> dict[Side, Face]:
    return faces_of(game.thing, game.pictures, host.preferences["language"])
