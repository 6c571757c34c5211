from dataclasses import replace
from random import Random

import pytest

from bench.optimum import OPTIMUM, win_rate
from companion.games.hush.robot import _solve, best_animal, choose, prepare
from companion.rules.game import LEVELS
from tests.companion.games.tables import LONG_PATH, hush, play


def winner(game, levels, rng):
    for _ in range(20_000):
        if game.winner is not None:
            break
        chosen = game.options() and choose(game, levels[game.turn], rng)
        game = game.apply(chosen or rng.choice(game.actions()))
    return game.winner


def short_game(**changes):
    """Four spaces, so that the exact odds take no time."""
    return replace(hush(**changes), path=("rabbit", "stump", "hedgehog", "snake"))


def test_easy_picks_any_animal_that_may_move():
    game = hush((0, 9, 0)).apply("roll 1")
    assert {choose(game, "easy", Random(seed)) for seed in range(20)} == {"move hedgehog", "move snake"}


@pytest.mark.parametrize(
    ("places", "animal"),
    [((0, 0, 7), "snake"), ((5, 1, 6), "rabbit"), ((0, 3, 0), "rabbit"), ((2, 4, 1), "rabbit")],
    ids=["home", "cover", "the furthest cover", "the furthest"],
)
def test_fair_runs_for_home_or_for_cover(places, animal):
    assert choose(hush(places).apply("roll 2"), "fair", Random(0)) == f"move {animal}"


def test_hard_rescues_the_animal_in_danger_where_fair_runs_home():
    game = hush((0, 8, 6)).apply("roll 1")
    assert choose(game, "fair", Random(0)) == "move rabbit"
    assert (best_animal(game), choose(game, "hard", Random(0))) == ("snake", "move snake")


def test_hard_looks_at_the_animals_of_the_seat_in_turn():
    assert best_animal(hush((0, 0, 0), (0, 8, 6), first=1).apply("roll 1")) == "snake"


def test_hard_takes_more_care_when_more_rivals_can_wake_the_wolf():
    game = hush((0, 4, 0), players=4).apply("roll 2")
    assert best_animal(game) == "hedgehog"  # into hiding
    assert best_animal(play(game, "fix out 1", "fix out 2")) == "rabbit"


def test_in_a_game_made_fast_hard_plays_for_the_next_animal_home():
    assert best_animal(play(hush((9, 8, 6)), "fix fast", "roll 1")) == "rabbit"
    assert best_animal(play(hush((9, 0, 5)), "fix fast", "roll 2")) == "snake"


def test_with_no_eye_hard_wastes_no_pips():
    assert best_animal(hush((8, 6, 9), die=[1, 3]).apply("roll 3")) == "rabbit"


def test_one_prepared_table_serves_every_turn_of_a_game():
    game = hush(die=[1, 2, "eye"], bots=[None, "hard"])
    prepare(game)
    solved = _solve.cache_info().misses
    assert winner(game, ["hard", "hard"], Random(0)) is not None
    assert _solve.cache_info().misses == solved


@pytest.mark.parametrize(
    "changes",
    [{"players": 4, "exact_home": True}, {"path": LONG_PATH, "die": [1, 6], "fast": True}],
    ids=["four and exact", "long and no eye"],
)
def test_every_level_finishes_with_legal_moves(changes):
    for level in LEVELS:
        assert winner(hush(**changes), [level] * 4, Random(level)) is not None


@pytest.mark.parametrize("changes", [{}, {"exact_home": True}], ids=str)
def test_each_level_beats_the_one_below_and_hard_is_close_to_perfect(changes):
    game = short_game(**changes)
    assert win_rate(game, "fair", "easy") > 0.52
    assert win_rate(game, "hard", "fair") > 0.51
    assert 0.49 < win_rate(game, "hard", OPTIMUM) <= 0.50001


def test_the_exact_odds_agree_with_games_played():
    rng, games = Random(0), 400
    wins = sum(winner(short_game(first=n % 2), ["hard", "easy"], rng) == 0 for n in range(games))
    assert wins / games == pytest.approx(win_rate(short_game(), "hard", "easy"), abs=0.06)
    assert win_rate(short_game(), OPTIMUM, OPTIMUM) == pytest.approx(0.5, abs=1e-4)
