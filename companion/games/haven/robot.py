"""Who plays Hideaway Haven when the box does.

Only `view_of` touches the game. All that follows works on the `View`, which holds no secret.
A robot goes to the tile likeliest to be its own, and peeks where it is unsure. With four pets it takes every
catching spin, and brings the pets and the dragonfly together.
"""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from companion.games.haven.board import DRAGONFLY, PAWNS, PETS, Board
from companion.games.haven.rules import PEEK, PETS_NEEDED, Haven, pawn_of, steps_of
from companion.rules.game import Action


class Level(NamedTuple):
    memory: int | None  # how many of its latest sightings it recalls; None for all
    wander: float  # how often it moves anywhere, when it knows of no pet of its own in reach
    spoils: bool  # whether it keeps the pets and the dragonfly apart while a rival hunts


LEVELS = {"easy": Level(2, 0.6, False), "fair": Level(5, 0.2, False), "hard": Level(None, 0, True)}

NEXT_TURN = 0.2  # what a chance next turn is worth, against the same chance now
PER_STEP = 0.8  # how that fades with each step away
GROUNDED_WANDER = 0.5  # with no flight on the spinner, bots could pull a slow pet to and fro for ever


class View(NamedTuple):
    """What one player at the table knows, as far as they remember it."""

    board: Board
    spinner: tuple[str, ...]
    pawn: str  # the one spun, or PEEK
    pawns: Mapping[str, str]
    covered: frozenset[str]
    colour: str
    found: frozenset[str]  # the kinds of pet collected
    recalled: Mapping[str, str]  # the tile on each space
    hunting: bool
    rival_hunts: bool


def view_of(game: Haven, memory: int | None) -> View:
    known = game.known_to(game.turn)
    colour = game.seats.colours[game.turn]
    # Collected pets lie beside the Home card, so even the forgetful know them.
    collected = (seen.space for seen in known if seen.tile == colour and seen.space not in game.covered)
    return View(
        board=game.board,
        spinner=game.spinner,
        pawn=game.pawn,
        pawns=dict(zip(PAWNS, game.pawns, strict=True)),
        covered=game.covered,
        colour=colour,
        found=frozenset(map(game.board.kind_at, collected)),
        recalled={seen.space: seen.tile for seen in (known[-memory:] if memory else known)},
        hunting=game.hunting,
        rival_hunts=any(game.collected[s] == PETS_NEEDED for s in game.seats.playing if s != game.turn),
    )


def choose(game: Haven, level: str, rng: Random) -> str:
    options = {Action(option).what: option for option in game.options()}
    view = view_of(game, LEVELS[level].memory)
    return options[_pick(view, list(options), LEVELS[level], rng)]


def _pick(view: View, spaces: list[str], level: Level, rng: Random) -> str:
    chances = _chances(view)
    flies = DRAGONFLY in view.spinner
    wander = level.wander if flies else max(level.wander, GROUNDED_WANDER)
    if view.pawn == PEEK:
        scores = [chance if (chance := chances.get(space, 0)) < 1 else 0 for space in spaces]
    elif view.hunting:
        scores = [_hunt(view, space) for space in spaces]
    elif 1 not in map(chances.get, spaces) and rng.random() < wander:
        return rng.choice(spaces)
    else:
        scores = [_search(view, chances, space, level.spoils and flies) for space in spaces]
    best = max(scores)
    return rng.choice([space for space, score in zip(spaces, scores, strict=True) if score == best])


def _chances(view: View) -> dict[str, float]:
    """How likely each space is to hold a pet that we need. Every area holds one of ours."""
    chances: dict[str, float] = {}
    for kind, spaces in view.board.areas.items():
        if kind not in view.found:
            ours = [space for space in spaces if view.recalled.get(space) == view.colour]
            maybe = ours or [
                space for space in spaces if space in view.covered and space not in view.recalled
            ]
            chances |= {space: 1 / len(maybe) for space in maybe}
    return chances


def _search(view: View, chances: Mapping[str, float], space: str, spoils: bool) -> float:
    """The chance of a pet on that space, and a little for ending near the next one."""
    score = chances.get(space, 0)
    if view.pawn in PETS:
        steps = view.board.distances(space)
        nearby = (chance * PER_STEP ** steps[other] for other, chance in chances.items() if other != space)
        score += NEXT_TURN * max(nearby, default=0)
    if spoils and view.rival_hunts:
        score -= _catch_chance(view, {**view.pawns, view.pawn: space})
    return score


def _hunt(view: View, space: str) -> float:
    """A catching spin now if there can be one; or else the best hope of one, with pets close by."""
    pawns = {**view.pawns, view.pawn: space}
    if view.pawn in PETS and space == pawns[DRAGONFLY]:
        return 2
    steps = view.board.distances(pawns[DRAGONFLY])
    return _catch_chance(view, pawns) - sum(steps[pawns[pet]] for pet in PETS) / 10_000


def _catch_chance(view: View, pawns: Mapping[str, str]) -> float:
    """That a hunter's next two spins win, with the pawns standing so."""
    steps = view.board.distances(pawns[DRAGONFLY])
    walks = [(pawn_of(sector), steps_of(sector)) for sector in view.spinner if pawn_of(sector) in PETS]
    arrivals = [pet for pet, most in walks if steps[pawns[pet]] <= most]
    wins = [pet for arrival in arrivals for pet, _ in walks if pet == arrival or steps[pawns[pet]] == 0]
    return len(wins) / len(view.spinner) ** 2
