"""All that a race needs on the box: its moves shown and counted, its fixes, its laying and its board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil, sqrt
from typing import Any, NamedTuple

from companion.art import tunes
from companion.art.canvas import MIDDLE, Canvas
from companion.art.faces import spoken_number
from companion.locales import Speech, Word
from companion.rules.game import COLOURS, Action, Side
from companion.rules.race import Race
from companion.screens import die, parts
from companion.screens.asking import Item, Pick, Show
from companion.screens.base import Host, Scene, Screen, still
from companion.screens.dialogue import Question
from companion.screens.hops import Hops
from companion.screens.kit import Fix, Kit
from companion.screens.pages import Page
from companion.screens.play import PlayScreen
from companion.screens.tabletop import Cell, Piece, Tabletop


class Leap(NamedTuple):
    sprite: str  # at most 32 by 32
    speech: Speech = ()  # before the number of the space that it leads to


class RaceKit(Kit[Race]):
    most_players = len(COLOURS)
    up, down = Leap("arrow_up16"), Leap("arrow_down16")

    def screen(self, host: Host, game: Race) -> Screen:
        return RaceScreen(host, game, self)

    def scenes(self, host: Host, before: Race, action: Action, after: Race) -> list[Scene]:
        colour, landing = before.colour, before.landing(action.what)
        hops = Hops(colour, f"shape_{colour}16", range(before.places[before.turn], landing + 1))
        scenes = [*die.rolling(before.die, _side(before, action), colour), *hops.counted()]
        for page in self.move_pages(before, action):
            shown = Scene(parts.MOVING_SECONDS, still(page.paint), colour, tunes.LANDED, page.speech)
            scenes.append(replace(shown, locks=False, paced=False))
        return scenes

    def move_pages(self, before: Race, action: Action) -> list[Page]:
        """Where the roll takes the piece and then, if it leaps, where to."""
        origin, landing = before.places[before.turn], before.landing(action.what)

        def draw_roll(canvas: Canvas) -> None:
            _draw_move(canvas, before.colour, origin, landing)
            die.draw_die(canvas, _side(before, action), 58, 2, 26)

        def draw_leap(canvas: Canvas) -> None:
            _draw_move(canvas, before.colour, landing, end)
            canvas.row([leap.sprite], 58, 16)

        end = before.leaps.get(landing, landing)
        leap = self.up if end > landing else self.down
        rolled = Page(draw_roll, before.colour, ("race.to", spoken_number(landing)))
        leapt = Page(draw_leap, before.colour, (*leap.speech, spoken_number(end)))
        return [rolled] if end == landing else [rolled, leapt]

    def laying(self, host: Host, game: Race, whole: bool) -> list[Question]:
        return [Show(host, "setup.pieces", page.paint, page.player) for page in _places_pages(game)]

    def fixes(self, host: Host, game: Race) -> list[Fix]:
        def fix(seat: int, colour: str) -> Fix:
            face = (f"shape_{colour}32",)
            ask = partial(ask_place, host, f"{seat}", colour, [face] * (game.home + 1), game.places[seat])
            return Item(ask, f"colour.{colour}", face, player=colour)

        return [fix(seat, colour) for seat, colour in enumerate(game.seats.colours)]

    def picture_of_fix(self, game: Race, what: str, words: Sequence[str]) -> Item[None]:
        colour = game.seats.colours[int(words[0])]
        return Item(None, "space.number", (f"shape_{colour}32",), {"number": words[1]}, colour)

    def tabletop(self, game: Race) -> Tabletop:
        """To and fro, from the bottom left."""
        columns = ceil(sqrt(game.home))
        rows = game.home // columns + 1

        def grid_of(place: int) -> tuple[int, int]:
            row, along = divmod(place, columns)
            return columns - 1 - along if row % 2 else along, rows - 1 - row

        def cell(place: int) -> Cell:
            end = game.leaps.get(place, place)
            sprite = None if end == place else (self.up if end > place else self.down).sprite
            return Cell(*grid_of(place), sprite, str(place), picks={"menu.where": str(place)})

        seats = zip(game.seats.colours, game.places, strict=True)
        pieces = [Piece(colour, *grid_of(place), f"shape_{colour}32", colour) for colour, place in seats]
        return Tabletop(columns, rows, [cell(place) for place in range(game.home + 1)], pieces)

    def words(self, house_rules: Mapping[str, Any]) -> list[str]:
        numbers = map(spoken_number, range(self.rules.home + 1))
        return [str(number) for number in numbers if isinstance(number, Word)]


class RaceScreen(PlayScreen[Race]):
    """The last move stays beside whoever is next."""

    wants = ("roll",)

    def __init__(self, host: Host, game: Race, kit: RaceKit) -> None:
        super().__init__(host, game)
        self.speech = (
            parts.turn_speech(game) if game.winner is None else parts.over_speech(f"wins.{game.colour}")
        )
        last = islice(self.recent(), 1)
        self._last_move = [page for before, action, _ in last for page in kit.move_pages(before, action)]

    def pages(self) -> list[Page]:
        return [*self._last_move, *_places_pages(self.game)]

    def draw(self, canvas: Canvas) -> None:
        if self.player and self.game.winner is not None:
            parts.draw_over(canvas, self.player, self.host.wins.get(self.player, 0))
        elif self._last_move:
            self._last_move[-1].paint(canvas)
            parts.draw_next(canvas, self.game)
        else:
            parts.header(canvas, self.player)
            parts.draw_turn(canvas, self.game)


def ask_place(host: Host, piece: str, colour: str, pictures: Sequence[tuple[str, ...]], now: int) -> Pick:
    """Answers "fix place PIECE N". There is a picture for each place, from the start to home."""
    labels = {0: "space.start", len(pictures) - 1: "space.home"}
    items = [
        Item(f"fix place {piece} {n}", labels.get(n, "space.number"), picture, {"number": n}, colour, str(n))
        for n, picture in enumerate(pictures)
    ]
    return Pick(host, "menu.where", items, now, wraps=False)


def _side(game: Race, action: Action) -> Side:
    return game.die[game.faces.index(action)]


def _draw_move(canvas: Canvas, colour: str | None, origin: int, to: int) -> None:
    """It leaves the top middle free, for what made the move; 84 columns wide."""
    parts.draw_player(canvas, colour)
    canvas.write(str(origin), 9, 44)
    parts.arrow(canvas, 21, 33, 50)
    canvas.write(str(to), 59, 35, scale=2)


def _places_pages(game: Race) -> list[Page]:
    def draw(colour: str, place: int, canvas: Canvas) -> None:
        parts.header(canvas, colour)
        parts.draw_player(canvas, colour, x=28, top=24)
        parts.frame(canvas, MIDDLE - 8, 22, 60, 36)
        canvas.write(str(place), MIDDLE + 22, 28, scale=2)

    seats = zip(game.seats.colours, game.places, strict=True)
    return [Page(partial(draw, colour, place), colour, (spoken_number(place),)) for colour, place in seats]
