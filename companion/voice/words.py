"""A family's own words: the names of their clips, and their numbers on a DFPlayer's card.

The Pi cannot see the card, so it plays a word only by a list that was written as the card was laid out.
A number stays with its word when the settings change.
"""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from companion.voice.tracks import WORDS
from wiring.fault import Fault
from wiring.tomllines import plain_spaces

LIST = "dfplayer-words.json"


def folded(text: str) -> str:
    """The same for any letter case, and for a Mac's way with accents and any kind of space."""
    return plain_spaces(unicodedata.normalize("NFC", text).lower())


def key(word: str) -> str:
    """A name that any file system takes."""
    from hashlib import sha256  # it brings OpenSSL, 4 MB, which only a family with words of its own needs

    return f"word.{sha256(folded(word).encode(errors='replace')).hexdigest()[:16]}"


def read_numbers(path: Path) -> dict[str, int]:
    try:
        listed = json.loads(path.read_bytes()).items()
        return {name: number for name, number in listed if type(number) is int and number in WORDS}
    except (OSError, ValueError, AttributeError):
        return {}


def numbered(words: Iterable[str], on_card: Mapping[str, int], noted: Mapping[str, int]) -> dict[str, int]:
    """The card's own list stands, then what was noted of any other card; a new word takes a free number."""
    numbers = dict(on_card)
    for name, number in noted.items():
        if number not in numbers.values():
            numbers.setdefault(name, number)
    for name in map(key, words):
        if name not in numbers:
            taken = {*numbers.values(), *noted.values()}
            # From the word itself, so that lists which never met still hardly ever share a number.
            first = int(name[-8:], 16) % len(WORDS)
            free = [number for number in (*WORDS[first:], *WORDS[:first]) if number not in taken]
            if not free:
                raise Fault(f"a card holds {len(WORDS)} words of your own; empty it, and delete {LIST}")
            numbers[name] = free[0]
    return numbers
