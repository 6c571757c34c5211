"""The screens of a turn that need only one button: the spin, a dealt tile, the catch and the win."""

from companion.art.canvas import Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY, PETS
from companion.games.haven.pictures import heading
from companion.games.haven.rules import BEGIN, OH_NO, OTHER
from companion.games.haven.screens.base import HavenScreen
from companion.locales import Speech
from companion.rules.game import Action
from companion.screens.base import Effect
from companion.screens.parts import (
    ask,
    ask_small,
    draw_marks,
    draw_next,
    draw_over,
    draw_player,
    in_front,
    turn_speech,
)
from companion.screens.requests import Play


class Spin(HavenScreen):
    """With the box's tiles it shows the player's card; with real ones, what was last recorded."""

    wants = ("roll",)

    def prompt(self) -> Speech:
        turn, press = turn_speech(self.game)
        hunt = "robot.hunt" if self.game.bot else "haven.hunt"
        return (turn, hunt, press) if self.game.hunting else (turn, press)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        before, action, after = next(self.recent(), (game, Action(), game))
        if action.verb in ("tile", "together"):
            draw_player(canvas, before.colour)
            pictures.draw_recorded(canvas, action.what, after.collected[before.turn])
            draw_next(canvas, game)
            return
        if not game.bot:
            heading(canvas, game)
        ask(canvas, self.prompted()[0])
        draw_marks(canvas, game)
        if game.hunting:
            pictures.draw_hunt(canvas, self.map, game)
        elif game.bot:
            pictures.draw_robot(canvas, game)
            pictures.draw_pets(canvas, self.map, game, 40)
        elif game.deal:
            self.draw_home_card(canvas)
        else:
            draw_player(canvas, game.colour, x=18, top=28)
            pictures.draw_house(canvas, game.collected[game.turn], 64, 20)


class Reveal(HavenScreen):
    wants = ("ok",)

    def prompt(self) -> Speech:
        game, space = self.game, self.game.at or ""
        assert game.deal
        verdict, owner = game.verdict(space), game.deal[space]
        if verdict == OH_NO:
            return ("reveal.oh_no",)
        pet = f"pet.{pictures.face_of(game, space)}"
        wanted = (f"wanted.{owner}",) if verdict == OTHER and owner in game.seats.colours else ()
        if game.bot:
            return (pet, *wanted, f"robot.{verdict}", "press_ok")
        return (pet, *(wanted or (f"reveal.{verdict}",)))

    def draw(self, canvas: Canvas) -> None:
        if self.game.bot:
            pictures.draw_robots_find(canvas, self.game)
            ask(canvas, self.prompted()[0])
        else:
            self.draw_asking(canvas)
            pictures.draw_revealed(canvas, self.game)


class OhNo(HavenScreen):
    wants = ("ok",)
    lingers = True

    def prompt(self) -> Speech:
        return ("oh_no", "press_ok")

    def onward(self) -> Effect:
        return Play(BEGIN) if self.game.handed else super().onward()

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, self.game)
        pictures.draw_corners(canvas, self.map, "oh_no24")
        if self.prompted() == ("roll",):  # too large to stand beside the corners
            ask_small(canvas, "roll")
        else:
            ask(canvas, "ok")


class Catch(HavenScreen):
    wants = ("roll",)

    def prompt(self) -> Speech:
        return ("robot.catch", "press_for_bot") if self.game.bot else super().prompt()

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        self.draw_asking(canvas)
        there = [pet for pet in PETS if game.place(pet) == game.place(DRAGONFLY)] if game.mapped else []
        pets = there or [game.pawn]
        pictures.draw_together(canvas, pets, 15 + 13 * len(pets), 34)
        if len(pets) == 1:
            in_front(canvas, "net32", 72, 18, mirrored=True)


class Missed(HavenScreen):
    wants = ("ok", "roll")

    def draw(self, canvas: Canvas) -> None:
        self.draw_asking(canvas)
        pictures.draw_escape(canvas, 46)


class Over(HavenScreen):
    wants = ("roll",)

    def prompt(self) -> Speech:
        return (f"wins.{self.game.colour}", "again")

    def draw(self, canvas: Canvas) -> None:
        colour = self.game.seats.colours[self.game.turn]
        draw_over(canvas, colour, 0 if self.game.bot else self.host.wins.get(colour, 0))
