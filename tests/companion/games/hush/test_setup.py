"""Hush 'N Rush's set-up and "My set", from the buttons."""

from random import Random

from companion.games.hush import ANIMALS, PARTS
from companion.kits import KITS
from tests.gallery import shows


def parts_shown(table):
    """The spaces on the pages that say how to lay the parts, which it turns."""
    sprites = {f"bush_{animal}24": animal for animal in ANIMALS} | {"stump24": "stump", "open24": "open"}
    spaces = []
    while table.screen == "setup.part":
        for left in (8, 34, 70, 96):
            spaces += [space for name, space in sprites.items() if shows(table.picture, name, left, 21)]
        table.press("ok")
    return spaces


def paired(spaces):
    return sorted(map(sorted, zip(spaces[::2], spaces[1::2], strict=True)))


def test_the_big_button_alone_gets_from_an_empty_box_to_a_roll_in_ten_presses(make_table):
    table = make_table("")
    table.press(*["roll"] * 10)
    assert table.match.rolls == 1


def test_a_whole_game_from_the_first_start_to_the_winner_with_only_the_buttons(make_table):
    table = make_table("")
    table.pick("en", "hush", "3", "same", "shuffle")
    path = parts_shown(table)
    table.pick("fast", "blue")
    assert (table.game["path"], table.game["turn"]) == (path, 1)
    assert paired(path) == sorted(map(sorted, PARTS))

    table.play_out(Random(1))
    assert table.screen == "hush.over" and 9 in table.game["positions"][table.game["winner"]]
    table.press("roll")
    assert (table.screen, table.game["turn"], table.game["path"]) == ("hush.roll", 2, path)
    assert table.game["positions"] == [[0] * 3] * 3


def test_any_eight_hideaways_can_be_entered_and_undo_mends_a_slip(table):
    table.pick("hush", "2", "same", "enter", *["snake"] * 6, "stump")
    table.press("undo")
    table.pick("rabbit", "hedgehog", "fast_exact", "blue")
    assert table.game["path"] == [*["snake"] * 6, "rabbit", "hedgehog"]
    assert table.game["fast"] and table.game["exact_home"] and table.game["turn"] == 1


def test_the_first_set_up_lets_the_die_be_changed_and_refuses_one_with_no_number(make_table):
    table = make_table('language = "en"\n[hush]\ndie = [1, "eye"]')
    table.pick("hush", "2", "other")
    table.press("down", "ok")
    assert table.screen == "setup.unplayable"
    table.press("ok", "right", "up", "ok")
    table.pick("enter", *["stump"] * 8)
    assert "exact" not in table.state["choices"]  # a die with only a 2 would strand an animal
    table.pick("together", "red")
    assert table.match.game.die == (2, "eye") and table.game["wolf_steps"] == 8
    table.restart()
    table.start("hush players=2")
    assert table.match.game.die == (2, "eye")


def test_parts_entered_from_the_buttons_are_laid_in_the_next_game(table):
    table.start("hush players=2")
    host = table.box.director.host()
    table.do(KITS["hush"].my_set(host)[1].value)
    spaces = ["snake", "snake", "stump", "open", "rabbit", "stump", "hedgehog", "rabbit"]
    table.pick(*spaces)
    table.command("new hush players=2")
    assert paired(table.game["path"]) == paired(spaces)


def test_continue_shows_the_real_parts_when_a_part_and_the_board_both_have_open_spaces(make_table):
    parts = [["open", "stump"], ["rabbit", "snake"], ["stump", "hedgehog"], ["snake", "open"]]
    table = make_table(f'language = "en"\n[hush]\nparts = {parts}\nopen_spaces = [3, 6, 9]')
    table.command("new hush players=2")
    table.press("roll")
    table.menu("games", "hush", "continue")
    assert paired(parts_shown(table)) == sorted(map(sorted, parts))


def test_the_console_takes_the_house_rules_and_refuses_a_mixture_with_no_meaning(table):
    assert table.command("new hush players=2 play_on=yes")["ok"] and table.game["play_on"]
    assert table.command("new hush players=3 together=yes")["ok"] and table.game["wolf_steps"] == 12
    assert "leave out fast" in table.command("new hush players=2 together=yes fast=yes")["error"]
