"""Moments taken at random from whole games, played at a family's pace, for a judge who has seen none."""

from random import Random

from tests.table import Table

GAMES = {
    "hush": ("hush players=3", "hush players=2 bots=1:easy", "hush players=2 together=yes"),
    "haven": ("haven players=3 map=no", "haven players=2", "haven players=2 tiles=box bots=1:easy"),
}
THINKING_SECONDS = 3.0  # before each press
GLANCE_SECONDS = 0.7


class Watched(Table):
    """Somebody glances at the screen, except while the buttons are locked and there is nothing to do."""

    def settle(self):
        self.wait(0.4)
        while self.box.stage.animating:
            self._glance()
        for _ in range(round(THINKING_SECONDS / GLANCE_SECONDS)):
            self._glance()

    def _glance(self):
        self.wait(GLANCE_SECONDS)
        if not self.state["busy"]:
            self.seen.append((self.screen, self.picture))


def sample(game, folder, count, seed):
    """As many (screen's name, picture) from each way to play, no two of them alike."""
    rng, shots = Random(seed), {}
    for number, way in enumerate(GAMES[game], 1):
        table = Watched(folder / way, seed=seed)
        table.seen = []
        table.start(way)
        table.play_out(rng)
        table.close()
        while len(shots) < count * number // len(GAMES[game]):
            name, picture = rng.choice(table.seen)
            shots[picture.tobytes()] = (name, picture)
    return rng.sample(list(shots.values()), count)
