"""What each side of a thing looks and sounds like."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import PureWindowsPath

from companion.art.faces import COLOURED_THINGS, PIPS, Face
from companion.art.words import legible
from companion.games.shelf.things import DIE, Side, Thing
from companion.locales import Word, catalogue
from companion.rules.game import COLOURS

# The lamp cannot mix the last four, and stays dark for them: better none than a wrong one.
COLOUR_THINGS = {**COLOURED_THINGS, "orange": "carrot", "pink": "pig", "black": "bat", "brown": "bear"}

PICTURES = (
    *("apple", "pear", "plum", "cherries", "basket", "raven", "bird", "star", "miss", "lollipop"),
    *("flower", "fish", "sun", "moon", "snail", *COLOUR_THINGS.values()),
)
SPOKEN_NUMBERS = range(21)


def built_in(side: Side, language: str = "en") -> str | None:
    """The colour or picture that a word names, in English or in that language."""
    return _names(language).get(side.casefold()) if isinstance(side, str) else None


@cache
def _names(language: str) -> dict[str, str]:
    names, phrases = (*COLOUR_THINGS, *PICTURES), catalogue(language)
    return {phrases[f"face.{name}"].casefold(): name for name in names} | {name: name for name in names}


def faces_of(thing: Thing, pictures: Mapping[str, str], language: str = "en") -> dict[Side, Face]:
    numbers = [side for side in thing.sides if isinstance(side, int)]
    countable = all(number in PIPS for number in numbers)
    faces: dict[Side, Face] = {}
    for place, side in enumerate(dict.fromkeys(thing.sides), 1):
        if isinstance(side, int):
            faces[side] = _number(side, countable, thing.kind == DIE)
        elif side in pictures:
            stem = PureWindowsPath(side).stem.replace("_", " ")
            faces[side] = replace(_word(stem, place), dots=bytes.fromhex(pictures[side]))
        elif name := built_in(side, language):
            faces[side] = _picture(name, language)
        else:
            faces[side] = _word(side, place)
    return faces


def _number(number: int, countable: bool, on_a_die: bool) -> Face:
    if number in PIPS:
        word = "" if countable and on_a_die else str(number)
        return replace(Face.of(number), word=word, pips=number if countable else 0)
    return Face(word=str(number), speech=(f"face.{number}" if number in SPOKEN_NUMBERS else Word(number),))


def _picture(name: str, language: str) -> Face:
    sprite = "raven" if name == "bird" else COLOUR_THINGS.get(name, name)
    return Face(
        sprite=f"face_{sprite}",
        word=catalogue(language)[f"face.{name}"],
        speech=(f"face.{name}",),
        lamp=name if name in COLOURS else None,
        is_colour=name in COLOUR_THINGS,
    )


def _word(word: str, place: int) -> Face:
    """In a script that the font lacks, all words look alike, so each is shown with its place in the list."""
    shown = legible(word)
    lost = shown.count("?") - word.count("?")
    return Face(word=f"{place} {shown}" if 2 * lost >= len(shown) else shown, speech=(Word(word),))
