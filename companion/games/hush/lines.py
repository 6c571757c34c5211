"""What the wolf says. He takes the lines for each occasion in turn, and begins elsewhere in each game."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from companion.games.hush.rules import EYE, Hush
from companion.locales import Speech
from companion.rules.match import Match

# How many he has for each occasion: "wolf.wakes", "wolf.wakes+2" and so on.
LINES = {
    "wakes": 16,
    "who": 3,
    "spots": 14,
    "dozes": 8,
    "nobody": 4,
    "near": 4,
    "closer": 12,
    "wins": 2,
    "beaten": 3,
    "sorry": 2,
}
STRIDE = 5  # from one game's first line to the next game's; it divides none of those counts
LONG_VISITS = 2


def line(occasion: str, turn: int) -> str:
    number = turn % LINES[occasion] + 1
    return f"wolf.{occasion}+{number}" if number > 1 else f"wolf.{occasion}"


class Visit(NamedTuple):
    take: int  # picks among his sounds and faces
    is_long: bool
    greeting: Speech
    verdict: Speech = ()


def visit(match: Match) -> Visit:
    """His latest, or the one that a grown-up has just corrected."""
    wakings = [step for step in match.history() if step.action.what == EYE]
    first, earlier = STRIDE * (match.number - 1), wakings[1:]
    take, is_long = first + len(earlier), len(earlier) < LONG_VISITS
    greeting = (line("wakes", take), line("who", take)) if is_long else (line("wakes", take),)
    if not isinstance(match.game, Hush):  # just the die, where the children give the verdict
        return Visit(take, is_long, greeting)
    occasion = _occasion(match)
    verdict = line(occasion, first + Counter(map(_occasion, earlier))[occasion])
    return Visit(take, is_long, greeting, (verdict, "just_in_time") if occasion == "near" else (verdict,))


def _occasion(waking: Match) -> str:
    game = waking.game
    assert isinstance(game, Hush)
    if game.seen:
        return "closer" if game.together else "spots"
    if _hid_just_before(waking):
        return "near"
    return "nobody" if game.path_is_empty else "dozes"


def _hid_just_before(waking: Match) -> bool:
    """Whether the last turn's move took an animal out of his sight."""
    for step in islice(waking.history(), 1, 3):  # a robot's move is dismissed as well
        if step.previous and step.action.verb == "move":
            before, animal = step.previous.game, step.action.what
            assert isinstance(before, Hush)
            return not before.is_safe(animal, before.position(animal))
    return False
