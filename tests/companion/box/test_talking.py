"""The box explains a thing, trusts the players with it, and helps again when they are lost."""

from random import Random

import pytest

from bench import talk
from companion.box.prompter import CORRECTION_SECONDS
from companion.screens.requests import Prefer
from tests.gallery import shows

NAMED = 'language = "en"\n[family.red]\nname = "Mia"'


def said(table):
    return table.command("said")["said"]


@pytest.fixture
def practised(table):
    """Both players have had three turns. Red is to roll a 1, which leads to a stump."""
    table.start("hush players=2", rolls=[1] * 7)
    for button in ("left", "left", "ok", "ok"):
        table.press("roll", button)
    for _ in range(2):
        table.press("roll", "ok")
    said(table)
    return table


def test_a_first_turn_is_explained_and_a_later_one_is_not(table, practised):
    practised.press("roll", "right")
    assert said(practised) == ["One!", "One!", "Safe!", "Now, blue."]
    table.start("hush players=2", rolls=[1])
    table.press("roll", "right")
    assert {"Press the big button.", "Which animal? Press its button."} <= set(said(table))


def test_the_instruction_comes_back_for_a_child_who_hesitates(practised):
    practised.press("roll")
    said(practised)
    practised.wait(60)
    assert said(practised) == ["Which animal? Press its button.", "For help, press the arrow that points up."]


def test_the_instruction_comes_back_after_a_wrong_press_but_does_not_nag(practised):
    for _ in range(5):
        practised.press("left")
    assert said(practised) == ["Press the big button."]
    practised.wait(CORRECTION_SECONDS)
    practised.press("right")
    assert said(practised) == ["Press the big button."]


def test_a_wrong_press_at_the_verdict_does_not_cover_the_animal(table):
    table.start("hush players=2", rolls=["eye"], fixes=["place 0 hedgehog 2"])
    table.press("roll")
    table.wait(1)
    before = table.picture
    said(table)
    table.tap("left")
    assert table.picture != before and shows(table.picture, "hedgehog32", 43, 32, mirrored=True)
    assert said(table) == ["Run back to the start! Then press the tick."]


def test_a_child_is_called_by_name_alone(make_table):
    table = make_table(NAMED)
    table.start("shelf item=colour_die players=2")
    for _ in range(2):
        table.press("roll")
    assert said(table)[-1] == "Mia."


def test_the_winner_is_cheered_and_the_others_are_thanked(make_table):
    table = make_table(NAMED)
    table.start("hush players=2 fast=yes", rolls=[1], fixes=["place 0 snake 8"])
    table.press("roll", "right")
    assert table.ear.said[-5:] == ["Mia", "wins.you", "wolf.beaten+2", "well_played", "again"]


def test_the_last_animal_but_one_is_news(table):
    table.start("hush players=2", rolls=[1], fixes=["place 0 rabbit 9", "place 0 snake 8"])
    table.press("roll", "right")
    assert "Only one more!" in said(table)


@pytest.mark.parametrize("game", ["hush players=2", "haven players=2 map=no"])
def test_said_leaves_nothing_out_with_no_animations_and_no_sound(make_table, game):
    timed, instant = make_table(), make_table(instant=True)
    instant.do(Prefer("sound", False))
    for table in (timed, instant):
        said(table)
        table.start(game)
        rng = Random(1)
        for _ in range(20):
            table.play_on(rng)
    heard = said(timed)
    assert said(instant) == heard and len(heard) > 20
    assert said(instant) == []


def test_said_keeps_the_last_200_in_the_language_that_they_were_said_in(make_table):
    table = make_table(instant=True)
    table.start("shelf item=die")
    for _ in range(210):
        table.command("press roll")
    table.do(Prefer("language", "fr"))
    table.force(3)
    table.command("press roll")
    heard = said(table)
    assert len(heard) == 200 and heard[-1].startswith("Trois") and "Three!" in heard


@pytest.mark.parametrize("way", ["hush players=2", "haven players=4 map=no"])
def test_a_whole_game_keeps_within_its_words(tmp_path, way):
    words, repeats = talk.listen(tmp_path, way, seed=9)
    assert words and max(words) <= talk.MOST_WORDS and repeats <= talk.MOST_REPEATS
