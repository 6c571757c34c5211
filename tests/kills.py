"""SIGKILL the real program at random moments, and check each time what it comes back to."""

import signal
import threading
import time
from collections import Counter
from dataclasses import replace
from itertools import count

from companion.kits import KITS
from companion.saves.session import replay
from companion.saves.store import Store
from companion.screens.kit import rules_of
from tests.monkey import GAMES, sensible
from tests.process import Died, Process


def kill_repeatedly(folder, kills, rng):
    """Returns a count of the kills by the game that they hit, or "start-up"."""
    hits, shown, asked, start_up = Counter(), None, "", 0.0
    games = [GAMES[index] for index in (1, 5, 0, 3, 2, 4)]
    for round_ in range(kills + 1):
        instant = ["--instant"] * (round_ % 5 != 4)  # the others die in mid-animation
        with Process(folder, *instant) as box:
            began, early = time.monotonic(), round_ < kills and round_ % 7 == 3
            killer = threading.Timer(rng.uniform(0, start_up), box.child.kill)
            hit = "start-up"
            try:
                if early:
                    killer.start()
                state = box.ask("state")
                start_up = time.monotonic() - began
                if shown:
                    _check(folder, shown, asked, state)
                if round_ == kills:
                    return hits
                if not state["game"] or rng.random() < 1 / 8 or round_ == 2:
                    games.append(games.pop(0))
                    shown, asked = shown and state, f"new {games[-1]}"
                    state = box.ask(asked)
                began, presses_first = time.monotonic(), rng.randint(1, 12)
                for presses in count():
                    if presses == presses_first and not early:
                        # Anywhere in the next two presses, however fast this machine is.
                        delay = rng.uniform(0, 2 * (time.monotonic() - began) / presses)
                        killer = threading.Timer(delay, box.child.kill)
                        killer.start()
                    hit = state["game"]["name"]
                    onward = "roll" if state["screen"].endswith(".over") else sensible(state, rng)
                    shown, asked = state, f"press {'undo' if rng.random() < 0.1 else onward}"
                    state = box.ask(asked)
            except Died:
                status, _, log = box.finish()
                assert (status, log) == (-signal.SIGKILL, ""), f"kill {round_}: status {status}, log {log!r}"
                hits[hit] += 1
            finally:
                killer.cancel()


def _check(folder, shown, asked, state):
    """The box is at the last result shown or, at most, where the one unanswered command leads."""
    records = list(Store(folder).games())
    assert not any(record.set_aside for record in records) and not list(folder.glob("set-aside*"))
    assert not state["faults"], state
    game = replay(records[-1], rules_of(KITS)).game
    assert _place(state) == (f"{game.name}.{game.phase}", game.public())

    allowed, record = [], records[-1]
    may_start_a_game = asked.startswith("new") or shown["screen"].endswith(".over")
    if may_start_a_game and not record.entries and len(records) > 1:
        allowed.append(replay(records[-2], rules_of(KITS)).game)
    for back in range(3):  # the press, and a bot's answer to it
        allowed.append(
            replay(
                replace(record, entries=record.entries[: max(0, len(record.entries) - back)]), rules_of(KITS)
            ).game
        )
    places = [(f"{game.name}.{game.phase}", game.public()) for game in allowed]
    assert _place(shown) in places, f"showed {shown}, was asked {asked!r}, and came back to {state}"


def _place(state):
    return state["screen"], state["game"]
