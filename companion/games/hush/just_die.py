"""Just the die and the wolf, which the shelf offers for any board."""

from dataclasses import dataclass
from random import Random
from typing import Self

from companion.art.canvas import MIDDLE, Canvas
from companion.art.faces import Face
from companion.games.hush import lines, wolf
from companion.games.hush.rules import EYE, check_die
from companion.games.shelf.board_dice import BoardDie, BoardDieKit
from companion.games.shelf.rules import Shelf
from companion.games.shelf.screens import RollScreen
from companion.rules.game import Action, Setup, Side
from companion.screens.base import Host, Scene, Screen
from companion.screens.parts import ask


@dataclass(frozen=True, kw_only=True)
class JustDie(BoardDie):
    name, opening = "die", "roll"

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        game = super().start(setup, deal)
        check_die(game.sides)
        return game


class WolfScreen(RollScreen):
    eyes = True

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("wolf_left", 48, 0)
        canvas.text("who_did_not_hide", MIDDLE, 48)
        ask(canvas, "roll")


class JustDieKit(BoardDieKit):
    rules, game, sprites = JustDie, "hush", ("die32", "wolf32")

    def faces(self, host: Host, game: Shelf) -> dict[Side, Face]:
        return {side: Face.of(side) for side in (*game.sides, *(game.result or ()))}

    def screen(self, host: Host, game: Shelf) -> Screen:
        if game.result == (EYE,):
            return WolfScreen(host, game, self.faces(host, game))
        return super().screen(host, game)

    def scenes(self, host: Host, before: Shelf, action: Action, after: Shelf) -> list[Scene]:
        tumble, *landing = super().scenes(host, before, action, after)
        if host.match and after.result == (EYE,):
            return [tumble, *wolf.waking(None, lines.visit(host.match))]
        return [tumble, *landing]
