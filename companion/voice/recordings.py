"""A family's own recordings, in companion-voice/ beside the settings file."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from companion.locales import LANGUAGES, Word, catalogue
from companion.settings import usual_folders
from companion.voice import audio, decoder, tracks, words
from companion.voice.audio import BadAudio, NeedsDecoder

FOLDER = "companion-voice"
ANY_LANGUAGE = ""
NOT_OURS = (words.LIST, "desktop.ini", "thumbs.db")
NO_SOUND = "not a sound file"
CONVERTED = "converted"
# The last ending may be anything, since the decoder judges the file. These may stand before it, because
# Windows hides an ending that is then typed again, and a converted copy gains one.
INNER_ENDINGS = f"wav|m4a|mp3|ogg|oga|opus|flac|aac|mp4|3gp|amr|aif|aiff|caf|webm|wma|{CONVERTED}"
SOUND_FILE = re.compile(rf"(.+?)((?:\.(?:{INNER_ENDINGS}))*\.\w+)")
# A word may itself end in a number, so its takes need the brackets.
TAKE = re.compile(r"(.+?) ?\(\d+\)|(?!word\.)(.+)[ -]\d+")
UNFIT = re.compile(r'[\x00-\x1f"%()*./:<>?\\|]')  # for a file's name, or for telling its parts apart

Take = tuple[Path, ...]  # one recording, in each form that it is there; the first that can be read is used


class Verdict(NamedTuple):
    path: Path
    reason: str
    used: bool = False
    faulty: bool = False
    expected: bool = False  # all is as the family meant, so `companion card` need not mention it

    def __str__(self) -> str:
        shown = os.fsencode(self.path).decode(errors="replace")
        return f"{shown}: {self.reason}"


def file_name(phrase: str) -> str:
    """What a recording of it is called, without the suffix."""
    if isinstance(phrase, Word):
        return "word." + UNFIT.sub(lambda unfit: f"%{ord(unfit[0]):02x}", words.folded(phrase))
    return phrase


class Recordings:
    def __init__(self, settings_file: Path | None) -> None:
        self._settings_file = settings_file

    @cached_property
    def folder(self) -> Path | None:
        beside = [self._settings_file.parent] if self._settings_file else usual_folders()
        return next((path for up in beside for path in _listing(up) if path.name.lower() == FOLDER), None)

    @property
    def home(self) -> Path | None:
        """The folder, or where it would be."""
        return self.folder or (self._settings_file.with_name(FOLDER) if self._settings_file else None)

    def find(self, language: str, phrase: str) -> list[list[Take]]:
        """The takes in the language's folder, and then those for every language."""
        keys = ((language, file_name(phrase)), (ANY_LANGUAGE, file_name(phrase)))
        return [self._takes[key] for key in keys if key in self._takes]

    def takes(self) -> list[Take]:
        return [take for takes in self._takes.values() for take in takes]

    def survey(self, own_words: Sequence[str] | None = None) -> list[Verdict]:
        """Each file, and whether it is used or why not. Without `own_words`, any word is expected."""
        verdicts = []
        for (language, name), takes in self._takes.items():
            for take in takes:
                verdicts += _judged(take, name, LANGUAGES.get(language, "every language"), own_words)
        for _, path in self._files():
            if not SOUND_FILE.fullmatch(path.name.lower()):
                reason = f"only {', '.join(LANGUAGES)} are looked in" if path.is_dir() else NO_SOUND
                verdicts.append(Verdict(path, reason))
        return sorted(verdicts)

    def _files(self) -> Iterator[tuple[str, Path]]:
        for entry in _listing(self.folder) if self.folder else []:
            language = entry.name.lower() if entry.name.lower() in LANGUAGES else ANY_LANGUAGE
            paths = _listing(entry) if language else [entry]
            yield from ((language, path) for path in paths if path.name.lower() not in NOT_OURS)

    @cached_property
    def _takes(self) -> dict[tuple[str, str], list[Take]]:
        forms = defaultdict(list)
        for language, path in self._files():
            if named := SOUND_FILE.fullmatch(words.folded(path.name)):
                forms[language, named[1]].append((named[2] != ".wav", len(named[2]), path))
        takes = defaultdict(list)
        for (language, stem), paths in sorted(forms.items()):
            take = TAKE.fullmatch(stem)
            name = take[1] or take[2] if take else stem
            if "." not in name and not _is_a_phrase(name):  # Mia.m4a
                name = file_name(Word(name))
            takes[language, name].append(tuple(path for *_, path in sorted(paths)))
        return dict(takes)


def _is_a_phrase(name: str) -> bool:
    return name in catalogue("en", "voice") or name in tracks.tracks()


def _judged(take: Take, name: str, where: str, own_words: Sequence[str] | None) -> list[Verdict]:
    is_a_word, is_said = name.startswith(file_name(Word())), name in catalogue("en", "voice")
    is_ours = is_a_word and (own_words is None or name in [file_name(Word(word)) for word in own_words])
    if _is_a_phrase(name) and not is_said:
        return [Verdict(take[0], "the box no longer says this")]
    try:
        used = read(take)[0]
    except BadAudio as error:
        sounds_like_one = is_said or re.search(rf"\.({INNER_ENDINGS})$", take[0].name.lower())
        return [Verdict(take[0], str(error), faulty=True) if sounds_like_one else Verdict(take[0], NO_SOUND)]
    if is_said or is_ours:
        verdict = Verdict(used, f"used for {name} in {where}", used=True, expected=True)
    elif is_a_word:  # a name that was spelt from the buttons is known only to the box
        word = name.partition(".")[2]
        verdict = Verdict(used, f'used only if a player or a word is called "{word}"', used=True)
    else:
        verdict = Verdict(used, "no phrase has that name", faulty=True)
    others = [path for path in take if path != used]
    reason = f"{used.name} stands for it"
    return [verdict, *(Verdict(path, reason, expected=path.name == copy_name(used)) for path in others)]


def copy_name(path: Path) -> str:
    """For its WAV copy, which is then another form of the same take."""
    is_listed = re.fullmatch(INNER_ENDINGS, path.suffix[1:].lower())
    return f"{path.name if is_listed else f'{path.stem}.{CONVERTED}'}.wav"


def read(take: Take) -> tuple[Path, bytes]:
    """The file that is used, and its samples, ready to play."""
    errors = []
    for path in take:
        try:
            content = _content(path)
            try:
                return path, audio.prepared(content)
            except NeedsDecoder:
                return path, audio.prepared(decoder.as_wav(content))
        except BadAudio as error:
            errors.append(error)
    raise errors[0]


def converted(content: bytes) -> bytes | None:
    """A usable recording as a WAV file, or None if a Pi can play it as it is."""
    try:
        audio.prepared(content)
    except NeedsDecoder:
        return decoder.as_wav(content)
    return None


def _content(path: Path) -> bytes:
    try:
        if not os.path.isfile(path):
            raise BadAudio("it is missing")
        if path.stat().st_size > audio.LARGEST_FILE:
            raise BadAudio(f"it is larger than {audio.LARGEST_FILE // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise BadAudio(error.strerror) from None


def _listing(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    return []
