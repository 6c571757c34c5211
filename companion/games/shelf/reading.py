"""The `[shelf.NAME]` headings of the settings."""

import unicodedata
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from companion.games.shelf import png
from companion.games.shelf.rules import Shelf
from companion.games.shelf.things import (
    BUILT_IN,
    DECK,
    DIE,
    KINDS,
    LONGEST_TIMER,
    MOST_CARDS,
    MOST_DICE,
    TIMER,
    Side,
    Thing,
    key_of,
)
from companion.screens.base import HouseRules
from companion.screens.reading import blamed_on
from wiring.fault import Fault
from wiring.tomlfile import FileError, Section, show, whole_number

REMOVED = False  # in place of an item, which is how the buttons take one off the shelf
MOST_ITEMS = 50
MOST_PICTURES = 100  # on the whole shelf, since each is read at every start
LONGEST_WORD = 48
LONGEST_NAME = 32
NUMBERS = range(-99, 1000)
OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".heic", ".webp", ".svg")


def read_shelf(shelf: Section) -> dict[str, Any]:
    """Each of the family's items by its name, with the dots of its pictures."""
    items: dict[str, Any] = {}
    pictures: dict[str, str] = {}
    for name, written in shelf.written.items():
        if written is REMOVED:
            continue
        if name.lower() in (*KINDS, "count") and not isinstance(shelf.raw(name), dict):
            raise shelf.error(name, "this needs a name", "put it under a heading such as [shelf.mine]")
        if not name.strip() or len(name) > LONGEST_NAME or not _is_text(name):
            raise shelf.error(name, f"give it a name of 1 to {LONGEST_NAME} letters")
        if key_of(name) in map(key_of, items):
            raise shelf.error(name, "another item has that name", "give it a different one")
        if len(items) == MOST_ITEMS:
            raise shelf.error(name, f"the shelf holds {MOST_ITEMS} items", "take one out")
        try:
            items[name] = _item(shelf, name, pictures)
        except FileError as fault:  # the whole item goes: a deck short of one card would mislead
            fault.keys = shelf.error(name, "").keys
            raise
    return items


def _item(shelf: Section, name: str, pictures: dict[str, str]) -> dict[str, Any]:
    thing = _thing(shelf, name)
    files = [side for side in thing.sides if isinstance(side, str) and side.lower().endswith(".png")]
    for file in files:
        if file not in pictures:
            pictures[file] = _picture(shelf.section(name), thing.kind, file, len(pictures))
    return thing.written() | ({"pictures": {file: pictures[file] for file in files}} if files else {})


def _thing(shelf: Section, name: str) -> Thing:
    item = shelf.section(name)
    item.only(*KINDS, "count")
    kinds = [kind for kind in KINDS if kind in item]
    if len(kinds) != 1:
        raise shelf.error(name, "write one of die, spinner, deck or timer under each heading")
    (kind,) = kinds
    if "count" in item and kind != DIE:
        raise item.error("count", "only a die has a count", "take this line out")
    if kind == TIMER:
        return Thing(TIMER, seconds=item.number(TIMER, 1, LONGEST_TIMER, 0))
    with blamed_on(item, kind):
        sides = tuple(_side(item, kind, value) for value in _listed(item, kind))
        return Thing(kind, sides, item.number("count", 1, MOST_DICE, 1))


def _listed(item: Section, kind: str) -> list[object]:
    written = item.raw(kind)
    if isinstance(written, list):
        return written
    if kind != DECK:
        raise item.error(kind, 'write its faces in square brackets, such as [1, 2, "red"]')
    if not isinstance(written, dict):
        raise item.error(kind, "write how many there are of each card, such as { red = 6, blue = 6 }")
    deck, cards = item.section(DECK), list[object]()
    for card, copies in deck.written.items():
        if isinstance(copies, dict):  # TOML reads the dot of cat.png as a heading
            raise deck.error(card, 'put a name with a dot in quotes, such as "cat.png" = 2')
        cards += [card] * deck.number(card, 0, MOST_CARDS, 0)
    return cards


def _side(item: Section, kind: str, value: object) -> Side:
    number = whole_number(value)
    is_word = isinstance(value, str) and value.strip() != str(number)  # such as "+2" or "00"
    if number is not None and number in NUMBERS and not is_word:
        return number
    if not isinstance(value, str) or not value.strip() or not _is_text(value):
        advice = f"write a whole number from {NUMBERS[0]} to {NUMBERS[-1]}, or a word in quotes"
        raise item.error(kind, f"{show(value)} cannot be a face", advice)
    if value.lower().endswith(OTHER_PICTURES):
        raise item.error(kind, f"{show(value)} is not a PNG", "save it again as one")
    if len(value) > LONGEST_WORD and not value.lower().endswith(".png"):
        raise item.error(kind, f"{show(value)} is too long", f"a face holds {LONGEST_WORD} letters")
    return value.strip()


def _is_text(words: str) -> bool:
    return not any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in words)


def _picture(item: Section, kind: str, file: str, already: int) -> str:
    path = PureWindowsPath(file)  # which takes either slash
    if already == MOST_PICTURES:
        raise item.error(kind, f"the shelf holds {MOST_PICTURES} pictures", "take some out")
    if path.anchor or ".." in path.parts or not item.folder:
        raise item.error(kind, f"{show(file)} must be beside the settings file, or in a folder there")
    try:
        return png.read(item.folder.joinpath(*path.parts))
    except Fault as error:
        raise item.error(kind, f"{show(file)} {error.found}", error.fix) from None


def on_the_shelf(house_rules: HouseRules) -> dict[str, Mapping[str, Any]]:
    """The family's own items come first, and one with a built-in's name takes its place."""
    own = {key_of(name): written for name, written in house_rules.get(Shelf.name, {}).items()}
    return own | {name: thing.written() for name, thing in BUILT_IN.items() if name not in own}
