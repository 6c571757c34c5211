"""How a game of Hideaway Haven gets its set-up: from the buttons or the console."""

from collections.abc import Mapping
from functools import partial

from companion.art.canvas import Canvas
from companion.games.haven import board as haven_board
from companion.games.haven import rules as haven
from companion.games.haven.map import Map
from companion.games.haven.pets import PLACES, pet_of
from companion.games.haven.pictures import draw_home_card
from companion.games.haven.scenes import draw_start, lay_tiles
from companion.games.haven.settings import SPINNER, draw_spinner
from companion.rules.game import Setup
from companion.screens import seats
from companion.screens.asking import Item, Pick, Show, titled
from companion.screens.base import Host
from companion.screens.dialogue import Dialogue
from companion.screens.parts import header


def quick_setup(host: Host, options: Mapping[str, str]) -> Setup:
    tiles = seats.option_from(options, "tiles", ("table", "box"))
    mapped = seats.option_from(options, "map", ("yes", "no")) == "yes"
    players = seats.seats_from(options, haven.MOST_PLAYERS)
    return {**host.house_rules["haven"], **players, "tiles": tiles, "map": mapped}


def ask_setup(host: Host) -> Dialogue[Setup]:
    house_rules = dict(host.house_rules["haven"])
    map = Map(haven_board.read_board(house_rules["board"]), host.preferences["map_turn"])
    ways = [
        Item(("table", False), "tiles.no_map", ("table32", "spinner32")),
        Item(("table", True), "tiles.table", ("table32", "turn_map32")),
        Item(("box", True), "tiles.box", ("box32",)),
    ]
    tiles, mapped = yield Pick(host, "setup.tiles", ways)
    players = yield from seats.ask_players(host, haven.MOST_PLAYERS, robots=tiles == "box")
    if not host.last("haven"):
        preview = partial(draw_spinner, spinner=house_rules["spinner"])
        yield from SPINNER.confirm(host, preview, Item(True, "spinner.change", ("spinner32", "my_set32")))
    if tiles == "table":
        yield Show(host, "setup.lay_tiles", lay_tiles)
        yield Show(
            host, "setup.cards", titled("setup.cards", ("card32", "arrow_right16", "child32"), "one_each")
        )
    else:
        for colour in players["colours"]:
            yield _show_card(host, map, colour)
    yield Show(host, "setup.corners", partial(draw_start, map=map), subject=map)
    first = yield seats.ask_first(host, "setup.pets", players["colours"], "paw32")
    return {**house_rules, **players, "tiles": tiles, "map": mapped, "first": first}


def _show_card(host: Host, map: Map, colour: str) -> Show:
    def paint(canvas: Canvas) -> None:
        header(canvas, colour)
        draw_home_card(canvas, map, colour, ())
        canvas.sprite("keep32", 112, 28)

    card = Show(host, "setup.card", paint, colour, subject=map)
    card.speech = ("setup.shape", "setup.card", *(f"pet.{pet_of(kind, colour)}" for kind in PLACES))
    return card
