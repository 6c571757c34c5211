"""What the screens of every game with players have in common."""

from collections.abc import Iterator
from typing import Generic

from companion.art.canvas import MIDDLE, Canvas
from companion.rules.game import FIX, NEXT, Action
from companion.screens.base import Effect, Host, Keys, Screen
from companion.screens.helping import ONE_BUTTON, help_for
from companion.screens.kit import G
from companion.screens.pages import Page, Pages
from companion.screens.parts import draw_player, header
from companion.screens.requests import ChooseGame, Open, Play, PlayAgain, RobotChooses, Roll, Undo


class PlayScreen(Screen, Generic[G]):
    """Takes `undo` when there is a choice to take back, and `down` for a look at the game."""

    patience = 12.0

    def __init__(self, host: Host, game: G) -> None:
        self.host, self.game = host, game
        self.name, self.player = f"{game.name}.{game.phase}", game.colour
        self.help = help_for(host, game)
        self.lingers = self.lingers or game.winner is not None

    def pages(self) -> list[Page]:
        return [Page(self._draw_whose_turn, self.player)]

    def _draw_whose_turn(self, canvas: Canvas) -> None:
        header(canvas, self.player)
        draw_player(canvas, self.player, self.game.bot, MIDDLE, 24)

    def moves(self) -> Keys:
        """The screen's own buttons. Unless told otherwise, those that it wants roll or dismiss it."""
        return dict.fromkeys(self.wants, self.onward())

    def one_button(self) -> Effect:
        """What `roll` does for a player who has no other button. A choice is made as the robot would."""
        return RobotChooses() if self.game.options() else self.onward()

    def keys(self) -> Keys:
        keys: dict[str, Effect] = {"down": self.look}
        if self.host.can_undo:
            keys["undo"] = Undo()
        if self.game.winner is not None:
            keys["ok"] = ChooseGame()
        return {**keys, **self.moves()}

    def helping_keys(self) -> Keys:
        return {"roll": self.one_button} if self.help == ONE_BUTTON else {}

    def prompted(self) -> tuple[str, ...]:
        return ("roll",) if self.help == ONE_BUTTON else self.wants

    def onward(self) -> Effect:
        """Play again, roll, or dismiss the screen."""
        if self.game.winner is not None:
            return PlayAgain(self.game.kind)
        return Roll() if self.game.awaits_chance else Play(NEXT)

    def look(self) -> Effect:
        return Open(Pages(f"{self.game.name}.look", self.pages()))

    def recent(self) -> Iterator[tuple[G, Action, G]]:
        """(before, action, after), newest first, as far back as the last fix."""
        for step in self.host.match.history() if self.host.match else ():
            if not step.previous or step.action.verb == FIX:
                return
            before, after = step.previous.game, step.game
            assert isinstance(before, type(self.game)) and isinstance(after, type(self.game))
            yield before, step.action, after
