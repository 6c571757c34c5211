"""What all of Hideaway Haven's screens have: the map, the heading and the pages behind `down`."""

from functools import partial

from companion.art.canvas import Canvas, Painter
from companion.games.haven import pictures
from companion.games.haven.map import Map
from companion.games.haven.map_pages import draw_move, draw_overview
from companion.games.haven.pictures import heading
from companion.games.haven.rules import Haven
from companion.locales import Instruction, Speech
from companion.screens.base import Host
from companion.screens.pages import Page
from companion.screens.parts import ask
from companion.screens.play import PlayScreen


def map_of(host: Host, game: Haven) -> Map:
    return Map(game.board, host.preferences.get("map_turn", 0))


class HavenScreen(PlayScreen[Haven]):
    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, game)
        self.map = map_of(host, game)
        self.speech = self.prompt()

    def prompt(self) -> Speech:
        return (Instruction(self.name),)

    def draw_asking(self, canvas: Canvas) -> None:
        heading(canvas, self.game)
        ask(canvas, self.prompted()[0])

    def pages(self) -> list[Page]:
        game = self.game
        paints: list[Painter] = [partial(pictures.draw_counts, game=game)]
        if game.deal:
            paints.insert(0, self._draw_card_page)
        if game.mapped:
            paints.insert(0, partial(draw_overview, map=self.map, game=game))
        pages = [Page(paint, game.colour) for paint in paints]
        for before, action, _ in self.recent():
            if action.verb == "move":
                origin = before.place(before.pawn)
                paint = partial(draw_move, map=self.map, game=before, origin=origin, at=action.what)
                return [Page(paint, before.colour), *pages]
            if not game.mapped:
                break
        return pages

    def draw_home_card(self, canvas: Canvas) -> None:
        game = self.game
        pictures.draw_home_card(canvas, self.map, game.seats.colours[game.turn], game.kinds_found(game.turn))

    def _draw_card_page(self, canvas: Canvas) -> None:
        heading(canvas, self.game)
        self.draw_home_card(canvas)
