"""Read TOML the way people save it, and say plainly what is wrong with it.

>>> parse("Volume = “3”".encode("utf-16"), "companion.toml").number("volume", 0, 5, 2)
3
"""

import difflib
import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from wiring import tomllines
from wiring.fault import Fault
from wiring.tomllines import Keys

MAX_BYTES = 64 * 1024
MAX_DEPTH = tomllines.MAX_DEPTH
YES = ("true", "yes", "on", "1")
NO = ("false", "no", "off", "0")
# Marks that editors leave, and that nobody can have meant.
INVISIBLE = str.maketrans("\v\f\x85\u2028\u2029", "     ", "\ufeff\u200b\x1a")

T = TypeVar("T")
Default = TypeVar("Default")


class FileError(Fault, ValueError):
    """A file that cannot be used. Its text is one line: the file, the place, what was found, and the fix."""

    def __init__(self, file: str, where: str, cause: str, keys: Keys = (), *, fix: str = "") -> None:
        super().__init__(printable(cause), printable(fix))
        self.file, self.where = printable(file), printable(where)
        self.keys = keys  # the headings and the key that are at fault
        self.line = ""  # as it was typed, if it could not be read
        self.cause = super().__str__()  # a released name; here it has the fix in it too

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.where, super().__str__()) if part)


class UnknownNameError(FileError):
    """A key that its section does not have."""


class Section:
    """One table of a file. Keys match in any letter case; a getter gives its default for an absent one."""

    def __init__(
        self, values: Mapping[str, object], file: str, prefix: str = "", folder: Path | None = None
    ) -> None:
        self.file = file
        self.folder = folder  # where the files that it names are looked for
        self.written = values  # with each key as it was spelt
        self._values = {key.lower(): value for key, value in values.items()}
        self._prefix = prefix
        self._headings: Keys = ()
        self._known: tuple[str, ...] = ()
        self._known_above: tuple[str, ...] = ()

    def __contains__(self, key: str) -> bool:
        return key.lower() in self._values

    def error(self, key: str, cause: str, fix: str = "") -> FileError:
        keys = (*self._headings, key.lower())
        return FileError(self.file, self._prefix + _shorten(key), cause, keys, fix=fix)

    def only(self, *keys: str) -> None:
        self._known = keys
        for key in self._values:
            if key not in keys:
                self._refuse_if_misplaced(key)
                fault = self.error(key, "unknown name", suggest(key, keys))
                raise UnknownNameError(fault.file, fault.where, fault.found, fault.keys, fix=fault.fix)

    def _refuse_if_misplaced(self, key: str) -> None:
        if key.lower() in self._known_above:  # a line added at the end of a file lands in its last section
            raise self.error(key, "is under the wrong heading", "move this line above the first [heading]")

    def raw(self, key: str) -> object | None:
        return _with_lower_keys(self._values.get(key.lower()))

    def section(self, key: str) -> "Section":
        values = self._values.get(key.lower(), {})
        if not isinstance(values, dict):
            self._refuse_if_misplaced(key)
            raise self.error(
                key, "this is a heading", f"write [{self._prefix}{_shorten(key)}] on a line of its own"
            )
        section = Section(values, self.file, f"{self._prefix}{_shorten(key)}.", self.folder)
        section._headings = (*self._headings, key.lower())
        section._known_above = self._known_above or self._known
        return section

    def value(self, key: str, understand: Callable[[object], T], default: Default) -> T | Default:
        """What `understand` makes of the key's value. A Fault that it raises is blamed on the key."""
        if key not in self:
            return default
        try:
            return understand(self._values[key.lower()])
        except Fault as fault:
            raise self.error(key, fault.found, fault.fix) from None

    def text(self, key: str, default: Default = None) -> str | Default:  # type: ignore[assignment]
        return self.value(key, as_text, default)

    def word(self, key: str, options: Iterable[str], default: Default) -> str | Default:
        return self.value(key, partial(as_word, options=options), default)

    def number(self, key: str, low: int, high: int, default: Default) -> int | Default:
        return self.value(key, partial(as_number, low=low, high=high), default)

    def flag(self, key: str, default: bool) -> bool:
        return self.value(key, as_flag, default)


def as_text(value: object) -> str:
    refuse_escapes(value)
    if not isinstance(value, str) or re.search(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", value.strip()):
        raise Fault(f"{show(value)} will not do", "write plain text in quotes")
    return value.strip()


def refuse_escapes(value: object) -> None:
    """A Windows path in double quotes, such as one that ends in nana.png, loses a letter to its backslash."""
    if isinstance(value, str) and re.search("[\b\t\n\f\r]", value.strip()):
        found, fix = tomllines.BACKSLASH
        raise Fault(f"{json.dumps(_shorten(value), ensure_ascii=False)} {found}", fix)


def as_word(value: object, options: Iterable[str]) -> str:
    by_spelling = {_joined(option.casefold()): option for option in options}
    word = _joined(spelling(value))
    if word not in by_spelling:
        raise Fault(f"{show(value)} is not known", suggest(word, by_spelling.values()))
    return by_spelling[word]


def as_number(value: object, low: int, high: int) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise Fault(f"{show(value)} will not do", f"write a whole number from {low} to {high}")
    return number


def as_flag(value: object) -> bool:
    if spelling(value) not in YES + NO:
        raise Fault(f"{show(value)} will not do", "write true or false")
    return spelling(value) in YES


def read(path: Path) -> Section:
    return Section(parse(_read_bytes(path), str(path)).written, str(path), folder=path.absolute().parent)


def read_sound_lines(path: Path) -> tuple[dict[str, Any], list[FileError], set[Keys]]:
    """What a file's sound lines say, the faults of the others, and the keys that those may have meant.

    Raises FileError only if the file cannot be read at all.
    """
    return _sound_lines(_read_bytes(path), str(path))


def read_text(path: Path) -> str:
    """The decoded start of a file (about 64 KiB), even if it is not valid TOML."""
    return decode(_read_bytes(path))


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():  # asked first, because opening a pipe would wait for ever
            cause = "this is not an ordinary file" if path.exists() else "there is no such file"
            raise FileError(str(path), "", cause, fix="check the name")
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        raise FileError(str(path), "", cause, fix="check the name and who may read it") from None


def parse(data: bytes, file: str) -> Section:
    values, faults, _ = _sound_lines(data, file)
    if faults:
        raise faults[0]
    return Section(values, file)


def _sound_lines(data: bytes, file: str) -> tuple[dict[str, Any], list[FileError], set[Keys]]:
    if len(data) > MAX_BYTES:
        raise FileError(file, "", "is over 64 KiB", fix="check that it is the right file")
    text = as_typed(data)
    if "\0" in text or text.startswith("{\\rtf"):
        raise FileError(file, "", "is not plain text", fix="save it again as plain text (UTF-8)")
    values, bad = tomllines.read_lines(text)
    faults = []
    for line in bad:
        fault = FileError(file, f"line {line.number}", f"`{_shorten(line.text)}` {line.found}", fix=line.fix)
        fault.line = line.text
        faults.append(fault)
    if len(faults) == tomllines.MAX_FAULTS:
        raise faults[0]
    return values, faults, {keys for line in bad for keys in line.meant}


def suggest(word: str, options: Iterable[str]) -> str:
    options = list(options)
    close = difflib.get_close_matches(word.casefold()[:40], options, n=1)
    return f'did you mean "{close[0]}"?' if close else "choose from " + ", ".join(options)


def whole_number(value: object) -> int | None:
    """3 for 3, 3.0, "3" and "0x03"; None for anything that is not a whole number."""
    word = spelling(value)
    if re.fullmatch(r"0x[0-9a-f]{1,8}", word):
        return int(word, 16)
    match = re.fullmatch(r"([+-]?[0-9]{1,18})(\.0)?", word)
    return int(match[1]) if match else None


def show(value: object) -> str:
    """A value as a message quotes it."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a [heading]"
    return f'"{_shorten(value)}"' if isinstance(value, str) else spelling(value)


def _with_lower_keys(value: object) -> object:
    if isinstance(value, dict):
        return {key.lower(): _with_lower_keys(inner) for key, inner in value.items()}
    return value


def spelling(value: object) -> str:
    """A single value in lower case, whether or not it was in quotes."""
    if isinstance(value, list | dict):
        return ""
    if isinstance(value, int) and value.bit_length() > 64:  # str() refuses the largest
        return "a huge number"
    return str(value).strip().casefold()


def _joined(word: str) -> str:
    return re.sub(r"(?<=[a-z])[\s-](?=[a-z])", "_", word)


def _shorten(text: str) -> str:
    return text if len(text) <= 40 else text[:37] + "..."


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def as_typed(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with plain line ends.

    Libraries that guess by statistics take some short UTF-8 files for Windows-1252, and so garble a name.
    """
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return re.sub(r"\r\n?", "\n", text.translate(INVISIBLE))


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with plain line ends and spaces."""
    return tomllines.plain_spaces(as_typed(data))
