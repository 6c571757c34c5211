from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest

from companion.games.haven import Haven
from companion.games.hush import PARTS, Hush, lay_parts
from companion.rules.game import RuleError
from companion.rules.match import Match
from tests.companion.games.tables import haven_setup, hush_setup


def hush(**changes):
    return Match.begin(Hush, hush_setup(**changes), 1, "golden")


def haven(**changes):
    return Match.begin(Haven, haven_setup(**changes), 1, "golden")


def after(match, *entries):
    for entry in entries:
        match = match.after(entry)
    return match


def rolls(match, count):
    return [replace(match, rolls=n).next_roll().partition(" ")[2] for n in range(count)]


def chi_square(drawn, equally_likely):
    counts, share = Counter(drawn), len(drawn) / len(equally_likely)
    return sum((counts[x] - n * share) ** 2 / (n * share) for x, n in Counter(equally_likely).items())


# The limits are chi-square's 99.9th percentiles, for single rolls and for pairs.
@pytest.mark.parametrize(("match", "single", "pair"), [(hush(), 16.3, 37.7), (haven(), 24.3, 103.4)])
def test_rolls_are_fair_and_independent_within_a_game_and_between_games(match, single, pair):
    faces = [face.partition(" ")[2] for face in match.game.faces]
    one_game = rolls(match, 6000)
    first_rolls = [rolls(replace(match, seed=str(seed)), 1)[0] for seed in range(3000)]
    for drawn in (one_game, first_rolls):
        assert chi_square(drawn, faces) < single
        assert chi_square(list(pairwise(drawn))[::2], list(product(faces, faces))) < pair


def test_a_seed_keeps_its_rolls_and_its_deal_for_ever():
    """A save holds only the seed. If this fails, saved games have changed under their players."""
    assert " ".join(rolls(hush(), 16)) == "2 2 1 2 3 eye 2 2 2 3 3 1 2 3 1 2"
    assert ", ".join(rolls(haven(), 8)) == "peek, ferret 2, dog 2, cat 2, cat 4, dragonfly, peek, ferret 2"
    game = haven(tiles="box").game
    assert [" ".join(game.deal[space] for space in area) for area in game.board.areas.values()] == [
        "yellow blue oh_no purple green white red",
        "blue red green white yellow oh_no purple",
        "oh_no red white purple yellow blue green",
        "green yellow oh_no purple red white blue",
    ]
    assert (
        " ".join(lay_parts(PARTS, Random("golden")))
        == "snake rabbit hedgehog stump snake rabbit stump hedgehog"
    )


def test_only_chance_moves_on_to_the_next_roll():
    entries = ["roll 2", "move snake", "fix turn 0", "roll eye", "next"]
    assert [after(hush(), *entries[:n]).rolls for n in range(6)] == [0, 1, 1, 1, 2, 2]


def test_a_bot_draws_the_same_after_a_restart_and_afresh_after_each_roll():
    draws = [after(hush(), *log).bot_stream().random() for log in ([], [], ["roll 1"])]
    assert draws[0] == draws[1] != draws[2]


def test_undo_returns_to_the_choice_with_the_same_roll_and_no_further():
    rolled = hush().after("roll 2")
    moved = rolled.after("move snake")
    assert moved.after(moved.undo()) is rolled
    assert (rolled.undo(), hush().undo()) == (None, None)


def test_a_child_who_sees_the_eye_cannot_go_back_and_hide():
    match = after(hush(), "roll 1", "move snake", "roll eye")
    assert (match.undo(), match.after("next").undo()) == (None, None)


def test_a_winning_move_can_be_undone():
    won = after(hush(fast=True), "fix place 0 snake 8", "roll 1", "move snake")
    assert (won.game.winner, won.after(won.undo()).game.winner) == (0, None)


def test_a_wrong_answer_is_undone_past_its_screen_and_then_the_move():
    match = after(haven(), "spin dog 2", "move b2", "tile oh_no", "next")
    phases = []
    while entry := match.undo():
        match = match.after(entry)
        phases.append((match.game.phase, match.game.place("dog"), len(match.game.covered)))
    assert phases == [("tile", "b2", 28), ("move", "a1", 28)]


@pytest.mark.parametrize("entry", ["undo 2", "undo -1", "undo", "undo one", "roll 3", ""])
def test_a_damaged_entry_is_refused(entry):
    with pytest.raises(RuleError):
        hush().after("roll 1").after(entry)


def test_going_further_back_offers_each_earlier_turn_newest_first():
    match = after(hush(), "roll 1", "move snake", "roll eye", "next", "roll 2")
    earlier = list(match.earlier_turns())
    assert [(game.turn, game.position("snake", 0)) for _, game in earlier] == [(0, 0), (1, 1), (0, 0)]
    assert all(match.after(entry).game is game for entry, game in earlier)
    assert [match.after(entry).rolls for entry, _ in earlier] == [2, 1, 0]


def test_going_further_back_skips_the_spins_inside_a_turn():
    match = after(
        haven(), "fix pets 0 4", "fix pawn dog a6", "spin peek", "spin dog 2", "move a6", "spin peek"
    )
    assert [game.phase for _, game in match.earlier_turns()] == ["spin"]


def test_a_very_long_match_can_be_walked_and_dropped():
    match = after(hush(), *["roll eye", "next"] * 1500)
    assert sum(1 for _ in match.history()) == 3001
