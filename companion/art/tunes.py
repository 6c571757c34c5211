"""Tunes and sound effects, as plain data. A speaker synthesises them; a buzzer does what it can.

DING_DONG: Tune = ((E5, 0.2), (0, 0.1), (C5, 0.4))  # hertz and seconds; 0 Hz is a rest
WHEE: Tune = (Note(C5, 0.5, WHISTLE, glide=(G5, C6)),)
"""

from collections.abc import Iterable
from typing import NamedTuple


class Timbre(NamedTuple):
    """A kind of voice."""

    harmonics: tuple[float, ...]  # the strength of each, from the note's own pitch up
    swell: float = 0.0  # the part of the note in which it grows
    fade: float = 0.3  # the part in which it dies away
    vibrato: float = 0.0  # how far the pitch wavers, as a part of itself
    purr: float = 0.0  # beats a second
    hiss: float = 0.0  # hertz; the pitch becomes a band of noise this wide


CHIME = Timbre((1, 0.3, 0.15), fade=0.6)
BELL = Timbre((1, 0.15, 0.35, 0, 0.12), fade=1)
BRASS = Timbre((1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1), swell=0.1, vibrato=0.005)
WHISTLE = Timbre((1, 0.05), swell=0.2, fade=0.4, vibrato=0.01)
HOWL = Timbre((1, 0.45, 0.12, 0.05), swell=0.15, fade=0.35, vibrato=0.02)
HUM = Timbre((0.7, 1, 0.7, 0.4, 0.25, 0.1), swell=0.25, fade=0.4, vibrato=0.01)
# A small speaker cannot sound a low pitch itself, so its harmonics carry it.
SNORE = Timbre((0.3, 0.5, 0.8, 1, 1, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2), swell=0.5, purr=22)
BREATH = Timbre((1, 0.3), swell=0.3, fade=0.7, hiss=700)
KNOCK = Timbre((1, 0.4), fade=1, hiss=500)


class Note(NamedTuple):
    hz: int
    seconds: float
    timbre: Timbre = CHIME
    glide: tuple[int, ...] = ()  # the pitches that it slides through, at even times
    loudness: float = 1.0  # at most 1

    def pitch(self, part: float) -> float:
        """When that part of the note has gone by."""
        pitches, place = (self.hz, *self.glide), part * len(self.glide)
        passed = int(place)
        if passed >= len(self.glide):
            return pitches[-1]
        return pitches[passed] + (pitches[passed + 1] - pitches[passed]) * (place - passed)


Tune = tuple[Note | tuple[int, float], ...]


def notes(tune: Tune, stretch: float = 1.0) -> tuple[Note, ...]:
    return tuple(Note(*note)._replace(seconds=note[1] * stretch) for note in tune)


def played_on(timbre: Timbre, *tune: tuple[int, float]) -> Tune:
    return tuple(Note(hz, seconds, timbre) for hz, seconds in tune)


C5, D5, E5, G5, A5, C6, D6, E6, G6, C7 = 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 2093
TICK_SECONDS = 0.015

CLICK: Tune = (Note(1400, 0.02, BELL, loudness=0.6),)
POINTER: Tune = ((G5, 0.06), (0, 0.03), (E5, 0.08))
LANDED: Tune = played_on(BELL, (G5, 0.06), (C6, 0.12))
BACK: Tune = ((C6, 0.08), (G5, 0.08), (E5, 0.12))
OH_NO: Tune = (
    *played_on(HUM, (A5, 0.3), (0, 0.05), (E5, 0.3), (0, 0.05)),
    Note(494, 0.6, HUM, glide=(466, 440)),
)
FLUTTER: Tune = played_on(WHISTLE, (E6, 0.04), (0, 0.03), (G6, 0.04), (0, 0.03)) * 5
CHEERS: tuple[Tune, ...] = (
    played_on(BELL, (C5, 0.1), (E5, 0.1), (G5, 0.1), (C6, 0.4)),
    (
        Note(G5, 0.2, WHISTLE, glide=(E6,)),
        (0, 0.05),
        Note(G5, 0.45, WHISTLE, glide=(G6, G6, E6)),
    ),
    played_on(BELL, (G5, 0.08), (C6, 0.08), (G5, 0.08), (C6, 0.08), (E6, 0.08), (G6, 0.3)),
)
FANFARES: tuple[Tune, ...] = (
    (
        *played_on(BRASS, (C5, 0.12), (E5, 0.12), (G5, 0.12), (C6, 0.3), (G5, 0.15), (C6, 0.6)),
        *played_on(BELL, (E6, 0.08), (G6, 0.08), (C7, 0.43)),
    ),
    (
        *played_on(BRASS, (G5, 0.11), (G5, 0.11), (G5, 0.11), (C6, 0.33), (A5, 0.16), (D6, 0.16), (E6, 0.55)),
        Note(C6, 0.47, WHISTLE, glide=(C7, C7)),
    ),
)
CHEER, FANFARE = CHEERS[0], FANFARES[0]


def _taps(times: Iterable[float], sounds: tuple[Note, ...]) -> Tune:
    tune: list[Note | tuple[int, float]] = []
    played = 0.0
    for number, time in enumerate(times):
        if time >= played + TICK_SECONDS:
            sound = sounds[number % len(sounds)]
            tune += [(0, time - played), sound]
            played = time + sound.seconds
    return tuple(tune)


def ticks(times: Iterable[float]) -> Tune:
    """A tick at each of these moments."""
    return _taps(times, (Note(1800, TICK_SECONDS, BELL),))


def rattle(times: Iterable[float]) -> Tune:
    """A wooden die that strikes the table at each of these moments."""
    return _taps(times, tuple(Note(hz, 0.03, KNOCK) for hz in (1500, 1100, 1800, 1300, 950)))
