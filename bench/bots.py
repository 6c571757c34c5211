"""How well the bots play, as Markdown tables. Run it as `python -m bench.bots`."""

import time
from math import sqrt
from random import Random
from typing import Any

from bench.optimum import OPTIMUM, win_rate
from companion.games.haven import SPINNER, Haven
from companion.games.haven import robot as haven
from companion.games.haven.board import MAP
from companion.games.hush import DIE, EYE, PARTS, Hush, with_open_spaces
from companion.games.hush import robot as hush
from companion.rules.game import COLOURS
from companion.rules.match import Match

HAVEN_GAMES = 600
RANDOM = "random"
PATH = [space for part in PARTS for space in part]
LETTERS = {"stump": "T", "hedgehog": "H", "rabbit": "R", "snake": "S", "open": "."}
SPACES = {letter: space for space, letter in LETTERS.items()}
# The last is the worst found for `hard`.
OTHER_PATHS = [("RSHTRSTH", ""), ("HTRSRSTH", ""), ("THTHSRRS", ""), ("RSRSHTTH", "fast")]

# What differs from the usual set-up.
RULES: dict[str, dict[str, Any]] = {
    "": {},
    "fast": {"fast": True},
    "exact home": {"exact_home": True},
    "die 1 1 2 2 3 eye": {"die": (1, 1, 2, 2, 3, EYE)},
}


def hush_game(players: int = 2, **changes: Any) -> Hush:
    return Hush.start({"colours": COLOURS[:players], "die": DIE, "path": PATH, **changes}, Random(0))


def spelled(game: Hush) -> str:
    return f"`{''.join(LETTERS[space] for space in game.path)}`"


def haven_winner(levels: tuple[str, str], number: int) -> int:
    setup = {"colours": COLOURS[:2], "spinner": SPINNER, "board": MAP, "tiles": "box", "first": number % 2}
    match = Match.begin(Haven, setup, number, f"bench/{number}")
    while isinstance(game := match.game, Haven) and game.winner is None:
        if game.awaits_chance:
            action = match.next_roll()
        elif game.options() and levels[game.turn] != RANDOM:
            action = haven.choose(game, levels[game.turn], match.bot_stream())
        else:
            action = match.bot_stream().choice(game.actions())
        match = match.after(action)
    return game.turn


def wilson(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - spread, middle + spread


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def hush_row(level: str, rival: str, rules: str = "", path: list[str] = PATH) -> None:
    game = hush_game(path=path, **RULES[rules])
    name = ", ".join(filter(None, ["Hush", spelled(game), rules]))
    row(name, level, rival, f"{win_rate(game, level, rival):.1%}", "exact")


def haven_row(level: str, rival: str) -> None:
    wins = sum(haven_winner((level, rival), number) == 0 for number in range(HAVEN_GAMES))
    low, high = wilson(wins, HAVEN_GAMES)
    row(f"Haven, {HAVEN_GAMES} games", level, rival, f"{wins / HAVEN_GAMES:.1%}", f"{low:.1%} to {high:.1%}")


def time_row(game: Hush) -> None:
    began = time.process_time()
    hush.prepare(game)
    took = time.process_time() - began
    row(spelled(game), " ".join(map(str, game.die)), len(game.seats), f"{took:.2f} s")


def main() -> None:
    longest = with_open_spaces(PATH, [2, 5, 8, 11])
    heading("Path", "Die", "Players", "CPU time for the table")
    for game in (hush_game(2), hush_game(4), hush_game(2, path=longest), hush_game(4, path=longest)):
        time_row(game)
    print()
    heading("Game", "Player", "Against", "Wins", "95% interval")
    for level, rival in (("fair", "easy"), ("hard", "easy"), ("hard", "fair")):
        hush_row(level, rival)
    for rules in RULES:
        hush_row("hard", OPTIMUM, rules)
    for letters, rules in OTHER_PATHS:
        hush_row("hard", OPTIMUM, rules, [SPACES[letter] for letter in letters])
    for level, rival in (("easy", RANDOM), ("fair", "easy"), ("hard", "fair"), ("hard", RANDOM)):
        haven_row(level, rival)


if __name__ == "__main__":
    main()
