"""How often a team that moves at random beats the wolf. Run it as `python -m bench.together`.

Each game is played against a wolf who never arrives, so one set of games gives the odds for any
number of steps. The parts are laid anew for each.
"""

from random import Random
from statistics import median

from companion.games.hush import DIE, PARTS, WOLF_STEPS, Hush, lay_parts
from companion.rules.game import COLOURS

GAMES = 4000
AIM = 0.75
NEVER = 10**6


def random_game(players: int, rng: Random) -> tuple[int, int]:
    """The steps that the wolf had taken when the team got home, and the rolls that it took."""
    setup = {"colours": COLOURS[:players], "die": DIE, "path": lay_parts(PARTS, rng), "wolf_steps": NEVER}
    game, rolls = Hush.start(setup, rng), 0
    while game.winner is None:
        rolls += game.awaits_chance
        game = game.apply(rng.choice(game.actions()))
    return game.wolf_at, rolls


def main() -> None:
    print("| Players | Wolf's steps | Team wins | Best number of steps | Median rolls to get home |")
    print("| --- | --- | --- | --- | --- |")
    for players, steps in WOLF_STEPS.items():
        rng = Random(players)
        taken, rolls = zip(*(random_game(players, rng) for _ in range(GAMES)), strict=True)
        wins = {limit: sum(each < limit for each in taken) / GAMES for limit in range(1, 100)}
        _, best = min((abs(rate - AIM), limit) for limit, rate in wins.items())
        print(f"| {players} | {steps} | {wins[steps]:.1%} | {best} | {median(rolls):.0f} |", flush=True)


if __name__ == "__main__":
    main()
