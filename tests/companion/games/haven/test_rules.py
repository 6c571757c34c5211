from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.haven import OH_NO, SPINNER
from companion.games.haven.board import KINDS
from companion.rules.game import COLOURS, RuleError
from tests.companion.games.tables import haven, play, spaces_of, with_pawns

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)
CORNERS = {"dog": "a1", "cat": "f1", "ferret": "f6", "dragonfly": "a6"}


def hunter(**pawns):
    return with_pawns(haven().apply("fix pets 0 4"), **pawns)


def fly_to(game, space):
    return play(game, "spin dragonfly", f"move {space}")


def test_the_table_is_laid_with_four_pawns_and_28_tiles():
    state = haven(players=6).public()
    assert (state["pawns"], len(state["covered"]), state["collected"]) == (CORNERS, 28, [0] * 6)
    assert (state["tiles"], state["spin"], state["shown"]) == ("table", None, None)


@pytest.mark.parametrize("players", [1, 7])
def test_it_is_for_two_to_six(players):
    with pytest.raises(RuleError, match=f"2 to 6 players, not {players}"):
        haven(colours=[*COLOURS, "pink"][:players])


def test_each_area_is_dealt_one_pet_of_every_home_card_and_one_oh_no():
    games = [haven(seed, tiles="box") for seed in range(60)]
    for game in games:
        for spaces in game.board.areas.values():
            assert sorted(game.deal[space] for space in spaces) == sorted([*COLOURS, OH_NO])
    assert {space for game in games for space in spaces_of(game, OH_NO)} == games[0].covered


def test_bots_are_refused_with_tiles_on_the_table():
    with pytest.raises(RuleError, match="bots need tiles=box"):
        haven(bots=[None, "easy"])


def test_the_chosen_seat_starts_and_everyone_moves_the_same_pawns():
    game, turns = haven(players=3, first=2), []
    for space in ("a2", "a3", "a4", "a5"):
        turns.append(game.turn)
        game = play(game, "spin dog 2", f"move {space}", "tile other")
    assert (turns, game.place("dog")) == ([2, 0, 1, 2], "a5")


def test_a_pet_walks_up_to_its_number_or_stays_and_never_cuts_a_corner():
    assert haven().apply("spin dog 2").reach() == ("a1", "a2", "a3", "b1", "b2", "c1")
    assert haven(spinner=["cat 1"]).apply("spin cat 1").reach() == ("e1", "f1", "f2")


def test_a_pet_walks_round_the_shop_into_any_area():
    game = with_pawns(haven(), dog="b3").apply("spin dog 4")
    assert " ".join(game.reach()) == "a1 a2 a3 a4 a5 a6 b1 b2 b3 b4 b5 b6 c1 c2 c5 c6 d1 d2 d5 e2"
    for space in ("c3", "e3"):  # in the shop; three steps through it, but five round it
        with pytest.raises(RuleError, match="not legal"):
            game.apply(f"move {space}")


def test_pawns_pass_and_share_spaces():
    game = play(with_pawns(haven(), cat="a2", ferret="a3"), "spin dog 2", "move a3")
    assert game.pawns == ("a3", "a2", "a3", "a6")


def test_the_dragonfly_flies_anywhere_but_the_shop_or_stays():
    everywhere = {column + row for column in "abcdef" for row in "123456"}
    assert set(haven().apply("spin dragonfly").reach()) == everywhere - {"c3", "c4", "d3", "d4"}


def test_the_dragonfly_collects_too():
    assert fly_to(haven(), "e2").apply("tile mine").collected == (1, 0)


def test_tiles_passed_stay_down_and_a_bare_space_ends_the_turn():
    game = with_pawns(haven(tiles="box"), dog="b1")
    after = play(game, "spin dog 4", "move f1")
    assert (after.phase, after.turn, after.sightings, after.covered) == ("spin", 1, (), game.covered)


@pytest.mark.parametrize(("answer", "stays", "pets"), [("mine", False, 1), ("other", True, 0)])
def test_a_needed_tile_is_collected_and_another_goes_back(answer, stays, pets):
    game = play(haven(), "spin dog 2", "move b2", f"tile {answer}")
    assert ("b2" in game.covered, game.collected, game.phase, game.turn) == (stays, (pets, 0), "spin", 1)


def test_oh_no_leaves_the_game_and_sends_all_four_pawns_to_their_corners():
    game = with_pawns(haven().apply("fix pets 0 2"), cat="e2", ferret="e5", dragonfly="b5")
    game = play(game, "spin dog 2", "move b2", "tile oh_no")
    assert (game.phase, game.public()["pawns"], "b2" in game.covered) == ("oh_no", CORNERS, False)
    assert (game.apply("next").turn, game.collected) == (1, (2, 0))


def test_a_pet_that_stays_on_a_tile_may_collect_it():
    assert play(with_pawns(haven(), dog="b2"), "spin dog 2", "move b2", "tile mine").collected == (1, 0)


@pytest.mark.parametrize(
    ("fixes", "offered"),
    [
        ([], ("mine", "other", "oh_no")),
        (["fix pets 0 4"], ("other", "oh_no")),
        (["fix oh_nos 0"], ("mine", "other")),
    ],
)
def test_only_possible_answers_are_offered(fixes, offered):
    assert play(haven(), *fixes, "spin dog 2", "move b2").options() == tuple(f"tile {a}" for a in offered)


def test_there_is_no_fifth_oh_no():
    game = haven()
    for space in ("a2", "a3", "a4", "a5"):  # not one to an area: the box does not rely on those
        game = play(fly_to(game, space), "tile oh_no", "next")
    assert "tile oh_no" not in fly_to(game, "b2").options()


@seeded
@given(st.integers(2, 6), st.randoms(use_true_random=True))
def test_no_run_of_wrong_answers_leaves_too_few_tiles_for_anyone(players, rng):
    game = haven(players=players)
    for _ in range(80):
        if game.covered:
            game = fly_to(game, rng.choice(sorted(game.covered)))
            game = game.apply(rng.choice(game.options()))
            game = game.apply("next") if game.phase == "oh_no" else game
        assert len(game.covered) >= sum(4 - pets for pets in game.collected)


@pytest.mark.parametrize(
    ("tile", "shown", "pets", "stays"),
    [
        ("red", "mine", 1, False),
        ("blue", "other", 0, True),
        ("white", "other", 0, True),
        (OH_NO, OH_NO, 0, False),
    ],
)
def test_a_dealt_tile_is_shown_to_all_and_then_carried_out(tile, shown, pets, stays):
    game = haven(tiles="box")
    space = spaces_of(game, tile)[0]
    game = fly_to(game, space)
    assert (game.phase, game.public()["shown"], game.collected) == ("reveal", shown, (0, 0))
    assert game.known_to(1) == ((space, tile, None),)
    game = game.apply("next")
    assert (game.collected, space in game.covered) == ((pets, 0), stays)


def test_a_full_home_card_is_one_pet_of_each_kind():
    game = haven(tiles="box").apply("fix out 1")
    for count, space in enumerate(spaces_of(game, "red"), 1):
        assert not game.hunting
        game = fly_to(game, space).apply("next")
        assert (game.kinds_found(0), game.kinds_found(1)) == (list(KINDS[:count]), [])
    assert game.hunting


def test_a_peek_at_the_table_is_followed_by_another_spin_as_often_as_it_comes():
    game = play(haven(), "spin peek", "spin peek")
    assert (game.phase, game.turn, game.apply("spin cat 2").phase) == ("peek", 0, "move")


@pytest.mark.parametrize("tile", ["red", OH_NO])
def test_a_peek_at_any_dealt_tile_is_private_and_changes_nothing(tile):
    before = with_pawns(haven(tiles="box"), dog="b2").apply("spin peek")
    assert len(before.options()) == 28
    space = spaces_of(before, tile)[0]
    game = before.apply(f"peek {space}")
    assert (game.known_to(0), game.known_to(1)) == (((space, tile, 0),), ())
    assert (game.phase, game.public(), game.awaits_chance) == ("secret", before.public(), True)


def test_a_peek_with_no_tile_left_just_spins_again():
    game = replace(haven(tiles="box"), covered=frozenset()).apply("spin peek")
    assert (game.phase, game.turn) == ("spin", 0)


def test_a_bots_move_waits_for_its_pawn_and_its_peek_is_never_shown():
    game = play(haven(tiles="box", bots=["hard", None]), "spin peek", "peek a2")
    assert (game.phase, game.public()["shown"], game.known_to(1)) == ("bot", None, ())
    game = play(game, "next", "spin dog 2", "move b2")
    assert (game.phase, game.origin, game.place("dog"), game.known_to(1)) == ("bot", "a1", "b2", ())
    assert game.apply("next").phase == "reveal"


def test_the_hunt_begins_only_on_the_turn_after_the_fourth_pet():
    game = with_pawns(haven().apply("fix pets 0 3"), dragonfly="b2")
    game = play(game, "spin dog 2", "move b2", "tile mine")
    assert (game.phase, game.turn) == ("spin", 1)
    assert play(game, "spin cat 2", "move f1", "spin dog 2", "move b2").phase == "catch"


def test_a_pet_that_reaches_the_dragonfly_earns_a_spin_and_leaves_the_tile_alone():
    game = play(hunter(dragonfly="b2"), "spin dog 2", "move b2")
    assert (game.phase, game.turn, game.awaits_chance, "b2" in game.covered) == ("catch", 0, True, True)


def test_a_pet_already_with_the_dragonfly_must_still_be_spun_first():
    game = hunter(dog="a6")
    assert game.phase == "spin"
    assert play(game, "spin cat 2", "move f1").turn == 1
    assert play(game, "spin dog 2", "move a6").phase == "catch"


def test_a_hunters_other_moves_and_peeks_are_ordinary():
    assert play(hunter(), "spin peek", "spin dog 2", "move b2").phase == "tile"


@pytest.mark.parametrize("sector", SPINNER)
def test_the_catching_spin_wins_on_any_pet_with_the_dragonfly_and_otherwise_ends_the_turn(sector):
    before = play(hunter(dog="a4", cat="a6"), "spin dog 2", "move a6")
    game = before.apply(f"spin {sector}")
    if sector.startswith(("dog", "cat")):
        assert (game.phase, game.winner) == ("over", 0)
    else:
        after = game.apply("next")
        assert (game.phase, after.phase, after.turn, after.pawns) == ("missed", "spin", 1, before.pawns)


def test_flying_the_dragonfly_to_a_pet_earns_no_catching_spin():
    game = fly_to(hunter(), "a1")
    assert (game.phase, game.turn) == ("spin", 1)


@pytest.mark.parametrize(
    ("spinner", "cause"),
    [
        ([], "no pet cannot win"),
        (["peek", "dragonfly"], "no pet cannot win"),
        *(
            (["dog 2", s], "not a sector")
            for s in ("dog", "dog 0", "cat 10", "fox 2", "peek 1", 2, ["cat 2"])
        ),
    ],
)
def test_a_bad_spinner_is_refused_with_the_cause(spinner, cause):
    with pytest.raises(RuleError, match=cause):
        haven(spinner=spinner)


def test_fixes_mend_a_wrong_answer():
    game = play(haven(), "spin dog 2", "move b2", "tile oh_no", "next")
    game = play(game, "fix tile b2", "fix oh_nos 4", "fix pawn dog b2")
    assert game == play(haven(), "spin dog 2", "move b2", "tile other")


def test_a_fixed_pawn_walks_from_its_new_space_on_the_same_spin():
    game = play(haven(), "spin dog 2", "fix pawn dog f6")
    assert game.reach() == ("d6", "e5", "e6", "f4", "f5", "f6")


def test_a_question_that_a_fix_has_made_pointless_ends_the_turn():
    assert play(haven(), "spin dog 2", "move b2", "fix tile b2").turn == 1
    assert play(hunter(dog="a6"), "spin dog 2", "move a6", "fix pets 0 3").turn == 1


def test_neither_a_secret_nor_a_catching_spin_is_handed_to_another_seat():
    secret = play(haven(tiles="box"), "spin peek", "peek a2")
    catch = play(hunter(dog="a6"), "spin dog 2", "move a6")
    for game in (secret.apply("fix turn 1"), catch.apply("fix out 0")):
        assert (game.phase, game.turn, game.at) == ("spin", 1, None)


@pytest.mark.parametrize(
    ("tiles", "fix"),
    [
        *(("table", fix) for fix in ("pawn dog c3", "tile a1", "pets 0 5", "pets 2 1", "oh_nos 5")),
        *(("box", fix) for fix in ("tile a2", "pets 0 4", "oh_nos 0")),
    ],
)
def test_an_impossible_fix_is_refused(tiles, fix):
    with pytest.raises(RuleError, match="not legal"):
        haven(tiles=tiles).apply(f"fix {fix}")


@pytest.mark.parametrize(("fix", "next_up"), [("out 0", 1), ("turn 2", 2), ("turn 1", 1)])
def test_a_turn_handed_on_at_oh_no_is_not_lost_but_an_old_log_replays_as_it_did(fix, next_up):
    game = play(haven(players=4), "spin dog 2", "move b2", "tile oh_no", f"fix {fix}")
    assert (game.phase, game.actions()[0]) == ("oh_no", "begin")
    assert (game.apply("begin").phase, game.apply("begin").turn) == ("spin", next_up)
    assert game.apply("next").turn == next_up + 1


@pytest.mark.parametrize(
    ("wrong", "by_hand"), [(["tile oh_no", "next"], "fix oh_nos 4"), (["tile mine"], "fix pets 0 0")]
)
def test_a_tile_put_back_mends_its_count_once(wrong, by_hand):
    moved = play(haven(), "spin dog 2", "move b2")
    game, right = play(moved, *wrong, "fix pawn dog b2"), moved.apply("tile other")
    assert game.apply("fix return b2") == play(game, by_hand, "fix return b2") == right
    old = game.apply("fix tile b2")
    assert (old.covered, old.oh_nos, old.collected) == (right.covered, game.oh_nos, game.collected)


def test_a_very_long_game_keeps_few_sightings_and_forgets_no_tile():
    game = play(haven(tiles="box"), "spin peek", "peek a2")
    for space in ["b1", "b2", "c1"] * 150:
        game = play(game, "spin peek", f"peek {space}")
    spaces = [seen.space for seen in game.known_to(0)]
    assert len(spaces) <= 200 and spaces[0] == "a2" and spaces[-3:] == ["b1", "b2", "c1"]


def mapless_hunter(*actions):
    return play(haven(map=False), "fix pets 0 4", *actions)


def test_with_no_map_a_spin_asks_only_what_was_found():
    game = play(haven(map=False), "spin dog 2", "tile mine", "spin peek", "spin dragonfly", "tile other")
    state = game.public()
    assert (state["map"], state["pawns"], state["collected"], state["turn"]) == (False, None, [1, 0], 0)
    for _ in range(4):
        game = play(game, "spin cat 2", "tile oh_no", "next")
    assert game.apply("spin cat 2").options() == ("tile mine", "tile other")


def test_with_no_map_a_hunter_is_asked_about_the_dragonfly_only_after_a_pets_move():
    assert mapless_hunter("spin dog 2").answers() == ("dragonfly", "other", "oh_no")
    assert mapless_hunter("spin dragonfly").answers() == ("other", "oh_no")


@pytest.mark.parametrize(
    ("sector", "phase"),
    [("dog 4", "over"), ("cat 2", "together"), ("peek", "missed"), ("dragonfly", "missed")],
)
def test_with_no_map_the_catching_spin_asks_only_about_another_pet(sector, phase):
    game = mapless_hunter("spin dog 2", "tile dragonfly", f"spin {sector}")
    assert game.phase == phase
    if phase == "together":
        assert (game.apply("together yes").winner, game.apply("together no").turn) == (0, 1)


def test_with_no_map_the_question_follows_a_fix():
    game = mapless_hunter("spin dog 2")
    assert game.apply("fix pets 0 3").answers()[0] == game.apply("fix turn 1").answers()[0] == "mine"
    assert play(game, "fix turn 1", "fix turn 0") == game


def test_a_mapped_game_carries_on_without_its_map():
    game = play(haven(), "spin dog 2", "move b2", "tile mine", "spin cat 4", "fix map off")
    never_mapped = play(haven(map=False), "spin dog 2", "tile mine", "spin cat 4")
    assert (game.public(), game.options()) == (never_mapped.public(), never_mapped.options())
    assert play(hunter(dog="a6"), "spin dog 2", "move a6", "fix map off", "spin dog 4").winner == 0


def test_the_boxs_own_tiles_need_the_map():
    assert "fix map off" not in haven(tiles="box").fixes()
    with pytest.raises(RuleError, match="map=no needs tiles=table"):
        haven(tiles="box", map=False)
