from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.together import random_game
from companion.games.hush import ANIMALS, EYE, PARTS, WOLF_STEPS, check_path, lay_parts, with_open_spaces
from companion.rules.game import RuleError
from tests.companion.games.tables import LONG_PATH, PATH, hush, play

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)
boards = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 9), st.integers(0, 9)), min_size=2, max_size=4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_begins_with_three_animals_off_the_path(players):
    assert hush(players=players).public()["positions"] == [[0, 0, 0]] * players


@pytest.mark.parametrize("players", [0, 1, 5])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(RuleError, match=f"2 to 4 players, not {players}"):
        hush(players=players)


def test_the_parts_are_laid_whole_in_any_order_and_either_way_round():
    parts = ["ab", "cd", "ef", "gh"]
    paths = ["".join(lay_parts(parts, Random(seed))) for seed in range(200)]
    for path in paths:
        assert sorted("".join(sorted(path[i : i + 2])) for i in range(0, 8, 2)) == parts
    assert {(i, space) for path in paths for i, space in enumerate(path)} == {
        (i, space) for i in range(8) for space in "abcdefgh"
    }


def test_the_usual_parts_make_eight_hideaways_two_of_each():
    assert Counter(lay_parts(PARTS, Random(1))) == dict.fromkeys(["stump", *ANIMALS], 2)


def test_open_spaces_go_where_they_are_numbered():
    assert with_open_spaces(PATH, [12, 1, 6, 7]) == LONG_PATH


def test_the_chosen_seat_starts_and_turns_go_round():
    game, turns = hush(players=3, first=1), []
    for _ in range(4):
        turns.append(game.turn)
        game = play(game, "roll 1", "move snake")
    assert turns == [1, 2, 0, 1]


def test_the_usual_die():
    assert hush().actions() == ("roll 1", "roll 2", "roll 2", "roll 3", "roll 3", "roll eye")


@pytest.mark.parametrize("action", ["next", "move snake", "roll 3"])
def test_a_number_must_be_used_on_an_animal_that_is_not_home(action):
    game = hush((0, 4, 9)).apply("roll 2")
    assert game.actions() == ("move hedgehog", "move rabbit")
    with pytest.raises(RuleError, match=r"not legal at hush\.choose"):
        game.apply(action)


def test_any_number_of_animals_share_a_space():
    assert play(hush((2, 2, 0), (2, 2, 2)), "roll 2", "move snake").positions == ((2, 2, 2), (2, 2, 2))


@pytest.mark.parametrize("pips", [1, 2, 3])
def test_a_roll_that_reaches_or_passes_home_brings_the_animal_home(pips):
    assert play(hush((8, 0, 0)), f"roll {pips}", "move hedgehog").positions[0] == (9, 0, 0)


def test_exact_home_offers_only_moves_that_fit():
    game = hush((8, 7, 0), exact_home=True).apply("roll 2")
    assert game.options() == ("move rabbit", "move snake")
    assert game.apply("move rabbit").positions[0] == (8, 9, 0)


def test_exact_home_costs_the_turn_when_nothing_fits():
    stuck = hush((8, 7, 9), exact_home=True).apply("roll 3")
    assert (stuck.phase, stuck.actions()) == ("stuck", ("next",))
    after = stuck.apply("next")
    assert (after.phase, after.turn, after.positions[0]) == ("roll", 1, (8, 7, 9))


@pytest.mark.parametrize(
    ("animal", "hidden"), [("hedgehog", [1, 2, 5, 6]), ("rabbit", [2, 3, 5, 8]), ("snake", [2, 4, 5, 7])]
)
def test_only_a_stump_or_its_own_bush_hides_an_animal_on_the_path(animal, hidden):
    ends = [hush((p, p, p), (0, 0, 0)).apply("roll eye").position(animal) for p in range(10)]
    assert ends == [place if place in (*hidden, 9) else 0 for place in range(10)]


def test_the_wolf_spots_the_red_hedgehog():
    game = hush((3, 3, 2), (1, 5, 4), first=1).apply("roll eye")
    assert [(game.seats.colours[seat], animal) for seat, animal in game.seen] == [("red", "hedgehog")]
    assert game.positions == ((0, 3, 2), (1, 5, 4))


def test_the_wolf_can_see_all_twelve_and_then_the_turn_passes():
    game = hush(*[(3, 4, 1)] * 4).apply("roll eye")
    assert (game.phase, len(game.seen), game.positions) == ("wolf", 12, ((0, 0, 0),) * 4)
    after = game.apply("next")
    assert (after.phase, after.turn, after.roll, after.seen) == ("roll", 1, None, ())


def test_an_open_space_hides_nobody_and_puts_home_further_off():
    game = hush((1, 6, 12), (13, 9, 3), path=LONG_PATH).apply("roll eye")
    assert (game.home, game.positions) == (13, ((0, 0, 0), (13, 0, 3)))


def test_the_third_animal_home_wins():
    assert play(hush((9, 8, 8)), "roll 1", "move rabbit").winner is None
    game = play(hush((9, 9, 8)), "roll 1", "move snake")
    assert (game.phase, game.winner) == ("over", 0)


def test_the_first_animal_home_wins_the_fast_game():
    assert play(hush((7, 0, 0), fast=True), "roll 1", "move hedgehog").winner is None
    assert play(hush((7, 0, 0), fast=True), "roll 2", "move hedgehog").winner == 0


def test_a_game_made_fast_is_won_by_the_next_animal_home():
    game = play(hush((9, 9, 0), (0, 8, 0)), "fix fast", "roll 1", "move snake")
    assert game.winner is None
    assert play(game, "roll 1", "move rabbit").winner == 1


def test_a_bot_waits_for_its_piece_to_be_moved_even_when_it_wins():
    game = play(hush((9, 9, 7), bots=["easy", None]), "roll 2", "move snake")
    assert (game.phase, game.moved, game.positions[0], game.winner) == ("bot", ("snake", 7), (9, 9, 9), None)
    assert [game.apply(a).winner for a in ("next", "fix out 0", "fix place 1 snake 3")] == [0, 0, 0]


@seeded
@given(boards, st.integers(1, 3), st.booleans())
def test_a_move_shifts_one_animal_by_the_roll_and_nothing_else(board, pips, exact):
    game = hush(*board, exact_home=exact).apply(f"roll {pips}")
    fits = [i for i, place in enumerate(board[0]) if place < 9 and (place + pips <= 9 or not exact)]
    assert game.options() == tuple(f"move {ANIMALS[i]}" for i in fits)
    for i in fits:
        expected = [list(places) for places in board]
        expected[0][i] = min(9, board[0][i] + pips)
        assert game.apply(f"move {ANIMALS[i]}").public()["positions"] == expected


@seeded
@given(boards, st.permutations(PATH))
def test_the_wolf_names_just_those_he_sends_back_and_finds_nobody_twice(board, path):
    game = hush(*board, path=path).apply("roll eye")
    changed = {
        (seat, animal)
        for seat, places in enumerate(board)
        for animal, place in zip(ANIMALS, places, strict=True)
        if game.position(animal, seat) != place
    }
    assert set(game.seen) == changed
    assert play(game, "next", "roll eye").seen == ()


@pytest.mark.parametrize(
    ("die", "cause"),
    [
        ([], "no number"),
        ([EYE, EYE], "no number"),
        *(([1, face], f"{face!r} is not a face") for face in (0, 7, -1, "2", "wolf", True, 2.0, None)),
    ],
)
def test_a_bad_die_is_refused_with_the_cause(die, cause):
    with pytest.raises(RuleError, match=cause):
        hush(die=die)


def test_exact_home_is_refused_only_with_a_die_that_could_strand_an_animal():
    with pytest.raises(RuleError, match="never land exactly"):
        hush(die=[2, 3, EYE], exact_home=True)
    assert hush(die=[3, 6], exact_home=True).actions() == ("roll 3", "roll 6")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (PATH[:7], "this one has 7"),
        ([*PATH, "stump"], "extra ones are open"),
        ([*LONG_PATH, "open"], "this one has 13"),
        (["tree", *PATH[1:]], "'tree' is not a space"),
    ],
)
def test_a_bad_path_is_refused_with_the_cause(path, cause):
    with pytest.raises(RuleError, match=cause):
        check_path(path)


def test_any_eight_hideaways_make_a_path():
    assert hush(path=["snake"] * 8).public()["path"] == ["snake"] * 8


def test_a_fixed_position_keeps_the_roll_and_changes_the_moves_offered():
    game = play(hush((8, 9, 9), exact_home=True), "roll 2", "fix place 0 rabbit 4")
    assert (game.phase, game.roll, game.options()) == ("choose", 2, ("move rabbit",))


def test_a_fix_that_brings_the_last_animal_home_wins():
    assert hush((0, 0, 0), (9, 9, 3)).apply("fix place 1 snake 9").winner == 1


def test_confirming_an_animal_already_home_does_not_win_a_game_made_fast():
    assert play(hush((9, 0, 0)), "fix fast", "fix place 0 hedgehog 9").winner is None


def test_a_fix_ends_the_wolfs_verdict():
    game = play(hush((3, 0, 0)), "roll eye", "fix place 0 hedgehog 2")
    assert (game.phase, game.turn, game.seen, game.positions[0]) == ("roll", 1, (), (2, 0, 0))


def test_a_seat_that_sits_out_is_skipped_until_it_comes_back():
    game = hush(players=3).apply("fix out 1")
    assert play(game, "roll 1", "move snake").turn == 2
    assert play(game, "fix in 1", "roll 1", "move snake").turn == 1


def test_sitting_out_hands_an_unused_roll_on():
    game = play(hush(), "roll 3", "fix out 0")
    assert (game.turn, game.phase, game.roll) == (1, "choose", 3)


@pytest.mark.parametrize("fix", ["out 0", "turn 1", "in 0", "place 0 snake 10", "place 2 snake 1", "wolf"])
def test_an_impossible_fix_is_refused(fix):
    with pytest.raises(RuleError, match="not legal"):
        play(hush(), "fix out 1").apply(f"fix {fix}")


def test_next_home_wins_does_not_count_a_robots_move_that_is_already_made():
    waiting = play(hush((7, 0, 0), (8, 0, 0), bots=["easy", None]), "roll 2", "move hedgehog")
    game = play(waiting, "fix next_home", "next")
    assert game.winner is None and play(game, "roll 1", "move hedgehog").winner == 1
    assert play(waiting, "fix fast", "next").winner == 0  # as old logs have it


def test_a_robot_that_had_won_anyway_keeps_its_win():
    waiting = play(hush((7, 9, 9), bots=["easy", None]), "roll 2", "move hedgehog")
    assert play(waiting, "fix next_home", "next").winner == 0


def test_playing_on_skips_whoever_is_home_and_the_first_home_is_the_winner():
    game = play(hush((9, 9, 7), (9, 9, 8), (9, 9, 8), play_on=True), "roll 1", "move snake")
    game = play(game, "roll 1", "move snake", "roll 1", "move snake")
    assert (game.winner, game.finished, game.turn) == (None, (1, 2), 0)
    assert "fix turn 1" not in game.fixes() and play(game, "roll eye", "next").turn == 0
    assert play(game, "roll 1", "move snake").winners == (1,)
    assert game.apply("fix out 0").winners == (1,)
    assert play(game, "fix place 1 snake 2", "roll 1", "move snake").turn == 1


def test_next_home_wins_ends_a_game_that_would_play_on():
    assert play(hush((8, 0, 0), play_on=True), "fix next_home", "roll 1", "move hedgehog").winner == 0


def test_a_team_wins_with_six_animals_home_whoever_owns_them():
    game = play(hush((9, 9, 8), (9, 8, 0), (9, 8, 0), wolf_steps=3), "roll 1", "move snake")
    assert game.winner is None
    assert play(game, "roll 1", "move rabbit").winners == (0, 1, 2)


def test_the_wolf_steps_closer_only_when_he_sees_somebody_and_wins_at_his_last_step():
    game = play(hush((3, 0, 0), wolf_steps=2), "roll eye", "next", "roll eye", "next")
    assert (game.wolf_at, game.winner) == (1, None)
    caught = play(game, "roll 3", "move hedgehog", "roll eye")
    assert caught.phase == "wolf"
    for action in ("next", "fix place 0 snake 2"):
        assert (caught.apply(action).phase, caught.apply(action).winners) == ("over", ())


@pytest.mark.parametrize("players", WOLF_STEPS)
def test_a_random_team_beats_the_wolf_more_often_than_not_but_not_always(players):
    rng = Random(players)
    wins = sum(random_game(players, rng)[0] < WOLF_STEPS[players] for _ in range(20))
    assert 11 <= wins <= 18
