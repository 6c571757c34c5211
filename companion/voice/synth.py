"""Turns a tune into samples. Python works out a few hundred points a second, and Pillow fills in the rest."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random

from companion.art.tunes import Note
from hardware.speakers import RATE, pcm

PEAK = 0.22 * 32767  # about as loud as speech, which must be heard over it
POINTS_A_SECOND, FEWEST_POINTS = 200, 12
EDGE_SECONDS = 0.004  # a sound that starts or stops faster clicks
VIBRATO_HZ = 6
HISS = 2  # noise needs higher peaks than a tone, to sound as loud
CYCLE = 256  # steps in one wave
NOTES_KEPT = 128


def samples(tune: Sequence[Note]) -> bytes:
    return b"".join(_sounded(note) if note.hz else bytes(2 * _count(note)) for note in tune)


def _count(note: Note) -> int:
    return max(0, round(note.seconds * RATE))


@lru_cache(NOTES_KEPT)
def _sounded(note: Note) -> bytes:
    count, timbre = _count(note), note.timbre
    if not count:
        return b""
    steps = max(FEWEST_POINTS, round(note.seconds * POINTS_A_SECOND))
    parts = [step / steps for step in range(steps + 1)]

    waver = math.tau * VIBRATO_HZ * note.seconds
    pitches = (note.pitch(part) * (1 + timbre.vibrato * math.sin(waver * part)) for part in parts[1:])
    phases = accumulate((hz * note.seconds / steps * CYCLE for hz in pitches), initial=0.0)
    audible = max(1, RATE // 2 // max((note.hz, *note.glide)))  # higher harmonics would fold back as noise
    sound = pcm.looked_up(pcm.curve(list(phases), count), _wave(timbre.harmonics[:audible]))
    sound = pcm.multiplied(sound, pcm.curve(_levels(note, parts), count))
    if timbre.hiss:
        dice = Random(note.hz)
        noise = [dice.uniform(-HISS, HISS) for _ in range(2 + round(2 * timbre.hiss * note.seconds))]
        sound = pcm.multiplied(sound, pcm.curve(noise, count))
    return pcm.encoded(sound, PEAK * min(1, note.loudness))


def _levels(note: Note, parts: list[float]) -> list[float]:
    edge, beats = EDGE_SECONDS / note.seconds, math.pi * note.timbre.purr * note.seconds
    swell, fade = max(edge, note.timbre.swell), max(edge, note.timbre.fade)
    return [
        min(1, part / swell) * min(1, (1 - part) / fade) ** 1.5 * (1 - 0.85 * math.sin(beats * part) ** 2)
        for part in parts
    ]


@lru_cache
def _wave(harmonics: tuple[float, ...]) -> list[float]:
    # Each harmonic starts at another phase, or their peaks would pile up and leave the rest quiet.
    wave = [
        sum(level * math.sin(math.tau * n * step / CYCLE + n * n) for n, level in enumerate(harmonics, 1))
        for step in range(CYCLE)
    ]
    peak = max(map(abs, wave)) or 1
    return [value / peak for value in wave]
