"""Every word that the box shows or says, from the gettext catalogues here and in each game.

An entry's msgctxt is its key and its msgid the English. Phrases are whole, never glued from words.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Self

import polib

from companion import game_files

LANGUAGES = {"en": "English", "fr": "Français", "es": "Español"}

Speech = tuple[str, ...]  # phrases' keys, and the family's own words


class Word(str):
    """A family's own word, where a phrase's key would stand. It is spoken only if it has a clip."""

    stands_for = ""  # the phrase to say if it has none


class Instruction(str):
    """The key of a phrase that says what to do. It is left out once the player has learnt its `lesson`."""

    lesson: str

    def __new__(cls, key: str, lesson: str = "") -> Self:
        instruction = super().__new__(cls, key)
        instruction.lesson = lesson or key
        return instruction


def text_of(phrase: str, language: str) -> str:
    """What is said for it, as a sentence."""
    if isinstance(phrase, Word):
        return f"{phrase}." if phrase[-1:].isalnum() else str(phrase)
    return catalogue(language, "voice").get(phrase, "")


@cache
def catalogue(language: str, domain: str = "screen") -> Mapping[str, str]:
    """The phrases by key; English where one is not translated."""
    phrases = {}
    for locales in (Path(__file__).parent, *game_files("locales")):
        paths = (locales / code / f"{domain}.po" for code in (language, "en"))
        if path := next(filter(Path.exists, paths), None):
            for entry in polib.pofile(str(path), encoding="utf-8"):
                if not entry.obsolete:
                    phrases[str(entry.msgctxt)] = entry.msgstr if entry.translated() else entry.msgid
    return phrases
