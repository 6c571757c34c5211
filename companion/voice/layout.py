"""Copies the clips to a DFPlayer's card."""

import json
from collections.abc import Sequence
from pathlib import Path

from companion.locales import LANGUAGES, Word, catalogue
from companion.saves.files import write_whole
from companion.voice import tracks, words
from companion.voice.clips import Clips
from companion.voice.making import progress
from wiring.fault import Fault


def _path(card: Path, place: tuple[int, int]) -> Path:
    return card / "{:02}/{:03}.wav".format(*place)


def check_card(card: Path) -> None:
    if not card.is_dir():
        raise Fault(f"{card} is not a folder; name the place where the card is mounted")
    numbers = [*tracks.tracks().values(), *words.read_numbers(card / words.LIST).values()]
    for language in LANGUAGES:
        ours = {_path(card, tracks.place(language, number)) for number in numbers}
        for first in range(1, tracks.WORDS.stop, tracks.TRACKS_A_FOLDER):
            for path in _path(card, tracks.place(language, first)).parent.glob("[0-9]*"):
                if path.with_name(path.name.lower()) not in ours:  # the module reads only three digits
                    raise Fault(f"{path} could be played in place of a phrase; use an empty card")


def lay_out(card: Path, source: Clips, own_words: Sequence[str] = ()) -> None:
    unlisted = [phrase for phrase in catalogue("en", "voice") if not tracks.number(phrase)]
    numbers = words.numbered(
        [*own_words, *unlisted], *map(words.read_numbers, (card / words.LIST, source.word_list))
    )
    if numbers:
        for folder_list in (card / words.LIST, source.word_list):
            write_whole(folder_list, json.dumps(numbers, indent=1).encode())
    for language, own_name in LANGUAGES.items():
        for phrase in progress(
            f"{own_name}, to the card", [*catalogue(language, "voice"), *map(Word, own_words)]
        ):
            if (clip := source.get(language, phrase)) and any(clip.place):
                write_whole(_path(card, clip.place), clip.wav())
    for pattern in ("._[0-9][0-9]", "[0-9][0-9]/._*.wav", f"._{words.LIST}"):
        for path in card.glob(pattern):  # macOS leaves these, and the module takes them for tracks
            path.unlink(missing_ok=True)
