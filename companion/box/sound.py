"""Tunes and speech: on the speaker where it can play them, else on the buzzer. Neither holds up play."""

import logging
import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Protocol, runtime_checkable

from companion.art.tunes import Note, Tune, notes
from companion.box.loop import Loop
from hardware.panel import Panel

log = logging.getLogger(__name__)

LOWEST_HZ, HIGHEST_HZ = 440, 4000  # a small buzzer is faint outside these
STEP_SECONDS = 0.04  # a buzzer's glide is a flight of steps


class Voice(Protocol):
    """Every call returns at once."""

    @property
    def speaking(self) -> bool: ...

    def say(self, phrases: Sequence[str], language: str, volume: int) -> None:
        """Speak these after whatever is being said."""

    def stop(self) -> None:
        """Stop speaking. A tune goes on."""


@runtime_checkable
class Band(Protocol):
    """A voice whose speaker can play tunes as well. Every call returns at once."""

    def play(self, tune: Sequence[Note], volume: int) -> bool:
        """In place of any tune still playing. False if nobody would hear it."""

    def set_awake(self, awake: bool) -> None: ...


class Sound:
    def __init__(self, loop: Loop, panel: Panel, preferences: Mapping[str, Any], voice: Voice | None) -> None:
        self._loop, self._panel, self._preferences, self._voice = loop, panel, preferences, voice
        self._band = voice if isinstance(voice, Band) else None
        self._testing = self._complained = False

    @property
    def speaking(self) -> bool:
        return bool(self._voice and self._voice.speaking)

    def play(self, tune: Tune, start: float | None = None, stretch: float = 1.0) -> None:
        """In place of any tune still playing. `stretch` multiplies its time and leaves its pitch."""
        wanted = notes(tune, stretch) if self._preferences["sound"] else ()
        volume = self._preferences["volume"]
        if self._band and self._band.play(wanted if volume else (), volume) and volume:
            wanted = ()
        self._testing = False
        self._buzz(_tones(wanted), self._loop.now() if start is None else start)

    def test_buzzer(self, tune: Tune) -> None:
        """On the buzzer's pin, whatever the settings say and whoever is speaking."""
        self.play(())
        self._testing = True
        self._buzz(_tones(notes(tune)), self._loop.now())

    def test_voice(self, phrases: Sequence[str]) -> None:
        if self._voice:
            self._voice.say(phrases, self._preferences["language"], max(1, self._preferences["volume"]))

    def say(self, phrases: Sequence[str], *, instead: bool = False, language: str | None = None) -> None:
        """After whatever is being said, or `instead` of it. No phrases cut nothing."""
        if self._voice and phrases and self._preferences["sound"] and self._preferences["volume"]:
            if instead:
                self._voice.stop()
            self._voice.say(phrases, language or self._preferences["language"], self._preferences["volume"])
            if self._buzzer_yields():
                self._set_tone(0)

    def interrupt(self) -> None:
        """Stop speaking. A tune goes on."""
        if self._voice:
            self._voice.stop()

    def sleep(self) -> None:
        """Let go of the sound card."""
        if self._band:
            self._band.set_awake(False)

    def wake(self) -> None:
        if self._band:
            self._band.set_awake(True)

    def _buzzer_yields(self) -> bool:
        return not self._testing and self.speaking

    def _set_tone(self, hz: int, *, in_tune: bool = False) -> None:
        try:
            if in_tune and not hz:
                self._panel.rest()
            else:
                self._panel.set_tone(hz)
        except Exception as error:  # each pin library has its own, and none is worth a game
            if not self._complained:
                log.warning("the buzzer does not work: %s", error)
            self._complained = True

    def _buzz(self, tones: Iterator[tuple[int, float]], start: float) -> None:
        for hz, seconds in tones:
            start += seconds
            # A slow Pi passes over what is long gone, and so keeps time.
            if start + STEP_SECONDS > self._loop.now():
                self._set_tone(0 if self._buzzer_yields() else hz, in_tune=True)
                self._loop.at("note", start, partial(self._buzz, tones, start))
                return
        self._set_tone(0)
        self._loop.cancel("note")


def _tones(tune: Sequence[Note]) -> Iterator[tuple[int, float]]:
    """Hertz and seconds for a buzzer. A low melody goes up as a whole, so that it keeps its shape."""
    melody_lift = _lift([note for note in tune if not note.timbre.purr])
    for note in tune:
        purrs = note.timbre.purr
        lift = _lift([note]) if purrs else melody_lift
        steps = max(1, round(note.seconds / STEP_SECONDS)) if note.glide or purrs else 1
        for step in range(steps):
            hz = 0 if purrs and step % 2 else note.pitch(step / max(1, steps - 1)) * lift
            while hz > HIGHEST_HZ:
                hz /= 2
            yield round(hz), note.seconds / steps


def _lift(tune: Sequence[Note]) -> int:
    """The factor, of whole octaves, that brings the lowest pitch within a buzzer's reach."""
    lowest = min((hz for note in tune for hz in (note.hz, *note.glide) if hz > 0), default=LOWEST_HZ)
    return 1 << max(0, math.ceil(math.log2(LOWEST_HZ / lowest)))
