"""What the box's own keys may say."""

import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from companion.kits import KITS
from companion.locales import LANGUAGES
from companion.rules.game import COLOURS
from companion.screens.kit import Kit
from companion.screens.preferences import DEFAULTS, HELPS, LONGEST_NAME, LOUDEST, PACES
from wiring import loading, tomlfile
from wiring.tomlfile import Section

SWITCHES = ("sound", "flashing", "hints", "marks")
PREFERENCES = ("language", *SWITCHES, "volume", "pace", "off_after", "family")
SECTIONS: Mapping[str, Kit[Any]] = {name: kit for name, kit in KITS.items() if kit.has("read_settings")}
SPEAKERS = ("auto", "alsa", "dfplayer", "off")
MINUTES_IN_A_DAY = 24 * 60
OTHER_NAMES = {
    "en": ("anglais", "ingles"),
    "fr": ("french", "frances"),
    "es": ("spanish", "espagnol", "castellano"),
}


def read_preferences(file: Section) -> dict[str, Any]:
    """Those that the file names, under keys such as "volume" and "family.red.name"."""
    given: dict[str, Any] = {key: file.flag(key, False) for key in SWITCHES if key in file}
    if "language" in file:
        given["language"] = _language(file)
    if "volume" in file:
        given["volume"] = file.number("volume", 0, LOUDEST, 0)
    if "pace" in file:
        given["pace"] = file.word("pace", PACES, None)
    if "off_after" in file:
        given["off_after"] = (
            0 if _says_no(file, "off_after") else file.number("off_after", 0, MINUTES_IN_A_DAY, 0)
        )
    family = file.section("family")
    family.only(*COLOURS)
    for colour in COLOURS:
        player = family.section(colour)
        player.only("name", "help")
        if "name" in player:
            given[f"family.{colour}.name"] = _name(player)
        if "help" in player:
            given[f"family.{colour}.help"] = (
                "none" if _says_no(player, "help") else player.word("help", HELPS, None)
            )
    return given


def with_defaults(given: Mapping[str, Any]) -> dict[str, Any]:
    """Every preference, with the family as one table."""
    family = {
        colour: {key: given.get(f"family.{colour}.{key}", usual) for key, usual in player.items()}
        for colour, player in DEFAULTS["family"].items()
    }
    return {key: given.get(key, DEFAULTS[key]) for key in PREFERENCES} | {"family": family}


def read_wiring(file: Section) -> str:
    name = file.text("wiring", loading.DEFAULT)
    if name.lower() in loading.names() or not file.folder:
        return name.lower()
    beside = file.folder / name
    for spelling in (beside, Path(f"{beside}.txt")):
        if os.path.isfile(spelling):
            return str(spelling)
    advice = tomlfile.suggest(name, loading.names())
    raise file.error("wiring", f"no wiring or file is called {tomlfile.show(name)}", advice)


def read_console(file: Section) -> str | None:
    if _says_no(file, "console"):
        return None
    # A service has no standard input, and would end at once.
    if _says_yes(file, "console") or file.raw("console") == "-":
        raise file.error("console", 'name a serial port, such as "/dev/ttyUSB0"', '"-" is for --console only')
    return file.text("console", None) or None


def read_speaker(file: Section) -> str:
    if _says_no(file, "speaker"):
        return "off"
    return "auto" if _says_yes(file, "speaker") else file.word("speaker", SPEAKERS, "auto")


def _says_no(section: Section, key: str) -> bool:
    return _says(section, key, (*tomlfile.NO, "none", "never"))


def _says_yes(section: Section, key: str) -> bool:
    return _says(section, key, tomlfile.YES)


def _says(section: Section, key: str, words: tuple[str, ...]) -> bool:
    return key in section and tomlfile.show(section.raw(key)).strip('"').lower() in words


def _name(player: Section) -> str | None:
    name = unicodedata.normalize("NFC", " ".join(player.text("name", "").split()))
    if len(name) > LONGEST_NAME:
        raise player.error(
            "name", f"{tomlfile.show(name)} is too long", f"use at most {LONGEST_NAME} letters"
        )
    return name or None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower().strip()


def _language(file: Section) -> str:
    name = file.text("language", "")
    first_word = re.split(r"[-_.@ (]", _plain(name))[0]
    for code, own_name in LANGUAGES.items():
        if first_word in (code, _plain(own_name), *OTHER_NAMES.get(code, ())):
            return code
    advice = tomlfile.suggest(first_word, [*LANGUAGES, *map(str.lower, LANGUAGES.values())])
    raise file.error("language", f"the box does not speak {tomlfile.show(name)}", advice)
