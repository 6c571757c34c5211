"""The games in hand and the notes, and what the disk has yet to be told of them."""

import json
import logging
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from companion.rules.game import FIX, Action, Game, RuleError, Setup
from companion.rules.match import Match
from companion.saves.datadir import Attempts
from companion.saves.store import IN_HAND, Record, Saved, Store

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 5  # a pulled plug looks the same as a crash, so one or two prove nothing
UNFINISHED_KEPT = 3  # of each kind, besides the one played last
BY_CONSOLE = "scripted"  # marks the set-up of a game that the console's `new` began
KEPT = "kept."  # and then the kind of game

Rules = Mapping[str, type[Game]]


class InHand(NamedTuple):
    record: Record
    match: Match


class DiskJob(NamedTuple):
    work: Callable[[], Any]  # for another thread
    finish: Callable[[Any], bool]  # takes its result on the loop, and tells whether all is saved


def replay(record: Record, rules: Rules) -> Match:
    if record.damage:
        raise RuleError(record.damage)
    match = Match.begin(rules[record.name], record.setup, record.number, record.seed)
    for entry in record.entries:
        match = match.after(entry)
    return match


class Session:
    """Every change is made in memory at once. `disk_job` takes the changes to the disk."""

    def __init__(self, store: Store, rules: Rules, seed: int | None) -> None:
        self._store, self._rules, self._fixed_seed = store, rules, seed
        self._entropy = os.urandom(16).hex()
        self._games: dict[int, InHand] = {}  # the one played last comes last
        self._unsaved: dict[int, Record] = {}
        self._last_number = 0
        self._opening: Attempts | None = None
        self._lost_a_game = False
        self.notes: dict[str, Any] = {}
        self.changes = 0  # counts them, so that a saver can tell what it has yet to try
        self.awaited = 0  # the count at the last one that play must wait for
        self.forced: list[str] = []  # rolls to use in place of the seed's, for developers
        self.was_read = False
        self._garbled: Collection[str] | None = None
        if saved := store.load(rules):
            self._adopt(saved)

    @property
    def match(self) -> Match | None:
        """The game on the screen."""
        current = self.notes.get("current")
        return next((match for match in reversed(self.in_hand) if match.game.name == current), None)

    @property
    def in_hand(self) -> list[Match]:
        return [game.match for game in self._games.values()]

    @property
    def next_seed(self) -> str:
        return self._entropy if self._fixed_seed is None else f"{self._fixed_seed}/{self._last_number + 1}"

    @property
    def wins(self) -> Counter[str]:
        noted = self.notes.get("wins")
        counts = noted.items() if isinstance(noted, dict) else ()
        return Counter({colour: count for colour, count in counts if type(count) is int and count > 0})

    @property
    def replaced(self) -> Match | None:
        """The unfinished game that `undo` brings back, until the new one's first roll."""
        match = self.match
        return self._predecessor(match) if match else None

    def start(self, name: str, setup: Setup, undoable: bool = False) -> None:
        setup = _replacing_nothing(json.loads(json.dumps(setup)))
        record = Record(self._last_number + 1, name, self.next_seed, setup)
        match = replay(record, self._rules)
        last = next((old for old in reversed(self.in_hand) if old.game.kind == match.game.kind), None)
        if undoable and last and (old := self._predecessor(last) or last).unfinished:
            setup["replaces"] = old.number
        self._last_number, self._entropy = record.number, os.urandom(16).hex()
        self._take(InHand(record, match))

    def resume(self, number: int) -> None:
        self._take(self._games[number])

    def play(self, *entries: str) -> None:
        assert self.match
        record, before = self._games[self.match.number]
        match = before
        for entry in entries:
            match = match.after(entry)
        if match.game.winners != before.game.winners:  # a win that is taken back does not count
            self.note("wins", self.wins + _winners(match.game) - _winners(before.game))
        self._take(InHand(replace(record, entries=(*record.entries, *entries)), match))

    def next_roll(self) -> str:
        assert self.match
        forced = self.forced.pop(0) if self.forced else None
        return forced if forced and forced in self.match.game.faces else self.match.next_roll()

    def undo_new_game(self) -> None:
        new, old = self.match, self.replaced
        assert new and old
        if not new.begun:  # one with fixes in it stays in hand
            self._withdraw(self._games[new.number].record)
        self.resume(old.number)

    def put_away(self, kind: str) -> None:
        if self.match and self.match.game.kind == kind:
            self.note("current", None)
        self._games = {number: game for number, game in self._games.items() if game.match.game.kind != kind}
        self.note(IN_HAND, list(self._games))

    def set_aside(self) -> None:
        """Stop offering the current game, which cannot be played. Its log stays in the file."""
        assert self.match
        self._give_up_on(self._games[self.match.number].record, was_current=True)

    def note(self, key: str, value: Any) -> None:
        # Through JSON, so that a bad value fails here and not at each save.
        self.notes[key] = json.loads(json.dumps(value))
        self.save()

    def keep(self, value: Mapping[str, float]) -> None:
        """A note for the game in play, until its next roll. It goes to the disk with the next save."""
        assert self.match
        self.notes[KEPT + self.match.game.kind] = {"at": [self.match.number, self.match.rolls], **value}

    @property
    def kept(self) -> dict[str, float]:
        match = self.match
        noted = self.notes.get(KEPT + match.game.kind) if match else None
        if not match or not isinstance(noted, dict) or noted.get("at") != [match.number, match.rolls]:
            return {}
        return {key: value for key, value in noted.items() if isinstance(value, int | float)}

    def save(self, awaited: bool = True) -> None:
        self.changes += 1
        if awaited:
            self.awaited = self.changes

    def may_have_lost(self, note: str) -> bool:
        return self._garbled is None or note in self._garbled

    def disk_job(self) -> DiskJob:
        """The next thing to do at the disk: to write the changes or, if it was out of reach, to read it."""
        if not self.was_read:
            return DiskJob(partial(self._store.load, self._rules), self._read_late)
        unsaved, in_hand = list(self._unsaved.values()), [game.record for game in self._games.values()]
        save = partial(self._store.save, unsaved, in_hand, dict(self.notes))
        return DiskJob(save, partial(self._written, unsaved))

    def news(self) -> list[str]:
        """The topics of the notices that are due, each once."""
        due = {"save": self._store.was_unreadable, "game": self._lost_a_game}
        self._store.was_unreadable = self._lost_a_game = False
        return [topic for topic in due if due[topic]]

    def survived(self) -> None:
        """This start did not die of opening a game."""
        if self._opening:
            self._opening.end()
            self._opening = None

    def _written(self, records: Iterable[Record], worked: bool) -> bool:
        for record in records if worked else ():
            if self._unsaved.get(record.number) is record:
                del self._unsaved[record.number]
        return worked

    def _read_late(self, saved: Saved | None) -> bool:
        """The file was out of reach at the start. Games begun since then go after those in it."""
        if not saved:
            return False
        games, unsaved, notes, wins = self._games, self._unsaved, self.notes, self.wins
        self._games, self._unsaved, begun = {}, {}, self._last_number
        self._adopt(saved)
        for key, value in {**notes, "wins": wins + self.wins}.items():
            if key != "menu.language" or not self.notes.get(key):  # it was asked only for want of the file
                self.note(key, value)
        for number, record in unsaved.items():
            setup = _replacing_nothing(record.setup)
            self._unsaved[number + saved.last_number] = replace(
                record, number=number + saved.last_number, setup=setup
            )
        for number in games:
            record = self._unsaved[number + saved.last_number]
            self._take(InHand(record, replay(record, self._rules)))
        self._last_number += begun
        return True

    def _adopt(self, saved: Saved) -> None:
        self.was_read, self.notes, self._last_number = True, dict(saved.notes), saved.last_number
        self._garbled = saved.garbled
        if not saved.notes and not saved.last_number:  # only a new box gets today's default volume
            self.notes["begun_loud"] = True
        current = next(
            (game for game in reversed(saved.games) if game.name == saved.notes.get("current")), None
        )
        for record in sorted(saved.games, key=lambda record: record is current):
            self.survived()
            self._opening = Attempts(self._store.path.parent, record.number)
            try:
                if self._opening.begin() >= MOST_ATTEMPTS:
                    raise RuleError(f"the last {MOST_ATTEMPTS} starts died while opening it")
                self._games[record.number] = InHand(record, replay(record, self._rules))
            except Exception:
                log.exception("cannot open game %s", record.number)
                self._give_up_on(record, record is current)

    def _predecessor(self, match: Match) -> Match | None:
        rolled = any(Action(entry).verb != FIX for entry in self._games[match.number].record.entries)
        number = None if rolled else match.setup.get("replaces")
        return next((old for old in self.in_hand if old.number == number and old.unfinished), None)

    def _take(self, game: InHand) -> None:
        """Make it the current game, and let go of those of its kind that nobody would miss."""
        number = game.record.number
        others = [
            old for old in self.in_hand if old.game.kind == game.match.game.kind and old.number != number
        ]
        kept = [old for old in others if old.unfinished][-UNFINISHED_KEPT:]
        if game.match.game.endless:  # "Continue" lists no older one, so only `undo` could reach it
            kept = [
                old
                for old in kept
                if old.number == game.record.setup.get("replaces") and not game.match.rolls
            ]
        for old in others:
            if old not in kept:
                del self._games[old.number]
        self._games.pop(number, None)
        self._games[number], self._unsaved[number] = game, game.record
        self.note(IN_HAND, list(self._games))
        self.note("current", game.record.name)

    def _withdraw(self, record: Record) -> None:
        self._games.pop(record.number, None)
        self._unsaved[record.number] = replace(record, set_aside=True)
        self.save()

    def _give_up_on(self, record: Record, was_current: bool) -> None:
        log.error("game %s is set aside", record.number)
        self._lost_a_game = True
        self._withdraw(record)
        if was_current:
            self.note("current", None)


def _replacing_nothing(setup: Setup) -> dict[str, Any]:
    return {key: value for key, value in setup.items() if key != "replaces"}


def _winners(game: Game) -> Counter[str]:
    return Counter(game.seats.colours[seat] for seat in game.winners if not game.seats.bots[seat])
