from collections import Counter
from itertools import product
from random import Random

import pytest

from companion.games.shelf import Shelf
from companion.rules.game import RuleError
from companion.rules.match import Match


def begin(thing, seed="seed", **more):
    return Match.begin(Shelf, {"item": "mine", "thing": thing, **more}, 1, seed)


def rolls(match, count):
    return [(match := match.after(match.next_roll())).game for _ in range(count)]


def test_each_way_for_several_dice_to_fall_is_offered_once():
    sides = [1, "red", "two words"]
    game = begin({"die": sides, "count": 3}).game
    assert Counter(game.apply(throw).result for throw in game.faces) == Counter(product(sides, repeat=3))


def test_four_of_the_largest_dice_roll_and_nothing_else_is_taken():
    match = begin({"die": list(range(100)), "count": 4})
    assert len({game.result for game in rolls(match, 20)}) == 20
    for action in ("roll 1", "roll 1\t2\t3\t100", "spin 1\t2\t3\t4", "roll"):
        with pytest.raises(RuleError):
            match.after(action)


def test_a_deck_runs_out_before_it_is_reshuffled():
    games = rolls(begin({"deck": {"red": 3, "7": 2, "lollipop": 1}}), 18)
    for first in (0, 6, 12):
        assert Counter(game.result[0] for game in games[first : first + 6]) == {"red": 3, 7: 2, "lollipop": 1}
    assert [game.cards_left for game in games] == [5, 4, 3, 2, 1, 0] * 3
    assert [number for number, game in enumerate(games) if game.reshuffled] == [6, 12]
    assert [game.result for game in games[:6]] != [game.result for game in games[6:12]]


def test_a_position_says_nothing_of_the_cards_to_come():
    one, other = (begin({"deck": {"red": 3, "blue": 3}}, seed).after("roll red") for seed in "ab")
    assert one.game == other.game
    assert rolls(one, 5) != rolls(other, 5)


def test_turns_go_round_and_pass_whoever_sits_out():
    match = begin({"spinner": [1, 2]}, colours=["red", "blue", "green"])
    assert [game.turn for game in rolls(match, 4)] == [1, 2, 0, 1]
    assert [game.turn for game in rolls(match.after("fix out 1"), 3)] == [2, 0, 2]
    assert Shelf.start({"item": "it", "thing": {"die": [1]}}, Random(0)).public()["turn"] is None
