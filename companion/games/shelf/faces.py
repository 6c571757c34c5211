"""What each side of a thing looks and sounds like."""

from dataclasses import replace
from pathlib import PureWindowsPath

from companion.art.faces import PIPS, Face, built_in
from companion.art.words import legible
from companion.games.shelf.things import DIE, Thing
from companion.locales import Word
from companion.rules.game import Side


def faces_of(thing: Thing, language: str = "en") -> dict[Side, Face]:
    countable = all(side in PIPS for side in thing.sides if isinstance(side, int))
    faces: dict[Side, Face] = {}
    for place, side in enumerate(dict.fromkeys(thing.sides), 1):
        if isinstance(side, int):
            figures = "" if countable and thing.kind == DIE else str(side)
            faces[side] = replace(Face.of(side), word=figures, pips=side if countable else 0)
        elif side in thing.pictures:
            stem = PureWindowsPath(side).stem.replace("_", " ")
            faces[side] = replace(_word(stem, place), dots=bytes.fromhex(thing.pictures[side]))
        else:
            faces[side] = Face.of_word(side, language) if built_in(side, language) else _word(side, place)
    return faces


def _word(word: str, place: int) -> Face:
    """In a script that the font lacks, all words look alike, so each is shown with its place in the list."""
    shown = legible(word)
    lost = shown.count("?") - word.count("?")
    return Face(word=f"{place} {shown}" if 2 * lost >= len(shown) else shown, speech=(Word(word),))
