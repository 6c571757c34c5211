"""Hideaway Haven beside a real set, with no map, and for a player with one button."""

from itertools import groupby

import pytest

from companion.screens.requests import Start
from tests.companion.games.tables import haven_setup
from tests.gallery import shows_anywhere

ONE_BUTTON = 'language = "en"\n[family.red]\nhelp = "one_button"\n[family.blue]\nhelp = "one_button"'


def test_the_big_button_alone_gets_from_an_empty_box_to_a_spin_in_ten_presses(make_table):
    table = make_table("")
    table.press("roll")
    table.go_to("haven")
    table.press(*["roll"] * 9)
    assert table.game["spin"] and table.game["map"] is False


def test_a_turn_is_two_presses_and_a_hammered_roll_loses_no_answer(table):
    table.start("haven players=2 map=no", rolls=["dog 4"])
    table.press(*["roll"] * 4)
    assert (table.screen, table.state["choices"]) == ("haven.tile", ["mine", "other", "oh_no"])
    table.restart()
    assert shows_anywhere(table.picture, "dog16")
    table.press("left")
    assert (table.screen, table.game["turn"], table.game["collected"]) == ("haven.spin", 1, [1, 0])


def test_the_question_unfolds_from_the_move_to_the_tile_to_the_answers(make_table):
    table = make_table(every_frame=True)
    table.start("haven players=2 map=no", rolls=["cat 2"])
    table.tap("roll")
    steps = []
    for _ in range(24):
        table.wait(0.4)
        steps += [part for part in ("cat32", "paw32", "button_left12") if shows_anywhere(table.picture, part)]
        assert table.now < 3 or not table.state["busy"]
    assert [step for step, _ in groupby(steps)] == ["cat32", "paw32", "button_left12"]


def test_an_answer_is_shown_before_the_next_player_and_undo_changes_it(table):
    table.start("haven players=2 map=no", rolls=["cat 2"])
    table.press("roll")
    table.tap("left")
    table.wait(2)
    assert shows_anywhere(table.picture, "shape_red16") and shows_anywhere(table.picture, "paw12")
    table.settle()
    table.press("undo")
    table.tap("ok")
    assert shows_anywhere(table.picture, "tile24") and table.game["collected"] == [0, 0]


def test_a_hunter_hears_other_words_and_wins_with_another_pet(table):
    table.start("haven players=2 map=no", rolls=["dog 2", "cat 4"], fixes=["pets 0 4"])
    table.press("roll")
    assert (table.screen, table.ear.said[-1]) == ("haven.hunt", "haven.reached")
    table.press("left", "roll", "roll", "ok")
    assert (table.screen, table.ear.said[-1]) == ("haven.together", "together.cat")
    table.press("left")
    assert (table.screen, table.game["winner"]) == ("haven.over", 0)
    table.press("roll")
    assert "setup.lay_tiles" in table.ear.said and (table.screen, table.game["map"]) == ("haven.spin", False)


def test_the_menu_drops_the_map_with_the_spin_in_hand(table):
    table.start("haven players=2", rolls=["dog 2"], fixes=["pets 1 2"])
    table.press("roll")
    table.menu("no_map")
    table.hold("ok")
    assert (table.screen, table.game["spin"], table.game["collected"]) == ("haven.tile", "dog 2", [0, 2])
    table.menu("fix")
    assert table.state["choices"] == ["red_pets", "blue_pets", "oh_nos", "turn"]


def test_going_back_does_not_bring_a_dropped_map_back(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll", "down", "ok", "left")
    table.fix("map off")
    table.menu("back", "1")
    table.press("ok")
    assert (table.screen, table.game["map"], table.game["collected"]) == ("haven.spin", False, [0, 0])


def test_one_button_plays_a_whole_game_with_the_boxs_tiles(make_table):
    table = make_table(ONE_BUTTON, instant=True)
    table.do(Start("haven", haven_setup(tiles="box")))
    for _ in range(900):
        if table.game["winner"] is None:
            assert table.state["lights"]["roll"] == 1
            table.tap("roll")
    assert table.screen == "haven.over"


@pytest.mark.parametrize("answer", ["mine", "other", "oh_no"])
def test_one_button_picks_the_answer_that_is_on_offer(make_table, answer):
    table = make_table(ONE_BUTTON)
    table.do(Start("haven", haven_setup(map=False)))
    table.force("dog 2")
    table.press("roll", "roll")
    for _ in range(30):
        if table.ear.said[-1] != f"answer.{answer}":
            table.wait(1)
    table.press("roll")
    assert table.match.action == f"tile {answer}"


def test_the_answers_stop_taking_turns_so_that_the_box_sleeps(make_table):
    table = make_table(ONE_BUTTON)
    table.do(Start("haven", haven_setup(map=False)))
    table.force("dog 2")
    table.press("roll")
    table.wait(700)
    assert table.state["asleep"]
    table.press("roll", "roll", "roll")
    assert table.game["collected"] == [1, 0]
