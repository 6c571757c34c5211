"""Hush 'N Rush's screens."""

from dataclasses import replace

from companion.games.hush import ANIMALS
from companion.kits import KITS
from companion.screens.asking import Pick
from companion.screens.dialogue import Ask, in_turn
from companion.screens.requests import Prefer, Start
from companion.settings import read_settings
from tests.table import PATH

STRIP = ("roll", "choose", "hop 1.3s", "hop 3.5s", "wolf 3.4s", "wolf")
BIG_HOUSE = """
[hush]
die = [1, 4, 5, 6, "eye"]
open_spaces = [2, 5, 8, 11]
path = ["stump", "rabbit", "hedgehog", "snake", "stump", "hedgehog", "snake", "rabbit"]
"""


def hush_setup(tour):
    table = tour.table
    tour.browse("game", "hush")
    tour.browse("hush players", "robot")
    tour.shot("who plays the robot")
    table.press("undo")
    table.pick("choose")
    tour.browse("colour", "yellow")
    tour.browse("who", "child")
    table.pick("red", "child")
    tour.browse("third colour", "enough")
    tour.browse("hush die", "other")
    tour.browse("hush sides")
    table.press(*["up"] * 12, "ok", "undo", "undo")
    tour.browse("hush large die", "other")
    table.go_to("eye")
    table.press(*["down"] * 12, "ok")
    tour.browse("path", "enter")
    tour.browse("hideaway")
    table.press("undo")
    table.pick("shuffle")
    tour.page_through("part", "ok")
    tour.browse("rules", "usual")
    tour.browse("forest", "yellow")


def hush_my_set(tour):
    table = tour.table
    die, parts = KITS["hush"].my_set(table.box.director.host())
    table.do(Ask(lambda host: in_turn([Pick(host, "menu.what", [die, parts])])))
    tour.browse("hush set")
    table.do(die.value)
    table.press("down", "right", "down", "down", "right", "down", "down", "ok")
    tour.shot("hush no number")
    table.do(parts.value)
    table.press("ok")
    tour.browse("hush part")
    table.press("roll")


def hush_play(tour):
    table = tour.table
    table.start("hush players=4", [3, 2], ["turn 3", "place 3 rabbit 1", "place 3 snake 7"])
    tour.shot("hush roll")
    table.wait(3)
    tour.film("hush pointer", "ok", 0.2)
    table.wait(3)
    tour.film("hush choose", "roll", 0.5, 1.2)
    tour.film("hush choose pointer", "roll", 0.2)
    table.wait(2)
    tour.film("hush hint", "up")
    tour.film("hush hop", "left", 0.3, 1.3, 3.5)
    tour.film("hush undo", "undo", 0.4, 2.0)
    tour.film("hush home", "right", 2.4)
    table.press("down")
    tour.page_through("hush look", "down")
    table.start("hush players=2", ["eye"] * 3)
    tour.film("hush nobody", "roll", 2.0)
    table.press("ok")
    table.fix("place 0 hedgehog 3")
    tour.film("hush all hid", "roll", 6.5)
    table.press("ok")
    table.fix("place 1 rabbit 3")
    tour.film("hush wolf", "roll", 1.2, 1.8, 2.4, 3.4, 4.7, 5.4)
    table.hold("up")
    tour.browse("hush mistake where")
    table.press("undo")
    tour.shot("hush mistake which")
    table.start(
        "hush players=2 bots=0:hard", [3], ["place 0 snake 7", "place 0 rabbit 9", "place 0 hedgehog 9"]
    )
    tour.shot("hush bot's turn")
    tour.film("hush bot", "roll")
    tour.film("hush over", "ok", 0.3)


def hush_rarer(tour):
    table = tour.table
    exposed = [f"place 3 {animal} {3 if animal == 'snake' else 4}" for animal in ANIMALS]
    for count in (2, 3):
        table.start("hush players=4", ["eye"], exposed[:count])
        tour.film(f"hush {count} seen", "roll")
    table.start("hush players=4 fast=yes bots=3:easy", [2], ["out 1", "out 2"])
    table.press("roll", "ok")
    tour.shot("hush two sit out")
    near_home = ["place 0 rabbit 9", "place 0 snake 8", "place 0 hedgehog 7"]
    table.start("hush players=2 exact_home=yes", [3, 2], near_home)
    tour.film("hush stuck", "roll")
    table.press("ok")
    table.fix("turn 0")
    tour.film("hush exact", "roll")
    for needs, name in (("marks", "marks"), ("one_button", "one button")):
        table.do(Prefer("family.red.help", needs))
        table.do(Start("hush", {"colours": ["red", "blue"], "die": [2], "path": PATH.split(",")}))
        table.fix("place 0 snake 7")
        tour.film(f"hush {name}", "roll")
    table.do(Prefer("family.red.help", "none"))


def hush_together(tour):
    table = tour.table
    five_home = [f"place {seat} {animal} 9" for seat in (0, 1) for animal in ANIMALS][1:]
    table.start("hush players=4 together=yes", [1], [*five_home, "place 0 hedgehog 8"])
    table.press("down")
    tour.shot("hush together")
    table.press("ok")
    table.menu("fast")
    tour.shot("hurry")
    table.hold("ok")
    table.menu()
    table.go_to("unhurry")
    tour.shot("unhurry")
    table.press("ok")
    table.press("roll")
    tour.film("hush team wins", "left", 5.5)
    table.do(Start("hush", {**table.match.setup, "wolf_steps": 1}))
    table.fix("place 0 snake 2")
    table.force("eye")
    table.press("roll")
    tour.film("hush wolf wins", "ok")


def big_house(tour):
    table = tour.table
    (table.folder / "big.toml").write_text(BIG_HOUSE)
    table.restart(replace(read_settings(KITS, table.folder / "big.toml"), given=table.settings.given))
    table.menu("games", "hush", "new", "2")
    tour.shot("path usual")
    table.command("new hush players=2")
    table.force(6)
    tour.film("long path", "roll", 1.2)
    tour.film("long hop", "left", 1.3)


PARTS = (hush_setup, hush_my_set, hush_play, hush_rarer, hush_together, big_house)
ANIMATED = (hush_play,)  # measured for flashes
KEPT = (  # as golden pictures
    *("hush players 2", "hush sides eye", "part 1", "hush roll"),
    *("hush choose", "hush hint", "hush hop 1.3s", "hush hop 3.5s"),
    *("hush wolf 3.4s", "hush wolf", "hush bot", "hush one button"),
    *("hush over",),
)
