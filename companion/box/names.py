"""The family's names, on the screen and in speech."""

from collections.abc import Mapping
from typing import Any

from companion.art.words import short_name
from companion.locales import Speech, Word
from companion.rules.game import COLOURS, Game


class Names:
    """Puts each person's name wherever their colour is written, and calls them by it."""

    def __init__(self, preferences: Mapping[str, Any], game: Game | None = None) -> None:
        seats = zip(game.seats.colours, game.seats.bots, strict=True) if game else ()
        robots = {colour for colour, bot in seats if bot}
        family = {colour: preferences.get(f"family.{colour}.name") for colour in COLOURS}
        names = {colour: name for colour, name in family.items() if name and colour not in robots}
        self.written = {f"colour.{colour}": short_name(name) for colour, name in names.items()}
        self._calls: dict[str, Speech] = {}
        for colour, name in names.items():
            # Never by colour too, which a child takes for the apple or the card to pick.
            self._calls[f"turn.{colour}"] = (_in_place_of(f"turn.{colour}", name),)
            self._calls[f"wins.{colour}"] = (_in_place_of(f"wins.{colour}", name), "wins.you")
            self._calls[f"colour.{colour}"] = (Word(name), f"colour.{colour}")

    def spoken(self, speech: Speech) -> Speech:
        return tuple(said for phrase in speech for said in self._calls.get(phrase, (phrase,)))


def _in_place_of(phrase: str, name: str) -> Word:
    word = Word(name)
    word.stands_for = phrase
    return word
