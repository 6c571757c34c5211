"""The questions about a real set, which the box cannot see."""

from companion.art.canvas import MIDDLE, Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY
from companion.games.haven.rules import MINE, NO, OH_NO, OTHER, YES, Haven, steps_of
from companion.games.haven.scenes import tile_question
from companion.games.haven.screens.base import HavenScreen
from companion.games.haven.spinner import sector_speech
from companion.locales import Speech
from companion.rules.game import Action
from companion.screens.base import Host, Keys
from companion.screens.parts import CORNER, TRIO_X, ask, offer
from companion.screens.requests import Play


class Answering(HavenScreen):
    """What only the players can see."""

    buttons_below, patience = True, 15.0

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
    """What may come of the move. The scenes on the way here have shown the move and the tile being turned."""

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, game)
        spun = () if game.mapped else (sector_speech(game.spin or ""),)
        self.reminder = (*spun, tile_question(game))
        self.buttons_below = self.choices != (OTHER,)  # with that one answer, there is nothing to pick

    def prompt(self) -> Speech:
        return ()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        pictures.draw_face(canvas, game)
        if not self.buttons_below:
            pictures.draw_into_gap(canvas, 0.5)
            ask(canvas, self.prompted()[0])
            return
        if not game.at:  # for whoever is still making the move
            pictures.draw_small_move(canvas, game.pawn, steps_of(game.spin or ""))
        canvas.sprite("question16", MIDDLE if game.at else CORNER, 0)
        for button, answer in self.buttons.items():
            pictures.draw_answer(canvas, answer, game.pawn, TRIO_X[button])
        self.draw_buttons(canvas)


class Together(Answering):
    """Whether the pet that was spun stands on the dragonfly's space too."""

    def prompt(self) -> Speech:
        return (f"together.{self.game.pawn}",)

    def draw(self, canvas: Canvas) -> None:
        pictures.draw_face(canvas, self.game)
        pictures.draw_same_space(canvas, self.game.pawn)
        self.draw_buttons(canvas)
