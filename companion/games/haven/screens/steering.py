"""The screens on the map: a player picks a space, or copies a robot's move."""

from companion.art.canvas import Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY
from companion.games.haven.map import OnMap
from companion.games.haven.map_pages import (
    ask_beside_map,
    draw_arrows,
    draw_move,
    draw_overview,
    draw_peek,
    draw_steering,
    prey_of,
)
from companion.games.haven.rules import PEEK, Haven
from companion.games.haven.screens.base import HavenScreen
from companion.locales import Instruction, Speech
from companion.rules.game import Action
from companion.screens.base import Effect, Host, Keys
from companion.screens.parts import ask, draw_player
from companion.screens.requests import Play


class MapScreen(OnMap, HavenScreen):
    """Picks a space. The arrows need `down`, so here `roll` turns to the second page and back."""

    wants = ("ok",)

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, game)
        options = game.options()
        glimpse = host.match.glimpse if host.match and game.phase == "peek" else None
        if glimpse in options:  # this spin has had its peek, before "Go back"
            options = (str(glimpse),)
        self.choices = tuple(Action(option).what for option in options)
        self.point_at(0 if game.phase == "peek" else self.choices.index(game.place(game.pawn)))
        self.second_page = self.steered = False

    def prompt(self) -> Speech:
        if self.game.bot:
            return ()
        if self.game.pawn == PEEK:
            return (Instruction("haven.pick_tile"),)
        return (Instruction("haven.fly" if self.game.pawn == DRAGONFLY else self.name, lesson="steering"),)

    def moves(self) -> Keys:
        return {**self.arrows(), "ok": Play(f"{self.game.phase} {self.space}"), "roll": self._turn_page}

    def keys(self) -> Keys:
        """`down` is an arrow here, even where it leads nowhere."""
        return {button: effect for button, effect in super().keys().items() if effect != self.look}

    def point_at(self, at: int) -> Effect:
        self.second_page, self.steered = False, True
        return super().point_at(at)

    def _turn_page(self) -> None:
        self.second_page = not self.second_page

    @property
    def _on_prey(self) -> bool:
        return prey_of(self.game) == self.space

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        if self.second_page:
            draw_overview(canvas, self.map, game)
            self.map.cursor(canvas, self.space, "tile" if game.phase == "peek" else game.pawn)
        elif self._on_prey:
            pictures.draw_face(canvas, game)
            pictures.draw_arrival(canvas, game.pawn)
        else:
            draw = draw_peek if game.phase == "peek" else draw_steering
            draw(canvas, self.map, game, self.space)
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        """The hand is on the arrows until they have been used, and then on `ok`."""
        is_close_up = not self.second_page and not self._on_prey
        by_hand = not self.game.bot and self.prompted() == self.wants
        may_steer = is_close_up and by_hand and len(self.choices) > 1
        should_steer = may_steer and not self.steered and self.game.phase == "move"  # a peek may be anywhere
        if may_steer:
            draw_arrows(canvas, pressed=should_steer)
        if not should_steer:
            ask_beside_map(canvas, self.prompted()[0])


class Bot(HavenScreen):
    wants = ("ok",)
    must_be_seen = lingers = True

    def prompt(self) -> Speech:
        if self.game.spin == PEEK:
            return (Instruction("haven.bot_peeked"),)
        if self.game.origin == self.game.at:
            return (Instruction("robot.stays", lesson="move_for_bot"), Instruction("press_ok"))
        return (Instruction("move_for_bot"),)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        if game.origin:
            draw_move(canvas, self.map, game, game.origin, game.at or "")
            ask_beside_map(canvas, self.prompted()[0])
        else:
            draw_player(canvas, game.colour, game.bot, top=16)
            pictures.draw_glass(canvas, "tile24", 70, 30, 21)
            ask(canvas, self.prompted()[0])
