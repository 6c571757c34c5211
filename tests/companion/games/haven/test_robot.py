from dataclasses import replace
from random import Random

import pytest

from companion.games.haven import Sighting
from companion.games.haven import robot as bot
from companion.games.haven.robot import choose, view_of
from companion.rules.game import LEVELS
from tests.companion.games.tables import ODD_MAP, haven, play, reshuffled, spaces_of, with_pawns

every_level = pytest.mark.parametrize("level", LEVELS)


def steps(game, levels, rng):
    """Each position of a game between those levels; None plays at random."""
    for _ in range(20_000):
        yield game
        if game.winner is not None:
            return
        level = levels[game.turn]
        game = game.apply(
            choose(game, level, rng) if level and game.options() else rng.choice(game.actions())
        )


def having_seen(game, spaces, peeker=None):
    seen = (Sighting(space, game.deal[space], peeker) for space in spaces)
    return replace(game, sightings=(*game.sightings, *seen))


def hunting(colour, **pawns):
    game = haven(tiles="box")
    pets = spaces_of(game, colour)
    collected = tuple(4 * (colour == seat) for seat in game.seats.colours)
    game = replace(having_seen(game, pets), covered=game.covered - set(pets), collected=collected)
    return with_pawns(game, **pawns)


def choices(game, level):
    return {choose(game, level, Random(seed)).partition(" ")[2] for seed in range(30)}


@every_level
def test_shuffling_the_tiles_that_it_has_not_seen_never_changes_a_choice(level):
    rng, compared = Random(0), set()
    for seed in range(3):
        for game in steps(haven(seed, players=3, tiles="box"), [level] * 3, rng):
            if game.options():
                twin = reshuffled(game, {seen.space for seen in game.known_to(game.turn)}, rng)
                assert choose(twin, level, Random(seed)) == choose(game, level, Random(seed))
                compared.add((game.phase, twin.deal != game.deal))
    assert compared >= {("move", True), ("peek", True)}


@every_level
def test_it_chooses_as_well_without_the_deal_or_a_rivals_peeks(level):
    game = haven(tiles="box").apply("spin dragonfly")
    blind = replace(game, deal=None)
    assert choices(having_seen(game, spaces_of(game, "red"), peeker=1), level) == choices(blind, level)


@every_level
@pytest.mark.parametrize("peeker", [None, 0])
def test_it_never_passes_up_a_pet_that_it_remembers(level, peeker):
    game = haven(tiles="box")
    mine = spaces_of(game, "red")[2]
    assert choices(having_seen(game, [mine], peeker).apply("spin dragonfly"), level) == {mine}


def test_the_oldest_sightings_are_forgotten_first():
    game = haven(tiles="box")
    spaces = sorted(game.covered)
    recalled = [
        list(view_of(having_seen(game, spaces), bot.LEVELS[level].memory).recalled) for level in LEVELS
    ]
    assert recalled == [spaces[-2:], spaces[-5:], spaces]


def test_hard_works_out_where_its_pet_must_be():
    game = haven(tiles="box")
    mine = spaces_of(game, "red")[0]
    game = having_seen(game, sorted(set(game.board.areas["cuddly"]) - {mine}))
    assert choices(game.apply("spin dragonfly"), "hard") == {mine}


def test_hard_walks_towards_a_pet_out_of_reach():
    game = hunting("red")
    last = spaces_of(game, "red")[3]
    game = replace(game, covered=game.covered | {last}, collected=(3, 0)).apply("spin dog 2")
    far = game.board.distances(last)
    assert {far[space] for space in choices(game, "hard")} == {far["a1"] - 2}


def test_hard_peeks_only_where_there_is_something_to_learn():
    game = haven(tiles="box")
    sporty = set(game.board.areas["sporty"])
    wrong = sorted(sporty - set(spaces_of(game, "red")))[:3]
    game = having_seen(game, spaces_of(game, "red")[:3] + wrong)
    assert choices(game.apply("spin peek"), "hard") == sporty - set(wrong)


@every_level
def test_a_hunter_takes_every_catching_spin_and_otherwise_closes_in(level):
    game = hunting("red")
    assert choices(with_pawns(game, dog="a3").apply("spin dog 4"), level) == {"a6"}
    assert choices(game.apply("spin dog 2"), level) == {"a3"}
    assert choices(with_pawns(game, dog="e2", cat="e2").apply("spin dragonfly"), level) == {"e2"}


def test_hard_leads_a_pet_away_from_the_dragonfly_while_a_rival_hunts():
    game = play(hunting("blue", dog="a4"), "spin dog 4")
    far = game.board.distances("a6")
    assert all(far[space] > 4 for space in choices(game, "hard"))


@every_level
@pytest.mark.parametrize(
    "changes",
    [
        {"players": 6},
        {"board": ODD_MAP},
        {"players": 4, "spinner": ["dog 1"]},
        {"board": ODD_MAP, "spinner": ["cat 1", "ferret 9", "peek"]},
        {"players": 3, "board": ODD_MAP, "spinner": ["cat 1", "dragonfly"]},
    ],
    ids=["six", "odd board", "one slow pet", "no flight", "mostly flight"],
)
def test_every_level_finishes_on_any_board_and_spinner(level, changes):
    game = haven(tiles="box", bots=[level] * changes.get("players", 2), **changes)
    *_, end = steps(game, game.seats.bots, Random(0))
    assert end.winner is not None


def test_hard_beats_random_play():
    ends = [list(steps(haven(n, tiles="box", first=n % 2), ["hard", None], Random(n)))[-1] for n in range(20)]
    assert sum(end.winner == 0 for end in ends) >= 18
