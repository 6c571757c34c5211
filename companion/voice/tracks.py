"""Where each phrase is on a DFPlayer's card: by its language, and by its number in a tracks.txt.

A number is never changed or reused, so a card from an earlier release lacks the new phrases but says no
wrong one.
"""

from functools import cache
from pathlib import Path

from companion import game_files
from companion.locales import Word

FOLDERS = ("en", "fr", "es")
TRACKS_A_FOLDER = 255  # the next 255 numbers are ten folders on
PHRASES, WORDS = range(1, 1531), range(1531, 2551)  # the last folder is 99


@cache
def tracks() -> dict[str, int]:
    lists = (Path(__file__).with_name("tracks.txt"), *game_files("tracks.txt"))
    lines = (line.split() for path in lists for line in path.read_text("utf-8").splitlines())
    numbered = sorted((int(words[0]), words[1]) for words in lines if words and words[0] != "#")
    return {phrase: number for number, phrase in numbered}


def number(phrase: str) -> int:
    """0 for a family's own word, and for a phrase that is in no list. Those are numbered card by card."""
    return 0 if isinstance(phrase, Word) else tracks().get(phrase, 0)


def place(language: str, number: int) -> tuple[int, int]:
    """The folder and the track; for number 0, a place that no card has."""
    block, track = divmod(number - 1, TRACKS_A_FOLDER)
    return (10 * block + FOLDERS.index(language) + 1, track + 1) if number else (0, 0)
