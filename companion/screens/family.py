"""The players whom the box remembers. Each is a colour, with a name if they like and their own help."""

from collections.abc import Mapping
from typing import Any

from companion.art.words import legible, shortened
from companion.locales import Speech, Word
from companion.rules.game import COLOURS, Game
from companion.screens.base import Host

HELPS = NO_HELP, MARKS, ONE_BUTTON = "none", "marks", "one_button"
SCRIPTED = "scripted"  # in the set-up of a game from the console, whose buttons must do as its manual says
NAME_COLUMNS = 8


def is_scripted(host: Host) -> bool:
    return bool(host.match and host.match.setup.get(SCRIPTED))


def _helps(host: Host, game: Game) -> dict[str, str]:
    people = [colour for colour, bot in zip(game.seats.colours, game.seats.bots, strict=True) if not bot]
    helps = {colour: host.preferences.get(f"family.{colour}.help", NO_HELP) for colour in people}
    return {} if is_scripted(host) else helps


def anybody_has_one_button(host: Host) -> bool:
    return bool(host.match and ONE_BUTTON in _helps(host, host.match.game).values())


def help_for(host: Host, game: Game) -> str:
    """That of the player in turn. Someone has to press for a robot, so it has one button if anybody does."""
    return _helps(host, game).get(game.colour or "", ONE_BUTTON if anybody_has_one_button(host) else NO_HELP)


class Names:
    """Puts each person's name wherever their colour is written, and calls it before their turn."""

    def __init__(self, preferences: Mapping[str, Any], game: Game | None = None) -> None:
        seats = zip(game.seats.colours, game.seats.bots, strict=True) if game else ()
        robots = {colour for colour, bot in seats if bot}
        family = {colour: preferences.get(f"family.{colour}.name") for colour in COLOURS}
        names = {colour: name for colour, name in family.items() if name and colour not in robots}
        self.written = {f"colour.{colour}": short_name(name) for colour, name in names.items()}
        self._calls = {
            f"{event}.{colour}": Word(name) for colour, name in names.items() for event in ("turn", "wins")
        }

    def spoken(self, speech: Speech) -> Speech:
        return tuple(word for phrase in speech for word in (self._calls.get(phrase), phrase) if word)


def short_name(name: str) -> str:
    """The first name alone if the whole does not fit, and that abbreviated if it must be."""
    return shortened(legible(name if len(name) <= NAME_COLUMNS else name.split()[0]), NAME_COLUMNS)
