"""An open dialogue follows the settings, whatever is changed in the menu meanwhile."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from companion.screens.requests import Prefer

PARTS = [["stump", "stump"]] * 4
SHELF = 'language = "en"\n[shelf.sweets]\ndeck = { red = 2 }'


def in_the_menu(table, key, value):
    """Changes a setting while the dialogue lies under the menu."""
    table.menu()
    table.do(Prefer(key, value))
    table.press("roll")


def own_items(table):
    return table.box.director.host().house_rules["shelf"]


def test_a_second_new_die_does_not_overwrite_the_first(table):
    table.menu("my_set", "shelf", "die")
    table.press("up", "ok", "ok", "undo")
    assert table.screen == "menu.my_set" and "my_die_1" in table.state["choices"]
    table.pick("shelf", "die")
    table.press("up", "up", "ok", "ok")
    assert {name: item["die"] for name, item in own_items(table).items()} == {
        "My die 1": [1],
        "My die 2": [1, 1],
    }


def test_parts_changed_during_a_set_up_are_used_after_undo(table):
    table.pick("hush", "2", "same")
    in_the_menu(table, "hush.parts", PARTS)
    table.press("undo", *["ok"] * 6)
    assert table.game["path"] == ["stump"] * 8


def test_a_spinner_changed_during_a_set_up_is_used_after_undo(table):
    table.pick("haven", "no_map", "2", "same")
    in_the_menu(table, "haven.spinner", ["cat 1"])
    table.press("undo", *["ok"] * 5)
    assert table.match.game.spinner == ("cat 1",)


def test_a_path_that_changes_after_it_was_laid_is_shown_again(table):
    table.pick("hush", "2", "same", "shuffle")
    table.press("ok", "ok")
    assert table.screen == "setup.rules"
    in_the_menu(table, "hush.parts", PARTS)
    assert table.screen == "setup.part"
    table.press(*["ok"] * 4)
    assert table.game["path"] == ["stump"] * 8


def test_a_change_that_spoils_no_answer_leaves_the_question_and_its_cursor(table):
    table.pick("hush", "2", "same", "shuffle")
    table.press("ok", "ok")
    table.go_to("together")
    in_the_menu(table, "hush.die", [1, "eye"])
    assert (table.screen, table.state["cursor"]) == ("setup.rules", "together")


def test_a_die_that_cannot_land_exactly_asks_for_the_rules_again(table):
    table.pick("hush", "3", "same", "shuffle")
    table.press("ok", "ok")
    table.pick("exact")
    in_the_menu(table, "hush.die", [2])
    assert table.screen == "setup.rules" and "exact" not in table.state["choices"]
    table.press("ok", "ok")
    assert (len(table.game["colours"]), table.match.game.die) == (3, (2,))


def test_removing_the_item_that_is_being_set_up_goes_back_to_the_shelf(make_table):
    table = make_table(SHELF)
    table.pick("shelf", "sweets", "take_turns")
    table.menu("my_set", "sweets", "remove")
    table.hold("ok")
    table.press("roll")
    assert table.screen == "setup.shelf" and "sweets" not in table.state["choices"]


@pytest.mark.parametrize("item", ["sweets", "ours"])
def test_an_item_can_be_changed_after_a_picture_has_moved(make_table, item):
    table, picture = make_table(), Image.new("L", (40, 40), 255)
    ImageDraw.Draw(picture).ellipse((5, 5, 35, 35), 0)
    picture.save(table.folder / "sun.png")
    table.restart(f'{SHELF}\n[shelf.ours]\ndeck = ["sun.png", "sun.png"]')
    (table.folder / "sun.png").unlink()
    table.menu("my_set", item, "change")
    table.press("up", "ok")
    assert list(own_items(table)[item]["deck"].values()) == [3]
    assert own_items(table)["ours"]["pictures"]["sun.png"]


def test_an_item_may_have_the_name_of_one_of_our_entries(make_table):
    table = make_table('language = "en"\n[shelf.die]\ntimer = 5')
    table.menu("my_set")
    table.press("left", "ok")
    assert table.screen == "menu.item"


def test_the_buttons_take_the_largest_die_that_the_file_takes(make_table):
    die = [1] * 5 + ["eye"] * 18
    table = make_table(f'language = "en"\n[hush]\ndie = {die}')
    table.menu("my_set", "die")
    table.press("up", "up", "ok")
    assert table.box.director.host().house_rules["hush"]["die"] == [1, *die]


CHANGES = [
    *(("hush.die", [2]), ("hush.die", [1, "eye"]), ("hush.parts", PARTS), ("haven.spinner", ["cat 1"])),
    *(("shelf.sweets", False), ("shelf.sweets", {"timer": 5}), ("language", "fr"), ("map_turn", 1)),
]


@pytest.mark.parametrize("game", ["hush", "haven", "shelf"])
def test_no_change_at_any_question_throws_a_set_up_away(make_table, game):
    table, rng = make_table(SHELF, instant=True), Random(game)
    for _ in range(8):
        table.menu("games", game)
        while table.screen.startswith("setup.") and table.screen != "setup.replace":
            table.do(Prefer(*rng.choice(CHANGES)))
            assert table.screen.startswith("setup.")
            table.tap(rng.choice(("ok", "ok", "ok", "right", "undo")))
    assert table.match
