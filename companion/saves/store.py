"""The save file: each game's set-up and append-only log, and the notes, in SQLite."""

import json
import logging
import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from companion.rules.game import Setup

log = logging.getLogger(__name__)

FILE_NAME = "games.sqlite"
VERSION = 1
SCHEMA = f"""
CREATE TABLE games (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL, seed TEXT NOT NULL, setup TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, set_aside INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX games_by_name ON games (name, number);
CREATE TABLE log (
    game INTEGER NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (game, position)
) WITHOUT ROWID;
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
"""
COLUMNS = "number, CAST(name AS TEXT), seed, setup, set_aside, CAST(started AS TEXT)"
# The disk's fault or a reader's, not the file's.
PASSING_FAULTS = ("FULL", "READONLY", "CANTOPEN", "IOERR", "BUSY", "LOCKED", "PERM", "NOMEM")
NOT_JSON = (ValueError, TypeError, RecursionError)
IN_HAND = "in_hand"  # the note that lists the games still offered


class UnreadableSave(Exception):
    """The file is damaged, or from a newer version."""


@dataclass(frozen=True)
class Record:
    number: int
    name: str
    seed: str
    setup: Setup
    set_aside: bool = False
    started: str = ""
    entries: tuple[str, ...] = ()
    damage: str = ""  # why its set-up or its log cannot be read


@dataclass(frozen=True)
class Saved:
    games: Sequence[Record] = ()  # the one played last comes last
    notes: Mapping[str, Any] = field(default_factory=dict)
    last_number: int = 0
    garbled: Collection[str] | None = ()  # the notes that could not be read; None for all


class Store:
    """For one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.was_unreadable = False
        self._failing = False
        self._damaged = False  # and still in its place

    def load(self, names: Iterable[str]) -> Saved | None:
        """The games in hand and the newest of each name, or None if the file is out of reach for now."""
        try:
            return self._read(names) if self.path.exists() else Saved()
        except UnreadableSave as error:
            self._try(partial(self._set_aside, error))
            return Saved(garbled=None)
        except (OSError, sqlite3.Error) as error:
            self._fail(error)
            return None

    def save(self, changed: Sequence[Record], in_hand: Sequence[Record], notes: Mapping[str, Any]) -> bool:
        """True once it is on the disk. If the file has gone, the new one begins with `in_hand`."""
        if not self._try(partial(self._write, changed, in_hand, notes)):
            return False
        if self._failing:
            log.warning("saving works again")
        self._failing = False
        return True

    def notes(self) -> Mapping[str, Any]:
        """Just a look: empty if the file cannot be read, and nothing is set aside."""
        with suppress(UnreadableSave, OSError, sqlite3.Error):
            if self.path.exists():
                return self._read(()).notes
        return {}

    def games(self) -> Iterator[Record]:
        """Every game, oldest first. Changes nothing, and holds no lock between games."""
        number = 0
        while self.path.exists():
            with self._opened() as db:
                query = f"SELECT {COLUMNS} FROM games WHERE number > ? ORDER BY number LIMIT 100"
                records = [_record(db, row) for row in db.execute(query, (number,)).fetchall()]
            if not records:
                return
            yield from records
            number = records[-1].number

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use: one opened on a read-only disk would stay read-only for good.
        try:
            with closing(sqlite3.connect(self.path, timeout=1)) as db, db:
                db.text_factory = lambda text: text.decode(errors="replace")
                version = _one(db, "PRAGMA user_version")
                if version > VERSION:
                    raise UnreadableSave(f"{self.path} is from a newer version of companion")
                if version < 1 or self.path.stat().st_size % _one(db, "PRAGMA page_size"):
                    raise UnreadableSave(f"{self.path} is damaged: it is cut short, or not a save file")
                yield db
        except UnicodeDecodeError as error:  # SQLite's own complaint quotes the damaged bytes
            raise UnreadableSave(f"{self.path} is damaged: its schema is garbled") from error
        except sqlite3.Error as error:
            # An error with no name is Python's objection to what we passed, and says nothing of the file.
            name = getattr(error, "sqlite_errorname", None)
            if not name or name.split("_")[1] in PASSING_FAULTS:
                raise
            raise UnreadableSave(f"{self.path} is damaged: {error}") from error

    def _read(self, names: Iterable[str]) -> Saved:
        with self._opened() as db:
            notes, garbled = {}, set()
            for key, value in db.execute("SELECT CAST(key AS TEXT), value FROM notes"):
                try:
                    notes[str(key)] = json.loads(value)
                except NOT_JSON:
                    garbled.add(key)
            listed = notes.get(IN_HAND) if isinstance(notes.get(IN_HAND), list) else []
            numbers = [number for number in listed or () if type(number) is int and 0 < number < 2**63]
            offered = f"SELECT {COLUMNS} FROM games WHERE NOT set_aside AND"
            newest = f"{offered} name = ? ORDER BY number DESC LIMIT 1"
            found = [db.execute(newest, (name,)).fetchone() for name in names]
            found += [db.execute(f"{offered} number = ?", (number,)).fetchone() for number in numbers]
            rows = {row[0]: row for row in found if row}
            order = [*sorted(rows.keys() - set(numbers)), *dict.fromkeys(numbers)]
            games = [_record(db, rows[number]) for number in order if number in rows]
            return Saved(games, notes, _last_number(db), garbled)

    def _write(self, changed: Sequence[Record], in_hand: Sequence[Record], notes: Mapping[str, Any]) -> None:
        try:
            self._write_once(changed, in_hand, notes)
        except UnreadableSave as error:
            self._set_aside(error)
            self._write_once(changed, in_hand, notes)

    def _write_once(
        self, games: Sequence[Record], in_hand: Sequence[Record], notes: Mapping[str, Any]
    ) -> None:
        if not self.path.exists():
            self._create()
        with self._opened() as db:
            db.execute("PRAGMA journal_mode = TRUNCATE")
            db.execute("PRAGMA synchronous = FULL")
            for record in games if _last_number(db) else (*in_hand, *games):
                _write_game(db, record)
            db.executemany(
                "INSERT INTO notes VALUES (?, ?) "
                "ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value",
                [(key, json.dumps(value)) for key, value in notes.items()],
            )

    def _create(self) -> None:
        """Whole or not at all, so that an empty file can only mean damage."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {SCHEMA} COMMIT;")
        self._journal.unlink(missing_ok=True)
        draft.replace(self.path)
        folder = os.open(self.path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

    @property
    def _journal(self) -> Path:
        return Path(f"{self.path}-journal")

    def _set_aside(self, damage: UnreadableSave) -> None:
        if not self._damaged:  # on a read-only disk it is found again at every save
            log.error("%s", damage)
            self._damaged = self.was_unreadable = True
        names = (self.path.with_name(f"set-aside-{number}.sqlite") for number in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in ("-journal", "-wal", "-shm", ""):
            if Path(f"{self.path}{suffix}").exists():
                os.rename(f"{self.path}{suffix}", f"{aside}{suffix}")
        self._damaged = False
        log.error("kept it unchanged as %s, and began a new save file", aside)

    def _try(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except Exception as error:  # even a bug here must neither stop the game nor harm the file
            self._fail(error)
            return False
        return True

    def _fail(self, error: Exception) -> None:
        if not self._failing:
            log.warning("cannot save to %s (%s); playing from memory until it works", self.path, error)
        self._failing = True


def _one(db: sqlite3.Connection, query: str, *values: object) -> int:
    (number,) = db.execute(query, values).fetchone()
    return number if isinstance(number, int) else 0


def _last_number(db: sqlite3.Connection) -> int:
    """The log counts too, or a new game would inherit that of a deleted one."""
    return max(_one(db, "SELECT max(number) FROM games"), _one(db, "SELECT max(game) FROM log"))


def _last_position(db: sqlite3.Connection, number: int) -> int:
    return _one(db, "SELECT max(position) FROM log WHERE game = ?", number)


def _record(db: sqlite3.Connection, row: tuple[Any, ...]) -> Record:
    number, name, seed, setup, set_aside, started = row
    log_rows = db.execute("SELECT entry FROM log WHERE game = ? ORDER BY position", (number,))
    record = Record(number, name, seed, {}, bool(set_aside), started)
    entries = tuple(entry for (entry,) in log_rows)
    if len(entries) != _last_position(db, number):
        return replace(record, damage="its log has a gap")
    try:
        return replace(record, setup=json.loads(setup), entries=entries)
    except NOT_JSON:
        return replace(record, damage="its set-up is not JSON")


def _write_game(db: sqlite3.Connection, record: Record) -> None:
    db.execute(
        "INSERT INTO games (number, name, seed, setup, set_aside) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO UPDATE SET set_aside = 1 WHERE excluded.set_aside",
        (record.number, record.name, record.seed, json.dumps(record.setup), record.set_aside),
    )
    saved = _last_position(db, record.number)
    new_rows = [(record.number, at, entry) for at, entry in enumerate(record.entries[saved:], saved + 1)]
    db.executemany("INSERT INTO log VALUES (?, ?, ?)", new_rows)
