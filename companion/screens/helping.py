"""The help that each player has.

With "one button", `roll` does whatever a screen waits for: see `PlayScreen.one_button`. Where that needs
other pictures or words, a game keeps them in its one_button.py.
"""

from collections.abc import Mapping

from companion.locales import Speech
from companion.rules.game import Game
from companion.screens.base import Host

HELPS = NO_HELP, MARKS, ONE_BUTTON = "none", "marks", "one_button"


def help_for(host: Host, game: Game) -> str:
    """That of the player in turn. Someone has to press for a robot, so it has one button if anybody does."""
    if game.bot:
        return ONE_BUTTON if anybody_has_one_button(host) else NO_HELP
    return str(host.preferences.get(f"family.{game.colour}.help", NO_HELP))


def anybody_has_one_button(host: Host) -> bool:
    seats = zip(host.match.game.seats.colours, host.match.game.seats.bots, strict=True) if host.match else ()
    return any(
        host.preferences.get(f"family.{colour}.help") == ONE_BUTTON for colour, bot in seats if not bot
    )


def reworded(speech: Speech, wordings: Mapping[str, Speech]) -> Speech:
    return tuple(new for phrase in speech for new in wordings.get(phrase, (phrase,)))
