"""The questions about a real set, which the box cannot see."""

from companion.art.canvas import MIDDLE, Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY
from companion.games.haven.rules import MINE, NO, OH_NO, OTHER, YES, Haven, steps_of
from companion.games.haven.screens.base import HavenScreen
from companion.locales import Speech
from companion.rules.game import Action
from companion.screens.base import Host, Keys
from companion.screens.parts import TRIO_X, arrow, offer
from companion.screens.requests import Play


class Answering(HavenScreen):
    """What only the players can see."""

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, game)
        self.options = game.options()
        self.choices = tuple(Action(option).what for option in self.options)
        places = {MINE: "left", DRAGONFLY: "left", YES: "left", OTHER: "ok", OH_NO: "right", NO: "right"}
        self.buttons = {places[answer]: answer for answer in self.choices}
        self.wants = tuple(self.buttons)

    def moves(self) -> Keys:
        return {button: Play(action) for button, action in zip(self.wants, self.options, strict=True)}

    def draw_buttons(self, canvas: Canvas) -> None:
        for button in self.wants:
            offer(canvas, button)


class Tile(Answering):
    """Above, the move and the tile to turn over, or the prey. Below, what may be done with it."""

    def prompt(self) -> Speech:
        if self.game.phase == "hunt":
            return ("haven.reached",)
        move = () if self.game.mapped else ("haven.go",)
        return (*move, "haven.found_full" if self.game.hunting else "haven.tile")

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        pictures.draw_face(canvas, game)
        if game.at:  # the move has been made, on the map
            canvas.row((f"{game.pawn}24", "lift24"), MIDDLE, 12, gap=4)
        else:
            canvas.sprite(f"{game.pawn}24", 34, 0)
            if steps := steps_of(game.spin or ""):
                pictures.draw_pips(canvas, steps, 70, 12, 4 if steps <= 4 else 5)
            else:
                pictures.draw_anywhere(canvas, 48)
            if DRAGONFLY in self.choices:
                arrow(canvas, 91, 101, 12)
                canvas.sprite("dragonfly24", 115, 0)
            else:
                canvas.sprite("lift24", 112, 0)
        hunter = game.pawn if DRAGONFLY in self.choices else None
        for button, answer in self.buttons.items():
            pictures.draw_answer(canvas, answer, TRIO_X[button], hunter)
        self.draw_buttons(canvas)


class Together(Answering):
    """Whether the pet that was spun stands on the dragonfly's space too."""

    def prompt(self) -> Speech:
        return (f"together.{self.game.pawn}",)

    def draw(self, canvas: Canvas) -> None:
        pictures.draw_face(canvas, self.game)
        pictures.draw_same_space(canvas, self.game.pawn)
        self.draw_buttons(canvas)
