"""The family's names, on the screen and in speech."""

from collections.abc import Mapping
from typing import Any

from companion.art.words import short_name
from companion.locales import Speech, Word
from companion.rules.game import COLOURS, Game


class Names:
    """Puts each person's name wherever their colour is written, and calls it before their turn."""

    def __init__(self, preferences: Mapping[str, Any], game: Game | None = None) -> None:
        seats = zip(game.seats.colours, game.seats.bots, strict=True) if game else ()
        robots = {colour for colour, bot in seats if bot}
        family = {colour: preferences.get(f"family.{colour}.name") for colour in COLOURS}
        names = {colour: name for colour, name in family.items() if name and colour not in robots}
        self.written = {f"colour.{colour}": short_name(name) for colour, name in names.items()}
        self._calls = {
            f"{event}.{colour}": Word(name)
            for colour, name in names.items()
            for event in ("turn", "wins", "colour")
        }

    def spoken(self, speech: Speech) -> Speech:
        return tuple(word for phrase in speech for word in (self._calls.get(phrase), phrase) if word)
