"""The help that each player has.

With "one button", `roll` does whatever a screen waits for: see `PlayScreen.one_button`. Where that needs
other pictures or words, a game keeps them in its one_button.py.
"""

from collections.abc import Mapping

from companion.locales import Instruction, Speech
from companion.rules.game import Game
from companion.screens.base import Host, Screen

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


def reword(screen: Screen, wordings: Mapping[str, Speech]) -> Screen:
    """Put other instructions in place of those that name another button."""

    def reworded(speech: Speech) -> Speech:
        phrases: list[str] = []
        for phrase in speech:
            phrases += map(Instruction, wordings[phrase]) if phrase in wordings else [phrase]
        return tuple(phrases)

    screen.speech, screen.reminder = reworded(screen.speech), reworded(screen.reminder)
    return screen
