"""Turns any usual WAV file into the box's kind of samples: mono, trimmed, and of even loudness."""

import math
import struct
from array import array

from hardware.speakers import RATE, pcm

LONGEST_SECONDS = 20
LARGEST_FILE = 16_000_000
LOUDNESS = 0.11 * 32767  # the root mean square, without the pauses
PEAK = 0.98 * 32767
WINDOW = RATE // 100
SILENCE = 0.02  # of the loudest window
RECORDED_SILENCE = 0.005  # a real voice's f and th are softer than a synthesiser's
INAUDIBLE = 0.001  # of full scale
PAUSE, LONG_PAUSE = 25, 45  # windows; no hiss at the end of a word lasts as long as the second
OVER_NOISE, NOISIEST = 1.5, 0.35  # speech is this far over it; and no room is louder than this part of speech
CLICK = 4  # windows; what is loud for fewer is a tap on the microphone
WINDOWS_BEFORE, WINDOWS_AFTER = 3, 8  # kept, for soft consonants and a breath between sentences

WHOLE, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE
# By format and sample width: Pillow's name for it, and its full scale.
FORMATS = {
    (WHOLE, 1): ("F;8S", 2**7),
    (WHOLE, 2): ("F;16S", 2**15),
    (WHOLE, 4): ("F;32S", 2**31),
    (FLOAT, 4): ("F;32F", 1),
    (FLOAT, 8): ("F;64F", 1),
}


class BadAudio(Exception):
    pass


class NeedsDecoder(BadAudio):
    pass


def prepared(wav: bytes, *, recorded: bool = True, pitch: float = 1) -> bytes:
    """What was not `recorded` has no room's noise in it, and may be as short as it likes.

    It is played `pitch` times as high, and so as many times as fast.
    """
    kind, channels, rate, width, data = _parse(wav)
    if width == 1:
        data = data.translate(bytes(byte ^ 0x80 for byte in range(256)))  # these alone are unsigned
    elif width == 3:
        wider = bytearray(len(data) // 3 * 4)
        for byte in range(3):
            wider[byte + 1 :: 4] = data[byte::3]
        data, width = bytes(wider), 4
    raw_mode, full_scale = FORMATS[kind, width]
    sound = pcm.centred(pcm.resampled(pcm.decoded(data, raw_mode, width, channels), RATE / rate / pitch))

    samples = array("f", sound.tobytes())
    levels = [math.hypot(*samples[at : at + WINDOW]) / WINDOW**0.5 for at in range(0, len(samples), WINDOW)]
    if not math.isfinite(sum(levels)):
        raise BadAudio("its samples are damaged")
    if max(levels) < INAUDIBLE * full_scale:
        raise BadAudio("it is silent")
    loudest = min(sorted(levels)[-CLICK:]) if recorded else max(levels)
    if loudest < INAUDIBLE * full_scale:
        raise BadAudio("it is only a click")
    floor = max(RECORDED_SILENCE * loudest, _noise(levels, loudest)) if recorded else SILENCE * loudest
    heard = [number for number, level in enumerate(levels) if level > floor]
    loudness = math.hypot(*(levels[number] for number in heard)) / len(heard) ** 0.5
    start = max(0, heard[0] - WINDOWS_BEFORE) * WINDOW
    end = min(len(samples), (heard[-1] + 1 + WINDOWS_AFTER) * WINDOW)
    gain = min(LOUDNESS / loudness, PEAK / max(max(samples), -min(samples)))
    return pcm.encoded(sound.crop((start, 0, end, 1)), gain)


def _noise(levels: list[float], loudest: float) -> float:
    """The level that only speech rises above, or 0 unless the recording has a sure pause to tell it by.

    A quiet stretch may be an s or an f. It is the room only if it is long, or alike at both ends.
    """
    pauses = [levels[at : at + LONG_PAUSE] for at in range(len(levels) - LONG_PAUSE + 1)]
    noise = min(map(max, pauses), default=loudest)
    softer, louder = sorted((max(levels[:PAUSE]), max(levels[-PAUSE:])))
    if louder < OVER_NOISE * softer:
        noise = min(noise, louder)
    return OVER_NOISE * noise if noise < NOISIEST * loudest else 0


def _is_chunk(wav: bytes, at: int) -> bool:
    name, size = wav[at : at + 4], int.from_bytes(wav[at + 4 : at + 8], "little")
    return name.rstrip().isalnum() and at + 8 + size <= len(wav)


def _parse(wav: bytes) -> tuple[int, int, int, int, bytes]:
    """The standard library's reader refuses floats, and before Python 3.12 the extensible header."""
    if not wav:
        raise BadAudio("it is empty")
    if wav[:4] != b"RIFF" or wav[8:12] != b"WAVE":
        raise NeedsDecoder("it is not a WAV file")
    chunks: dict[bytes, bytes] = {}
    at = 12
    while at + 8 <= len(wav) and b"data" not in chunks:
        name, size = struct.unpack_from("<4sI", wav, at)
        if name == b"data" and (size or not _is_chunk(wav, at + 8)):
            rest = len(wav) - at - 8
            size = min(size or rest, rest)  # a recorder that cannot go back writes 0, or far too much
        if at + 8 + size > len(wav) or not any(name):
            break
        chunks[name] = wav[at + 8 : at + 8 + size]
        at += 8 + size + size % 2
    header, data = chunks.get(b"fmt ", b""), chunks.get(b"data")
    if len(header) < 16 or data is None:
        raise BadAudio("it is cut short")
    kind, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if kind == EXTENSIBLE:
        kind = int.from_bytes(header[24:26], "little")
    width = (bits + 7) // 8
    if (kind, width) not in (*FORMATS, (WHOLE, 3)):
        raise NeedsDecoder("it is compressed")
    if not (1 <= channels <= 8 and 4000 <= rate <= 384000):
        raise BadAudio(f"it claims {channels} channels at {rate} Hz")
    frames = len(data) // (width * channels)
    if not frames:
        raise BadAudio("it is empty")
    if frames > LONGEST_SECONDS * rate:
        raise BadAudio(f"it is longer than {LONGEST_SECONDS} seconds")
    return kind, channels, rate, width, data[: frames * width * channels]
