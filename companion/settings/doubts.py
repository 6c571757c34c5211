"""What the lines that were dropped may have been meant to set."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from wiring import loading
from wiring.tomllines import Keys

LINE_DEPTH = 3  # [family.red] and name; any deeper key is inside one line


@dataclass(frozen=True)
class Doubts:
    dropped: frozenset[Keys] = frozenset()  # no keys at all stand for the whole file

    def touch(self, key: str) -> bool:
        """Whether a line of this very key was dropped."""
        keys = tuple(key.lower().split(".", 1))
        return any(not path or path[: len(keys)] == keys for path in self.dropped)

    def suggest(self, key: str) -> bool:
        """Whether a dropped line may be this key, misspelt or under the wrong heading."""
        name = key.lower().rpartition(".")[2]
        return self.touch(key) or any(_may_mean(path, name, "." in key) for path in self.dropped)


def _may_mean(path: Keys, name: str, under_a_heading: bool) -> bool:
    if len(path) > LINE_DEPTH and not under_a_heading:  # a deck's cards are the family's own words
        return path[-1] == name
    if name == "wiring" and path[-1] in loading.names():  # as in hat: waveshare
        return True
    return any(_resembles(word, name) for word in (path if under_a_heading else (path[0], path[-1])))


def keys_in(value: object, keys: Keys) -> Iterator[Keys]:
    """Every key that goes when this value is dropped. A heading ends in an empty one."""
    if isinstance(value, dict):
        yield (*keys, "")
        for key, inner in value.items():
            yield from keys_in(inner, (*keys, key.lower()))
    else:
        yield keys
        if isinstance(value, str) and value.lower() in loading.names():  # as in hat = "waveshare"
            yield ("wiring",)


def _resembles(word: str, name: str) -> bool:
    return name in word or bool(
        get_close_matches(word[:40], [name], cutoff=0.6 if word[:1] == name[:1] else 0.85)
    )
