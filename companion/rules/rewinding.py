"""Going back some turns, without undoing what a grown-up decided in them."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import NamedTuple

from companion.rules.game import FIX, Action, Game
from companion.rules.match import Match


class Rewind(NamedTuple):
    entries: list[str]  # the undo, then each fix that still applies
    lost: list[str]  # the fixes that do not


def rewind(match: Match, undo: str) -> Rewind:
    steps = zip(range(int(Action(undo).what)), match.history(), strict=False)
    fixes = [
        (step.previous.game, step.action) for _, step in steps if step.previous and step.action.verb == FIX
    ]
    game, entries, lost = match.after(undo).game, [undo], list[str]()
    for then, fix in reversed(fixes):
        if _still_applies(fix, then, game):
            game = game.apply(fix)
            entries.append(fix)
        else:
            lost.append(fix)
    return Rewind(entries, lost)


def _still_applies(fix: Action, then: Game, now: Game) -> bool:
    """If all that it would change stands now as it stood when it was made."""
    if fix not in now.fixes() or fix.what.split()[0] == "turn":
        return False
    fixed = now.apply(fix)
    changed = _differences(now, fixed) - {("turn",)}
    return fixed.winner is None and not changed & _differences(now, then)


def _differences(one: object, other: object, path: tuple[object, ...] = ()) -> set[tuple[object, ...]]:
    """Where two positions differ, down to a single piece."""
    pairs: Mapping[object, tuple[object, object]]
    if one == other:
        return set()
    if is_dataclass(one) and type(one) is type(other):
        pairs = {field.name: (getattr(one, field.name), getattr(other, field.name)) for field in fields(one)}
    elif isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
        pairs = dict(enumerate(zip(one, other, strict=True)))
    elif isinstance(one, frozenset) and isinstance(other, frozenset):
        return {(*path, member) for member in one ^ other}
    else:
        return {path}
    return {found for key, (a, b) in pairs.items() for found in _differences(a, b, (*path, key))}
