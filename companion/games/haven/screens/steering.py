"""The screens on the map: a player picks a space, or copies a robot's move."""

from companion.art.canvas import Canvas
from companion.games.haven import pictures
from companion.games.haven.board import DRAGONFLY
from companion.games.haven.map import OnMap
from companion.games.haven.map_pages import (
    ask_beside_map,
    company_on,
    draw_move,
    draw_move_to_copy,
    draw_overview,
    draw_peek,
    prey_of,
)
from companion.games.haven.pets import PLACES
from companion.games.haven.rules import PEEK, Haven
from companion.games.haven.screens.base import HavenScreen
from companion.locales import Speech
from companion.rules.game import Action
from companion.screens.base import Effect, Host, Keys
from companion.screens.parts import CORNER, in_front
from companion.screens.requests import Play


def _draw_arrows(canvas: Canvas, top: int) -> None:
    for arrow, across, down in (("up", -1, 0), ("left", -6, 9), ("right", 3, 9), ("down", -1, 18)):
        canvas.sprite(f"button_{arrow}9", CORNER + across, top + down)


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
        return ({PEEK: "haven.pick_tile", DRAGONFLY: "haven.fly"}.get(self.game.pawn, self.name),)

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
        elif game.phase == "peek":
            draw_peek(canvas, self.map, game, self.space)
        elif self._on_prey:
            pictures.draw_face(canvas, game)
            pictures.draw_arrival(canvas, game.pawn, company_on(game, self.space))
        else:
            draw_move(canvas, self.map, game, game.place(game.pawn), self.space)
            if game.deal and not game.bot and self.space in game.board.tile_spaces:  # as on the card
                canvas.sprite(f"{PLACES[game.board.kind_at(self.space)]}16", 30, 0)
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        """The hand is on the arrows until they have been used, and then on `ok`."""
        if self.game.bot or self.prompted() != self.wants or self.second_page or len(self.choices) == 1:
            ask_beside_map(canvas, self.prompted()[0])
        elif self.steered or self._on_prey:
            ask_beside_map(canvas, "ok")
            _draw_arrows(canvas, 37)
        else:
            _draw_arrows(canvas, 0)
            in_front(canvas, "hand", CORNER, 25)
            canvas.sprite("button_ok12", CORNER - 1, 52)


class Bot(HavenScreen):
    wants = ("ok",)
    must_be_seen = lingers = True

    def prompt(self) -> Speech:
        if self.game.spin == PEEK:
            return ("haven.bot_peeked",)
        return ("robot.stays", "press_ok") if self.game.origin == self.game.at else ("move_for_bot",)

    def draw(self, canvas: Canvas) -> None:
        game, at = self.game, self.game.at or ""
        if game.origin:
            draw_move_to_copy(canvas, self.map, game, game.origin, at)
        else:
            draw_peek(canvas, self.map, game, at)
        ask_beside_map(canvas, self.prompted()[0])
