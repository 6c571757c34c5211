"""Where sound comes out: a sound card, a DFPlayer Mini, or the desktop table's page."""

import io
import wave
from dataclasses import dataclass, field
from threading import Event
from typing import Protocol, runtime_checkable

from wiring.fault import Fault

RATE = 22050


@dataclass(frozen=True)
class Clip:
    name: str  # such as en/wolf.wakes
    samples: bytes = field(repr=False)  # mono, signed 16-bit, at RATE
    place: tuple[int, int]  # its folder and track on a DFPlayer's card

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / RATE

    def wav(self) -> bytes:
        with io.BytesIO() as file:
            with wave.open(file, "wb") as writer:
                writer.setparams((1, 2, RATE, 0, "NONE", ""))
                writer.writeframes(self.samples)
            return file.getvalue()


class SpeakerError(Fault):
    """The output is absent, hung or in doubt."""

    def __str__(self) -> str:
        return self.found


class NoSuchTrack(SpeakerError):
    """A speaker that keeps its own clips lacks that one."""


class Speaker(Protocol):
    """Called from one thread, never the game's, so each call may block for a while."""

    def check(self) -> str:
        """Name the output without making a sound, or raise SpeakerError."""

    def play(self, clip: Clip, gain: float, cut_off: Event) -> None:
        """Return when the clip has ended, or fall silent and return as soon as `cut_off` is set.

        `gain` multiplies the samples, and is at most 1. Raise SpeakerError if nobody may have heard.
        """

    def close(self) -> None: ...


@runtime_checkable
class Mixer(Speaker, Protocol):
    """A speaker that plays any samples, and two clips at once. A second thread makes these calls."""

    @property
    def ready(self) -> bool:
        """Whether a sound would be heard now; `check` tries to make it so. For any thread, and never slow."""

    def play_tune(self, clip: Clip, gain: float, cut_off: Event) -> None:
        """As `play`, beside whatever that is playing."""

    def rest(self) -> None:
        """Let go of the output until it is next checked or played on."""
