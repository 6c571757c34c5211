"""What the wolf says, and how a grown-up puts him right."""

from itertools import product

import pytest

from companion.games.hush import lines
from companion.games.hush.screens import BUTTON_OF
from companion.locales import LANGUAGES, catalogue
from companion.screens.base import ARROWS
from companion.voice.wolf import is_his, occasion
from tests.gallery import shows_anywhere


def wake(table, *fixes):
    """Returns what was said, and how long he took."""
    table.fix(*fixes)
    table.force("eye")
    table.ear.said.clear()
    began = table.now
    table.press("roll")
    return list(table.ear.said), table.now - began


@pytest.mark.parametrize("language", LANGUAGES)
def test_he_has_ten_occasions_and_every_line_is_used_and_different(language):
    his = {key: text for key, text in catalogue(language, "voice").items() if is_his(key)}
    used = {lines.line(kind, turn) for kind, count in lines.LINES.items() for turn in range(count)}
    assert his.keys() == used and len(set(his.values())) == len(his)
    assert len(set(map(occasion, his))) == 10


def test_he_repeats_no_line_in_a_dozen_visits_and_the_later_ones_are_shorter(table):
    table.start("hush players=2")
    heard, lengths = [], []
    for _ in range(12):
        said, seconds = wake(table, "place 0 snake 2")
        heard += filter(is_his, said)
        lengths.append(seconds)
        table.wait(1)
        table.press("ok")
    assert len(set(heard)) == len(heard) >= 24
    assert max(lengths[2:]) <= min(lengths[:2]) - 1


def test_the_next_game_begins_with_another_line(table):
    greetings = set()
    for _ in range(3):
        table.start("hush players=2")
        greetings.add(wake(table)[0][0])
    assert len(greetings) == 3


def test_he_notices_a_near_escape(table):
    table.start("hush players=2", rolls=[1], fixes=["place 0 snake 3"])
    table.press("roll", "right")
    said, _ = wake(table)
    assert "wolf.near" in said and "just_in_time" in said


def test_the_wrong_animal_was_moved_and_he_looks_again_with_no_new_roll(table):
    table.start("hush players=2", rolls=[2, "eye"])
    table.press("roll", "left", "roll")  # the hedgehog was pressed, and the rabbit moved
    table.hold("up")
    table.press("left", "left")
    table.ear.said.clear()
    table.press("ok")
    assert [occasion(phrase) for phrase in table.ear.said[:2]] == ["wolf.sorry", "wolf.nobody"]
    table.hold("up")
    table.press("up", "ok", "right", "right", "ok")
    table.restart()
    assert (table.screen, table.match.rolls, table.game["turn"]) == ("hush.wolf", 2, 1)
    assert table.game["positions"] == [[0, 2, 0], [0, 0, 0]] and shows_anywhere(table.picture, "zzz16")


@pytest.mark.parametrize("accused", [["snake"], ["snake", "hedgehog"]])
@pytest.mark.parametrize("place", range(10))
def test_any_place_is_at_most_five_presses_from_the_verdict(make_table, accused, place):
    table = make_table(instant=True)
    table.start("hush players=2")
    wake(table, *(f"place 1 {animal} 2" for animal in accused))
    table.command("hold up")
    presses = 1
    if len(accused) > 1:
        table.press(BUTTON_OF["snake"])
        presses += 1
    where = table.box.stage.screen

    def ends_at(walk):
        at = where.at
        for arrow in walk:
            at = where.neighbour(at, arrow)
        return at

    walk = next(
        walk for count in range(9) for walk in product(ARROWS, repeat=count) if ends_at(walk) == place
    )
    table.press(*walk, "ok")
    is_safe = place in (0, 1, 4, 5, 7, 9)
    assert presses + len(walk) + 1 <= 5
    assert (table.screen, table.game["positions"][1][2]) == ("hush.wolf", place if is_safe else 0)
    assert ((1, "snake") in table.match.game.seen) != is_safe


def test_a_wolf_who_was_wrong_gives_his_step_back(table):
    table.start("hush players=2 together=yes")
    wake(table, "place 0 snake 2")
    assert table.game["wolf_at"] == 1
    table.hold("up")
    table.press("left", "ok")
    assert (table.game["wolf_at"], table.game["positions"][0]) == (0, [0, 0, 1])


def test_a_correction_that_ends_the_game_asks_first(table):
    table.start("hush players=2 fast=yes")
    wake(table, "place 0 snake 8")
    table.hold("up")
    table.press("right", "ok")
    assert (table.screen, table.game["winner"]) == ("menu.ends", None)
    table.hold("ok")
    assert (table.screen, table.game["winner"]) == ("hush.over", 0)


def test_a_child_who_opens_the_correction_leaves_it_with_the_big_button(table):
    table.start("hush players=2")
    wake(table, "place 0 snake 2")
    before = table.game
    table.hold("up")
    table.press("right", "roll")
    assert (table.screen, table.game) == ("hush.wolf", before)


def test_going_back_over_a_correction_does_not_break_the_game(table):
    table.start("hush players=2", rolls=[2, "eye"])
    table.press("roll", "left", "roll")
    table.hold("up")
    table.press("left", "ok", "ok")
    table.menu("back", "1")
    while table.screen != "hush.roll":
        table.press("ok")
    table.restart()
    assert (table.game["turn"], table.game["positions"][0]) == (1, [2, 0, 0])
