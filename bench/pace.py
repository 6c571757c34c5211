"""How long the buttons are locked, and how many presses a turn takes, over whole games on a virtual clock."""

from itertools import pairwise
from random import Random

from companion.settings.table import TABLE
from tests.table import Table

GAMES = {
    "Hush 'N Rush": "hush players=4",
    "Hideaway Haven, no map": "haven players=4 map=no",
    "Hideaway Haven, mapped": "haven players=4",
}
SEEDS = 3
MOST_LOCKED = {"quick": 1, "usual": 2}  # seconds a roll
MOST_PRESSES = {"haven players=4 map=no": 2.2}


class Counting(Table):
    presses = 0

    def tap(self, *args):
        self.presses += 1
        super().tap(*args)


def play(folder, game, pace, seed):
    """The seconds locked, the presses and the rolls of one game."""
    table = Counting(folder, f'language = "en"\npace = "{pace}"', seed=seed, every_frame=True)
    table.box.stage.draw = lambda signs: None  # nobody looks, and then time may leap from scene to scene
    table.start(game)
    changes = table.record(lambda: table.state["busy"])
    table.play_out(Random(seed))
    table.close()
    locked = sum(end - start for (start, busy), (end, _) in pairwise(changes) if busy)
    return locked, table.presses, table.match.rolls


def measure(folder):
    for title, game in GAMES.items():
        each = {}
        for pace in TABLE["pace"].values:
            games = [play(folder / f"{title} {pace} {seed}", game, pace, seed) for seed in range(SEEDS)]
            locked, presses, rolls = map(sum, zip(*games, strict=True))
            each[pace] = locked / rolls
        result = ", ".join(f"{seconds:.2f} s {pace}" for pace, seconds in each.items())
        met = all(each[pace] <= most for pace, most in MOST_LOCKED.items())
        yield f"Locked a roll, {title}", result, "2 s usual, 1 s quick", met
        most = MOST_PRESSES.get(game)
        yield (
            f"Presses a roll, {title}",
            f"{presses / rolls:.2f}",
            most or "",
            not most or presses <= most * rolls,
        )
