"""What the faulty lines of a settings file may have been meant to set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from wiring import loading
from wiring.tomlfile import spelling
from wiring.tomllines import Keys

LINE_DEPTH = 3  # [family.red] and name; any deeper key is inside one line
Lines = dict[Keys, str | None]  # each one's value, if it could be read
WHOLE_FILE: Keys = ()


@dataclass(frozen=True)
class Dropped:
    lines: Lines = field(default_factory=dict)
    sound: Lines = field(default_factory=dict)  # those that were kept

    def may_have_set(self, key: str) -> bool:
        """Whether the family may have meant something else by this key than is in force.

        A sound line stands, unless another that is just as clear gives the same key another value.
        """
        keys = tuple(key.lower().split("."))
        if keys in self.sound:
            rivals = [value for path, value in self.lines.items() if path[-1:] == keys and _is_a_key(path)]
            return any(value not in (None, self.sound[keys]) for value in rivals)
        if any(path == WHOLE_FILE or _is_under(key, path) for path in self.lines):
            return True
        has_sound_part = any(_is_under(key, path) for path in self.sound)  # as an item of the shelf has
        return not has_sound_part and any(_may_mean(keys, path, value) for path, value in self.lines.items())


def lines_in(value: object, keys: Keys = ()) -> Lines:
    """Every key that goes when this value is dropped. A heading ends in an empty one."""
    if not isinstance(value, Mapping):
        return {keys: spelling(value)}
    lines: Lines = {(*keys, ""): None}
    for key, inner in value.items():
        lines |= lines_in(inner, (*keys, key.lower()))
    return lines


def _is_under(key: str, path: Keys) -> bool:
    return f"{'.'.join(path)}.".startswith(f"{key.lower()}.")


def _is_a_key(path: Keys) -> bool:
    """And not a card of a deck, which is the family's own word."""
    return len(path) <= LINE_DEPTH


def _may_mean(keys: Keys, path: Keys, value: str | None) -> bool:
    """Whether that line may be this key, misspelt or under the wrong heading."""
    name = keys[-1]
    if len(keys) > 1:
        return any(_resembles(word, name) for word in path)
    if not _is_a_key(path):
        return path[-1] == name
    names_a_wiring = {path[-1], value} & set(loading.names())  # as in hat = "waveshare"
    return (
        (name == "wiring" and bool(names_a_wiring)) or _resembles(path[0], name) or _resembles(path[-1], name)
    )


def _resembles(word: str, name: str) -> bool:
    cutoff = 0.6 if word[:1] == name[:1] else 0.85
    return name[:5] in word or bool(get_close_matches(word[:40], [name], cutoff=cutoff))
