"""Chooses where the voice comes out, and says what is wrong with it."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.box.sound import Voice
from companion.settings import Settings
from companion.voice import FOLDER
from companion.voice.clips import Clips, has_clips, outdated, robotic
from companion.voice.engines import FOR_A_NATURAL_VOICE
from companion.voice.narrator import Narrator
from companion.voice.performer import Performer
from companion.voice.recordings import Recordings
from hardware.speakers import Mixer, Speaker, SpeakerError
from hardware.speakers.alsa import Alsa, NoSoundCard
from hardware.speakers.dfplayer import DFPlayer
from wiring.profile import Wiring

log = logging.getLogger(__name__)


@contextmanager
def open_voice(
    settings: Settings, wiring: Wiring, data_folder: Path, speaker: Speaker | None = None
) -> Iterator[Voice | None]:
    """A voice on `speaker`, or on the output that the settings choose. It closes the speaker."""
    try:
        speaker = None if settings["speaker"] == "off" else speaker or _chosen_speaker(settings, wiring)
    except SpeakerError as error:
        log.error("%s. Playing without the voice", error)
    clips = Clips(data_folder / FOLDER, Recordings(settings.file), first_takes=not isinstance(speaker, Mixer))
    if isinstance(speaker, Mixer):  # even with no clips, it has tunes and the family's recordings
        with closing(Performer(clips, speaker)) as performer:
            yield performer
    elif speaker and has_clips(data_folder / FOLDER):
        with closing(Narrator(clips, speaker)) as narrator:
            yield narrator
    else:
        yield None


def diagnose(settings: Settings, wiring: Wiring, data_folder: Path) -> tuple[bool, str, str]:
    """Whether all is well, what was found, and the fix. No speaker is no fault, unless one is asked for."""
    if settings["speaker"] == "off":
        return True, "the voice is switched off in the settings", ""
    try:
        with closing(_chosen_speaker(settings, wiring)) as speaker:
            output = speaker.check()
    except SpeakerError as error:
        return isinstance(error, NoSoundCard), str(error), error.fix
    if lack := outdated(data_folder / FOLDER):
        return False, lack, f"Run the installer again, or: companion voice --out {data_folder / FOLDER}"
    if faults := [str(verdict) for verdict in Recordings(settings.file).survey() if verdict.faulty]:
        fix = "Record each again, under a name from `companion voice --list LANGUAGE`, or do as it says"
        return False, f"recordings that are not used: {'; '.join(faults)}", fix
    found = f"{output}, with a clip for every phrase"
    if languages := robotic(data_folder / FOLDER):
        found += (
            f", but in a robot's voice ({', '.join(languages)}); for a natural one, {FOR_A_NATURAL_VOICE}"
        )
    return True, found, ""


def _chosen_speaker(settings: Settings, wiring: Wiring) -> Speaker:
    if settings["speaker"] != "alsa" and wiring.dfplayer:
        return DFPlayer(wiring.dfplayer)
    if settings["speaker"] == "dfplayer":
        raise SpeakerError(
            "the settings ask for a DFPlayer, but the wiring has none",
            'Set wiring = "talking", or add a dfplayer line to your own wiring',
        )
    return Alsa(or_default=settings["speaker"] == "alsa")
