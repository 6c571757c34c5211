"""Who plays Hush 'N Rush when the box does, and what the hint points at.

One player's three animals have few positions (1,000 on the usual path), so `hard` works out how soon
each leads home, and moves to the best. It ignores where the rivals stand.
"""

from collections import Counter
from functools import lru_cache
from itertools import product
from random import Random

from companion.games.hush.rules import ANIMALS, EYE, START, Hush
from companion.rules.game import with_item

Places = tuple[int, ...]

# What finishing is worth after each further turn. In a race this beats the fewest turns on average,
# because a game that is slow and one that is very slow are both lost.
PATIENCE = 0.85
PRECISION = 1e-4


def choose(game: Hush, level: str, rng: Random) -> str:
    if level == "easy":
        return rng.choice(game.options())
    animal = best_animal(game) if level == "hard" else max(game.movable(), key=lambda a: _cover(game, a))
    return f"move {animal}"


def best_animal(game: Hush) -> str:
    """The move that leads home soonest; between equals, the one that a child would see."""
    worth = _table_for(game)

    def merit(animal: str) -> tuple[float, tuple[bool, bool, int]]:
        after = _moved(game, game.positions[game.turn], ANIMALS.index(animal), game.reached(animal))
        return worth[after], _cover(game, animal)

    return max(game.movable(), key=merit)


def prepare(game: Hush) -> None:
    """Do the slow part of `best_animal` ahead of time."""
    _table_for(game)


def _cover(game: Hush, animal: str) -> tuple[bool, bool, int]:
    """Home is best, then a hiding place, then getting furthest."""
    target = game.reached(animal)
    return target == game.home, game.is_safe(animal, target), target


def _moved(game: Hush, places: Places, animal: int, target: int) -> Places:
    if game.fast and target == game.home:  # as good as all three, whoever was home before
        return (game.home,) * len(ANIMALS)
    return with_item(places, animal, target)


def _table_for(game: Hush) -> dict[Places, float]:
    # Only the rules are left in the key, so that every turn of a game finds the same table.
    rules = Hush(
        phase="roll", die=game.die, path=game.path, fast=game.fast, exact_home=game.exact_home, positions=()
    )
    return _solve(rules, len(game.seats.playing) - 1)


@lru_cache(maxsize=4)
def _solve(rules: Hush, rivals: int) -> dict[Places, float]:
    """The mean of PATIENCE ** (turns still needed), for each position in which a move leaves a player."""
    odds = {face: count / len(rules.die) for face, count in Counter(rules.die).items()}
    eye = odds.pop(EYE, 0.0)
    quiet = (1 - eye) ** rivals  # that no rival wakes the wolf before our next turn
    # Nearest home first: then one sweep carries a value all the way back to the start.
    positions = list(product(range(rules.home, START - 1, -1), repeat=len(ANIMALS)))
    index = {places: i for i, places in enumerate(positions)}
    hides = [[p if rules.is_safe(animal, p) else START for p in range(rules.home + 1)] for animal in ANIMALS]

    def moves(places: Places, steps: int) -> tuple[int, int, int]:
        found = [
            index[_moved(rules, places, animal, min(place + steps, rules.home))]
            for animal, place in enumerate(places)
            if place < rules.home and not (rules.exact_home and place + steps > rules.home)
        ]
        a, b, c, *_ = (found or [index[places]]) * 3  # always three, to compare quickly
        return a, b, c

    rows = [
        (
            index[places],
            index[tuple(hide[place] for hide, place in zip(hides, places, strict=True))],
            [(chance, *moves(places, int(steps))) for steps, chance in odds.items()],
        )
        for places in positions[1:]
    ]
    worth = [1.0] + [0.0] * len(rows)  # with the rivals still to roll
    while True:
        earlier = worth.copy()
        for here, seen, rolls in rows:
            onward = 0.0
            for chance, a, b, c in rolls:
                x, y, z = worth[a], worth[b], worth[c]
                onward += chance * (x if y <= x >= z else y if y >= z else z)  # max(), at twice the speed
            if here == seen:  # all hidden: an eye only costs the turn
                worth[here] = PATIENCE * onward / (1 - PATIENCE * eye)
            else:
                worth[here] = quiet * PATIENCE * (onward + eye * worth[seen]) + (1 - quiet) * worth[seen]
        if all(new - old <= PRECISION * new for new, old in zip(worth, earlier, strict=True)):
            return dict(zip(positions, worth, strict=True))
