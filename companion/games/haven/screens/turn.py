"""The screens of a turn that need only one button: the spin, a dealt tile, the catch and the win."""

from companion.art.canvas import Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY, PETS
from companion.games.haven.rules import BEGIN, OH_NO, OTHER, Haven
from companion.games.haven.scenes import hunt_speech
from companion.games.haven.screens.base import HavenScreen
from companion.locales import Instruction, Speech
from companion.screens.base import Effect, Host
from companion.screens.parts import (
    ask,
    ask_small,
    draw_over,
    draw_thrower,
    over_speech,
    turn_speech,
)
from companion.screens.requests import Play


class Spin(HavenScreen):
    """Beside the player is what they are after: the dragonfly, or just a spin."""

    wants = ("roll",)

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, game)
        turn, press = turn_speech(game)
        self.speech = (turn, press) if game.begins_turn else (press,)  # or a robot spins again
        self.reminder = (turn, hunt_speech(game), press) if game.hunting else (turn, press)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        draw_thrower(canvas, game)
        if game.hunting:
            pictures.draw_chase(canvas)
        else:
            pictures.draw_spinner(canvas, 66, 40)


class Reveal(HavenScreen):
    wants = ("ok",)

    def prompt(self) -> Speech:
        game, space = self.game, self.game.at or ""
        assert game.deal
        verdict, owner = game.verdict(space), game.deal[space]
        if verdict == OH_NO:
            return (Instruction("reveal.oh_no", lesson="press_ok"),)
        pet, press = f"pet.{pictures.face_of(game, space)}", Instruction("press_ok")
        if verdict == OTHER and owner in game.seats.colours:
            return (pet, f"wanted.{owner}", press)
        if game.bot:
            return (pet, Instruction(f"robot.{verdict}", lesson="press_ok"), press)
        if verdict == OTHER:
            return (pet, "reveal.other", press)
        return (pet, Instruction("reveal.mine", lesson="press_ok"))

    def draw(self, canvas: Canvas) -> None:
        self.draw_asking(canvas)
        pictures.draw_revealed(canvas, self.game)


class OhNo(HavenScreen):
    wants = ("ok",)
    lingers, patience = True, 20.0

    def prompt(self) -> Speech:
        return (Instruction("haven.corners"), Instruction("press_ok"))

    def onward(self) -> Effect:
        return Play(BEGIN) if self.game.handed else super().onward()

    def draw(self, canvas: Canvas) -> None:
        pictures.draw_corners(canvas, self.map)
        if self.prompted() == ("roll",):  # too large to stand beside the corners
            ask_small(canvas, "roll")
        else:
            ask(canvas, "ok")


class Catch(HavenScreen):
    wants = ("roll",)

    def prompt(self) -> Speech:
        if self.game.bot:
            return ("answer.dragonfly", Instruction("robot.catch"), Instruction("press_for_bot"))
        return ("answer.dragonfly", *super().prompt())

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        self.draw_asking(canvas)
        there = [pet for pet in PETS if game.place(pet) == game.place(DRAGONFLY)] if game.mapped else []
        pictures.draw_about_to_catch(canvas, there or [game.pawn])


class Missed(HavenScreen):
    wants = ("ok", "roll")

    def prompt(self) -> Speech:
        return (self.name, Instruction("press_ok"))

    def draw(self, canvas: Canvas) -> None:
        self.draw_asking(canvas)
        pictures.draw_escape(canvas, 46)


class Over(HavenScreen):
    wants = ("roll",)
    reminder = (Instruction("again"),)

    def prompt(self) -> Speech:
        return over_speech(f"wins.{self.game.colour}")

    def draw(self, canvas: Canvas) -> None:
        colour = self.game.seats.colours[self.game.turn]
        draw_over(canvas, colour, 0 if self.game.bot else self.host.wins.get(colour, 0))
