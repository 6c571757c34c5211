"""What is different for a player who has only the big button."""

from functools import partial

from companion.art.canvas import Canvas
from companion.games.hush import pictures, robot, screens
from companion.games.hush.rules import Hush
from companion.screens.base import Effect, Host, Screen
from companion.screens.die import draw_landed
from companion.screens.helping import reword
from companion.screens.parts import ask, draw_player
from companion.screens.requests import Think

WORDINGS = {
    "choose": ("press_roll",),
    "hint.offer": (),
    "wolf.back_to_start": ("wolf.run_back", "press_roll"),
    "move_for_bot": ("robot.move", "press_roll"),
    "press_ok": ("press_roll",),
}


class Choose(screens.Choose):
    """Shows the move that the big button will make, once that has been worked out."""

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self._best: str | None = None
        self.interval = None if game.bot else 1

    def tick(self, seconds: float) -> Effect:
        self.interval = None
        return Think(partial(robot.best_animal, self.game), self._show_move)

    def _show_move(self, animal: str) -> None:
        self._best = animal

    def draw(self, canvas: Canvas) -> None:
        if self.cursor:  # a hint
            super().draw(canvas)
            return
        if self._best:
            pictures.draw_move(canvas, self.game, self._best)
        else:
            draw_player(canvas, self.player)
            draw_landed(canvas, self.game.roll or 1)
        ask(canvas, "roll")


def screen(host: Host, game: Hush) -> Screen:
    helped = Choose(host, game) if game.phase == "choose" else screens.SCREENS[game.phase](host, game)
    return reword(helped, WORDINGS)
