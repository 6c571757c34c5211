"""The settings file: where it is found, and what is in force when it has faults."""

import logging
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from companion.rules.game import COLOURS
from companion.screens.base import HouseRules
from companion.settings.doubts import LINE_DEPTH, Doubts, keys_in
from companion.settings.keys import (
    PREFERENCES,
    SECTIONS,
    read_console,
    read_preferences,
    read_speaker,
    read_wiring,
    with_defaults,
)
from wiring import loading, tomlfile
from wiring.tomlfile import FileError, Section
from wiring.tomllines import MAX_FAULTS, Keys

log = logging.getLogger(__name__)

FILE_NAMES = ("companion.toml", "companion.toml.txt")  # Notepad adds the .txt unasked
MISNAMED = re.compile(r"companion(\.(toml|tml|txt|text|rtf|docx?|odt|pages))+")
# Beside the real one, a copy is only a backup.
COPY = re.compile(r"companion( \(\d+\)|[ -]+cop(y|ie|ia)| \d+)+\.toml(\.txt)?")
BOOT_FOLDERS = (Path("/boot/firmware"), Path("/boot"))
MOST_LOGGED = 20


@dataclass(frozen=True)
class Settings:
    given: Mapping[str, Any]  # those of the preferences that the file names
    house_rules: HouseRules
    wiring: str = loading.DEFAULT  # a profile's name, or an absolute path
    console: str | None = None
    speaker: str = "auto"
    file: Path | None = None
    fault: FileError | None = None  # the first one, in a file that the box found by itself
    written: Mapping[str, Any] = field(default_factory=dict)  # each game's section, as the file has it
    doubts: Doubts = field(default_factory=Doubts)

    @property
    def wiring_in_doubt(self) -> bool:
        return self.doubts.suggest("wiring")

    def in_force(self) -> dict[str, Any]:
        return {
            **with_defaults(self.given),
            "wiring": self.wiring,
            "console": self.console,
            "speaker": self.speaker,
            **self.house_rules,
        }


def defaults() -> Settings:
    return _settings({}, None)


def read_settings(path: Path) -> Settings:
    """The settings in that file, or a FileError."""
    settings, faults, _ = _salvage(path)
    if faults:
        raise faults[0]
    return settings


def find_settings(named: Path | None = None, *, strict: bool = False) -> Settings:
    """A named file must be right. One that the box finds by itself never stops it, unless `strict`."""
    if named:
        return read_settings(named)
    path = find_file(usual_folders())
    settings, faults, dropped = _salvage(path) if path else (defaults(), [], set())
    for other in _misnamed(path):
        fix = f"save it as plain text named {FILE_NAMES[0]}, or remove it"
        faults.append(FileError(str(other), "", f"{other.name} is not read", fix=fix))
        dropped |= _all_keys(other)
    if not faults:
        return settings
    if strict:
        raise faults[0]
    for fault in faults[:MOST_LOGGED]:
        log.error("%s. Playing without it", fault)
    doubts, given = Doubts(frozenset(dropped)), dict(settings.given)
    if doubts.suggest("flashing"):  # a child may not bear it
        given["flashing"] = False
    return replace(settings, given=given, fault=faults[0], doubts=doubts)


def usual_folders() -> list[Path]:
    own = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")  # Path.home() can raise
    return [Path(own, "companion"), *BOOT_FOLDERS]


def find_file(folders: Iterable[Path]) -> Path | None:
    for folder in folders:
        with suppress(OSError):
            found = [path for path in folder.iterdir() if path.name.lower() in FILE_NAMES]
            if found:
                # Where there are both, the .txt is the parent's edited copy of the other.
                return max(found, key=lambda path: len(path.name))
    return None


def _misnamed(found: Path | None) -> Iterator[Path]:
    """Files that were meant as the settings, in the folders that were searched."""
    for folder in usual_folders():
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                name = path.name.lower()
                if (MISNAMED.fullmatch(name) and name not in FILE_NAMES) or (
                    COPY.fullmatch(name) and not found
                ):
                    yield path
        if found and found.parent == folder:
            return


def _all_keys(path: Path) -> set[Keys]:
    try:
        values, _, meant = tomlfile.read_sound_lines(path)
    except FileError:
        return {()}
    return meant | set(keys_in(values, ()))


def _salvage(path: Path) -> tuple[Settings, list[FileError], set[Keys]]:
    """All that is sound in a file, its faults, and the keys that were dropped for them."""
    try:
        values, faults, dropped = tomlfile.read_sound_lines(path)
    except FileError as fault:
        return replace(defaults(), file=path.absolute()), [fault], {()}
    for keys in dropped:  # an item with a sub-heading goes whole: a deck short of one line would mislead
        if len(keys) >= LINE_DEPTH and keys[0] in SECTIONS and _has(values, keys[:2]):
            _drop(values, keys[:2])
    while len(faults) < MAX_FAULTS:
        try:
            settings = _settings(values, path)
        except FileError as fault:
            # In the end whole headings go, so that one that is full of faults spares the others.
            keys, value = _drop(values, fault.keys[: LINE_DEPTH if len(faults) < MAX_FAULTS // 2 else 1])
            faults.append(_told_its_heading(fault, value, path))
            dropped.update(keys_in(value, keys))
            continue
        try:
            if "wiring" in Section(values, ""):
                loading.load(settings.wiring)
        except FileError as fault:
            return settings, [*faults, fault], dropped | {("wiring",)}
        return settings, faults, dropped
    return replace(defaults(), file=path.absolute()), faults, {()}


def _has(values: Mapping[str, Any], keys: Keys) -> bool:
    inner = Section(values, "").raw(keys[0])
    return isinstance(inner, dict) and keys[1] in Section(inner, "")


def _drop(values: dict[str, Any], keys: Keys) -> tuple[Keys, object]:
    """Takes out the line that those keys lead to or, if there is none, the nearest heading above it."""
    spelt = {key.lower(): key for key in values}.get(keys[0]) if keys else None
    if spelt is None:
        everything = dict(values)
        values.clear()
        return (), everything
    inner = values[spelt]
    if len(keys) > 1 and isinstance(inner, dict) and keys[1] in Section(inner, ""):
        below, value = _drop(inner, keys[1:])
        return (keys[0], *below), value
    return keys[:1], values.pop(spelt)


def _told_its_heading(fault: FileError, value: object, path: Path) -> FileError:
    """The fault or, if its line is one that another heading takes, the advice to move it there."""
    if not isinstance(fault, tomlfile.UnknownNameError):
        return fault
    key = fault.keys[-1]
    homes = [name for name, rules in defaults().house_rules.items() if key in rules]
    for name, inner in (("family", COLOURS[0]), *((name, "NAME") for name in SECTIONS)):
        with suppress(FileError):
            _settings({name: {inner: {key: value}}}, path)
            homes.append(f"{name}.{inner}")
    if not homes:
        return fault
    headings = " or ".join(f"[{home}]" for home in homes)
    return FileError(
        fault.file, fault.where, "belongs under a heading", fix=f"move this line below {headings}"
    )


def _settings(values: Mapping[str, Any], path: Path | None) -> Settings:
    file = Section(values, str(path or "the defaults"), folder=path.absolute().parent if path else None)
    file.only(*PREFERENCES, "wiring", "console", "speaker", *SECTIONS)
    return Settings(
        wiring=read_wiring(file),
        console=read_console(file),
        speaker=read_speaker(file),
        given=read_preferences(file),
        house_rules={name: kit.read_settings(file.section(name)) for name, kit in SECTIONS.items()},
        file=path.absolute() if path else None,
        written={name: file.section(name).written for name in SECTIONS},
    )
