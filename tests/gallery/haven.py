"""Hideaway Haven's screens."""

from dataclasses import replace

from companion.kits import KITS
from companion.screens.requests import Prefer, Start
from companion.settings import read_settings
from tests.companion.games.tables import LARGEST_BOARD, haven_setup

STRIP = ("answer 2.8s", "answer 5.2s", "answer", "oh no", "cursor", "reveal mine")
BIG_HOUSE = f'''
[haven]
spinner = ["dog 9", "cat 1", "ferret 2", "peek", "dog 3", "cat 4", "ferret 5", "dragonfly",
           "dog 6", "cat 7", "ferret 8", "peek"]
board = """
{LARGEST_BOARD}
"""
'''


def setting_up(tour):
    table = tour.table
    table.pick("haven")
    tour.browse("tiles", "no_map")
    table.pick("6")
    tour.browse("haven spinner", "change")
    tour.shot("setup sectors")
    for sector in ("dog 2", "cat 2", "ferret 2", "dog 4", "cat 4", "ferret 4"):
        table.go_to(sector)
        table.press("down")
    tour.film("setup no pet", "ok")
    table.press("undo", "undo")
    table.pick("same")
    while table.screen != "setup.pets":
        tour.shot(table.screen)
        table.press("ok")
    tour.film("most pets", "right")
    table.press("ok")
    table.menu("games", "haven", "new", "box", "same")
    while table.screen == "setup.card":
        tour.shot(f"haven card {table.state['lights']['player']}")
        table.press("ok")


def haven_no_map(tour):
    table = tour.table
    table.start("haven players=2 map=no", ["dog 4", "dragonfly", "peek", "cat 2"], ["pets 0 1"])
    tour.shot("haven spin")
    tour.film("haven answer", "roll", 0.3, 1.8, 2.8, 5.2, 6.0)
    tour.film("haven kept", "left", 0.3, 1.2)
    tour.film("haven undo kept", "undo", 0.5)
    table.press("left")
    tour.film("haven answer dragonfly", "roll")
    tour.film("haven left", "ok", 0.5)
    tour.film("haven peek", "roll")
    table.press("roll")
    tour.film("haven oh no", "right", 0.5)
    table.press("ok")
    table.start(
        "haven players=2 map=no", ["dog 2", "ferret 2", "dog 2", "peek", "cat 2", "cat 4"], ["pets 0 4"]
    )
    tour.shot("haven hunting")
    tour.film("haven hunt", "roll")
    tour.film("haven catch", "left")
    tour.film("haven together", "roll")
    tour.film("haven apart", "right")
    table.fix("turn 0")
    table.press("roll", "left")
    tour.film("haven missed", "roll")
    table.press("ok")
    table.fix("turn 0")
    table.press("roll", "left")
    tour.film("haven over", "roll", 3.2)
    tour.film("haven again", "roll", 1, 5.5)


def haven_table(tour):
    table = tour.table
    table.start("haven players=6", ["dog 4", "dragonfly"])
    tour.film("haven move", "roll")
    table.go_to("c2")
    tour.shot("haven cursor")
    tour.film("haven tile", "ok", 0.3)
    table.press("left")
    tour.film("haven undo tile", "undo", 0.5)
    table.press("left")
    tour.film("haven fly", "roll")
    table.go_to("c2")
    tour.film("haven flight", "ok", 0.5)
    table.press("down")
    tour.page_through("haven look", "down")
    table.start("haven players=2", ["cat 2"], ["pets 0 4", "pawn dragonfly e2", "pawn dog e2"])
    tour.film("haven chase", "roll")
    table.go_to("e2")
    tour.shot("haven reached")
    tour.film("haven second page", "roll")
    tour.film("haven catch with two", "ok")


def haven_menu(tour):
    table = tour.table
    table.start("haven players=2", ["dog 2"])
    table.press("roll")
    table.menu("turn_map")
    tour.film("turn map", "right")
    table.menu("fix")
    tour.browse("haven fix", "tiles")
    tour.film("fix tile whose", "ok")
    tour.browse("fix tile")
    table.press("undo")
    tour.shot("fix tile")
    table.press("undo")
    table.pick("red_pets")
    tour.film("fix count", "right")
    table.menu("games", "haven", "continue")
    tour.page_through("continue", "ok")
    tour.shot("continue pets")
    table.press("ok")
    table.menu("no_map")
    tour.shot("drop the map")
    table.menu("my_set", "haven_spinner")
    tour.film("my spinner", "left")
    table.menu("my_set", "haven_board", "6", "6")
    tour.film("my board", "down")
    tour.film("my board corner", "ok")
    table.press("ok", "up", "right", "up")
    tour.film("my board area", "ok")
    table.menu("my_set", "haven_board", "8", "6")
    for row in "123456":
        table.go_to(f"g{row}")
        table.press("up")
    tour.film("my board cut", "ok")
    table.press("roll")


def haven_box(tour):
    table = tour.table

    def fly_to(tile):
        table.force("dragonfly")
        table.press("roll")
        game = table.match.game
        table.pick(next(space for space in sorted(game.covered) if game.deal[space] == tile))

    table.start("haven players=2 tiles=box")
    fly_to("red")
    tour.shot("haven reveal mine")
    tour.film("haven collect", "ok", 0.3)
    fly_to("red")
    tour.shot("haven reveal other")
    table.press("ok", "down", "down", "down")
    tour.shot("haven card with a pet")
    table.press("ok")
    fly_to("oh_no")
    tour.shot("haven reveal oh no")
    table.start("haven players=2 tiles=box", ["peek"])
    tour.film("haven pick a tile", "roll")
    tour.film("haven secret", "ok")
    table.pins.press("ok")
    table.wait(1.1)
    tour.shot("haven secret held")
    table.pins.release("ok")
    table.start("haven players=2 tiles=box bots=0:hard", ["peek", "cat 4"])
    tour.shot("haven bot spins")
    tour.film("haven bot peeks", "roll")
    table.press("ok")
    tour.film("haven bot moves", "roll")
    tour.film("haven bot reveals", "ok")


def one_button(tour):
    table = tour.table
    table.do(Prefer("family.red.help", "one_button"))
    table.do(Start("haven", haven_setup(map=False)))
    table.force("cat 4")
    table.press("roll")
    table.wait(9)
    tour.shot("haven one button")
    table.do(Prefer("family.red.help", "none"))


def big_house(tour):
    table = tour.table
    (table.folder / "big.toml").write_text(BIG_HOUSE)
    table.restart(replace(read_settings(KITS, table.folder / "big.toml"), given=table.settings.given))
    table.start("haven players=6", ["dog 9"])
    tour.film("big board", "roll", 1.8)


PARTS = (setting_up, haven_no_map, haven_table, haven_menu, haven_box, one_button, big_house)
ANIMATED = (haven_no_map, haven_table, haven_box)  # measured for flashes
KEPT = (  # as golden pictures
    *("setup.corners", "haven answer", "haven kept 1.2s", "haven oh no"),
    *("haven hunt", "haven cursor", "haven look 2", "haven card with a pet"),
    *("haven reveal mine", "haven secret held", "haven bot moves", "my board"),
)
