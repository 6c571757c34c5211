"""How much the box says, by the console's `said`, to players who let it finish."""

import re
from collections import Counter
from random import Random
from statistics import mean

from tests.table import Table

GAMES = {
    "Hush 'N Rush": ("hush players=2", "hush players=4", "hush players=3 bots=1:fair"),
    "Hideaway Haven": (
        "haven players=4 map=no",
        "haven players=6",
        "haven players=3 tiles=box bots=1:fair",
    ),
}
SEEDS = 5
LEARNING_ROUNDS, TURNS = 3, 60
MOST_WORDS, LONG_SENTENCE, MOST_REPEATS = 9, 4, 6
EVENTFUL = ("wolf", "oh_no", "peek", "secret", "hunt", "catch", "over")  # phases, and a robot's spin


def _score(game):
    return game.collected if game.name == "haven" else game.animals_home


def turns_of(table, rng):
    """What is said from each roll up to the next player's, and whether that turn was an ordinary one."""
    table.command("said")
    while (before := table.match.game).winner is None:
        phases = set()
        while (game := table.match.game).turn == before.turn and game.winner is None:
            table.play_on(rng)
            phases.update((table.match.game.phase, getattr(table.match.game, "spin", None)))
        is_ordinary = phases.isdisjoint(EVENTFUL) and _score(game) == _score(before)
        yield table.command("said")["said"], is_ordinary and not getattr(before, "hunting", False)


def listen(folder, way, seed):
    """After the first rounds: the words of each ordinary turn, and the most that a long sentence is heard."""
    table = Table(folder, seed=seed)
    table.start(way)
    turns = list(turns_of(table, Random(seed)))[LEARNING_ROUNDS * len(table.match.game.seats) :]
    table.close()
    words = [len(" ".join(said).split()) for said, is_ordinary in turns if is_ordinary]
    repeats = 0
    for first in range(max(1, len(turns) - TURNS + 1)):
        heard = " ".join(clip for said, _ in turns[first : first + TURNS] for clip in said)
        long = [text for text in re.split(r"(?<=[.!?]) ", heard) if len(text.split()) >= LONG_SENTENCE]
        repeats = max([repeats, *Counter(long).values()])
    return words, repeats


def measure(folder):
    for title, ways in GAMES.items():
        games = [listen(folder / f"{way} {seed}", way, seed) for way in ways for seed in range(SEEDS)]
        words, repeats = [count for counts, _ in games for count in counts], max(most for _, most in games)
        over = sum(count > MOST_WORDS for count in words)
        result = f"{mean(words):.1f}, and {max(words)} at most; {over} of {len(words)} turns are over"
        yield f"Words in an ordinary turn, {title}", result, MOST_WORDS, not over
        yield (
            f"A long sentence in {TURNS} turns, {title}",
            f"{repeats} times",
            MOST_REPEATS,
            repeats <= MOST_REPEATS,
        )
