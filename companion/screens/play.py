"""What the screens of every game with players have in common."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Generic

from companion.rules.game import FIX, NEXT, Action
from companion.screens.base import Host, Keys, Screen
from companion.screens.family import ONE_BUTTON, help_for
from companion.screens.kit import G
from companion.screens.pages import Page, Pages
from companion.screens.requests import ChooseGame, Effect, Open, Play, PlayAgain, Roll, Think, Undo


class PlayScreen(Screen, Generic[G]):
    """Takes `undo` when there is a choice to take back, and `down` for a look at the game."""

    def __init__(self, host: Host, game: G) -> None:
        self.host, self.game = host, game
        self.name, self.player = f"{game.name}.{game.phase}", game.colour
        self.help = help_for(host, game)
        self.lingers = self.lingers or game.winner is not None

    def pages(self) -> list[Page]:
        return [Page(self.draw, self.player)]

    def moves(self) -> Keys:
        """The screen's own buttons. Unless told otherwise, those that it wants roll or dismiss it."""
        return dict.fromkeys(self.wants, self._onward())

    def one_button(self) -> Effect:
        """What `roll` does for a player who has no other button. A choice is made as the robot would."""
        options, kit = self.game.options(), self.host.kits.get(self.game.name)
        if options and kit and kit.has("bot_action"):
            return Think(partial(kit.bot_action, self.game, Random(0)), Play)
        return Play(options[0]) if options else self._onward()

    def keys(self) -> Keys:
        keys: dict[str, Effect] = {"down": self._look, **({"undo": Undo()} if self.host.can_undo else {})}
        if self.game.winner is not None:
            keys["ok"] = ChooseGame()
        return {**keys, **self.moves(), **({"roll": self.one_button} if self.help == ONE_BUTTON else {})}

    def prompted(self) -> tuple[str, ...]:
        return ("roll",) if self.help == ONE_BUTTON else self.wants

    def _onward(self) -> Effect:
        if self.game.winner is not None:
            return PlayAgain(self.game.kind)
        return Roll() if self.game.awaits_chance else Play(NEXT)

    def _look(self) -> Effect:
        return Open(Pages(f"{self.game.name}.look", self.pages()))

    def recent(self) -> Iterator[tuple[G, Action, G]]:
        """(before, action, after), newest first, as far back as the last fix."""
        for step in self.host.match.history() if self.host.match else ():
            if not step.previous or step.action.verb == FIX:
                return
            before, after = step.previous.game, step.game
            assert isinstance(before, type(self.game)) and isinstance(after, type(self.game))
            yield before, step.action, after
