"""Every word that the box shows or says, from the gettext catalogues here and in each game.

An entry's msgctxt is its key and its msgid the English. Phrases are whole, never glued from words.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import polib

from companion import game_files

LANGUAGES = {"en": "English", "fr": "Français", "es": "Español"}

Speech = tuple[str, ...]  # phrases' keys, and the family's own words


class Word(str):
    """A family's own word, where a phrase's key would stand. It is spoken only if it has a clip."""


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
