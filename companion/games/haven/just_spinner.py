"""Just the spinner, which the shelf offers for any board."""

from dataclasses import dataclass
from random import Random
from typing import Self

from companion.art.canvas import Canvas
from companion.art.faces import Face
from companion.games.haven import spinner
from companion.games.haven.rules import check_spinner, pawn_of, steps_of
from companion.games.shelf.board_dice import BoardDie, BoardDieKit
from companion.games.shelf.rules import Shelf
from companion.games.shelf.screens import RollScreen
from companion.rules.game import Action, Setup
from companion.screens.base import Host, Keys, Scene, Screen
from companion.screens.die import draw_die
from companion.screens.parts import TRIO_X, frame
from companion.screens.requests import Perform


@dataclass(frozen=True, kw_only=True)
class JustSpinner(BoardDie):
    name, opening = "spinner", "spin"

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        game = super().start(setup, deal)
        check_spinner(game.sides)
        return game


class SpinnerScreen(RollScreen):
    """`right` is for the tile that says "Oh no!"."""

    def keys(self) -> Keys:
        return {**super().keys(), "right": Perform([spinner.oh_no(None)])}

    def draw_result(self, canvas: Canvas) -> None:
        assert self.game.result
        sector, shift = str(self.game.result[0]), self.askew
        draw_die(canvas, pawn_of(sector), 20 + shift, 0, 40)
        if steps := steps_of(sector):
            draw_die(canvas, steps, 66 + shift, 0, 40)
        # Small, and fenced in with its button, or the face would be taken for news.
        frame(canvas, 78, 43, 39, 21)
        canvas.sprite("oh_no16", 90, 45)
        canvas.sprite("button_right12", TRIO_X["right"], 48)


class JustSpinnerKit(BoardDieKit):
    rules, game, sprites = JustSpinner, "haven", ("spinner32", "dragonfly32")

    def screen(self, host: Host, game: Shelf) -> Screen:
        return SpinnerScreen(host, game, dict.fromkeys(game.result or (), Face()))  # it draws its own

    def scenes(self, host: Host, before: Shelf, action: Action, after: Shelf) -> list[Scene]:
        return spinner.spinning([str(side) for side in after.sides], action.what, None)
