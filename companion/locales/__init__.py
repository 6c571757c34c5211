"""Every word that the box shows or says, from the gettext catalogues here and in each game.

An entry's msgctxt is its key and its msgid the English. Phrases are whole, never glued from words.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from companion import game_files

LANGUAGES = {"en": "English", "fr": "Français", "es": "Español"}
# polib would take a sixth of the box's start. A test holds this to what polib reads.
QUOTED = r'(".*"(?:\s*\n".*")*)\s*'
ENTRY = re.compile(rf"^(#,.*fuzzy.*\n(?:#.*\n)*)?msgctxt {QUOTED}msgid {QUOTED}msgstr {QUOTED}", re.MULTILINE)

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
            for fuzzy, key, english, translated in ENTRY.findall(path.read_text("utf-8-sig")):
                phrases[_text(key)] = (not fuzzy and _text(translated)) or _text(english)
    return phrases


def _text(quoted: str) -> str:
    joined = re.sub(r'"\s*\n\s*"', "", quoted) if "\n" in quoted else quoted
    return str(json.loads(joined)) if "\\" in joined else joined[1:-1]
