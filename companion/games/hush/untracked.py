"""Just the die and the wolf, which the shelf offers for any board."""

from dataclasses import dataclass
from random import Random
from typing import Self

from companion.art.canvas import MIDDLE, Canvas
from companion.art.faces import Face
from companion.games.hush import wolf
from companion.games.hush.rules import EYE, check_die
from companion.games.shelf.lending import Lent, LentKit
from companion.games.shelf.scenes import scenes
from companion.games.shelf.screens import RollScreen
from companion.rules.game import Action, Setup, Side
from companion.screens.base import Host, Scene, Screen
from companion.screens.parts import ask


@dataclass(frozen=True, kw_only=True)
class JustDie(Lent):
    name, opening, lender = "die", "roll", "hush"

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        check_die(setup["die"])
        return super().start(setup, deal)


class WolfScreen(RollScreen):
    eyes = True

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite("wolf_left", 48, 0)
        canvas.text("who_did_not_hide", MIDDLE, 48)
        ask(canvas, "roll")


class JustDieKit(LentKit):
    rules = JustDie

    def screen(self, host: Host, game: Lent) -> Screen:
        return (WolfScreen if game.result == (EYE,) else RollScreen)(host, game, _faces(game))

    def scenes(self, host: Host, before: Lent, action: Action, after: Lent) -> list[Scene]:
        tumble, *landing = scenes(before, after, _faces(after), host.preferences["flashing"])
        take = host.match.rolls if host.match else 0
        return [tumble, *(wolf.waking(None, take) if after.result == (EYE,) else landing)]


def _faces(game: Lent) -> dict[Side, Face]:
    return {side: Face.of(side) for side in (*game.sides, *(game.result or ()))}
