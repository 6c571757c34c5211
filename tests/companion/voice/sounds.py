"""WAV files of every kind, and sets of clips that take no time to make."""

import io
import math
import struct
from array import array
from functools import cache

from companion.locales import catalogue
from hardware.speakers import Clip

FEW = ("wolf.wakes", "number.3", "haven.secret")


@cache
def wav(seconds=0.2, *, rate=22050, width=2, channels=1, floats=False, extensible=False, level=0.5, pause=0):
    """A 441 Hz tone in the last channel, between two pauses."""

    def sample(value):
        if floats:
            return struct.pack("<f" if width == 4 else "<d", value)
        whole = round(value * (2 ** (8 * width - 1) - 1))
        return bytes([whole + 128]) if width == 1 else whole.to_bytes(width, "little", signed=True)

    others, quiet = sample(0) * (channels - 1), sample(0) * channels * round(pause * rate)
    tone = (level * math.sin(math.tau * 441 * step / rate) for step in range(round(seconds * rate)))
    data = quiet + b"".join(others + sample(value) for value in tone) + quiet
    kind, frame = 3 if floats else 1, width * channels
    header = struct.pack(
        "<HHIIHH", 0xFFFE if extensible else kind, channels, rate, rate * frame, frame, 8 * width
    )
    if extensible:
        header += struct.pack("<HHIH", 22, 8 * width, 0, kind) + bytes.fromhex("000000001000800000aa00389b71")
    chunks = [(b"LIST", b"odd"), (b"fmt ", header), (b"data", data)]
    body = b"".join(
        name + struct.pack("<I", len(part)) + part + bytes(len(part) % 2) for name, part in chunks
    )
    return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WAVE" + body


def plain_wav(values):
    return Clip("", array("h", map(round, values)).tobytes(), (0, 0)).wav()


@cache
def phone(container, codec):
    """Half a second of the tone between two pauses, as a phone would save it."""
    import av

    file, tone = io.BytesIO(), [9000 * math.sin(step / 8) for step in range(11025)]
    with (
        av.open(io.BytesIO(plain_wav([0] * 4410 + tone + [0] * 4410))) as source,
        av.open(file, "w", container) as saved,
    ):
        track = saved.add_stream(codec, rate=48000)
        for frame in [*source.decode(audio=0), None]:
            saved.mux(track.encode(frame))
    return file.getvalue()


def hum(text, length=1):
    """In place of speech: a tone whose length tells the text's."""
    return wav(length * len(text) / 1000)


def use_hums(monkeypatch):
    monkeypatch.setattr("companion.voice.engines.has_piper", lambda: False)
    monkeypatch.setattr("companion.voice.engines.espeak", lambda language: hum)
    monkeypatch.setattr("os.fsync", lambda file: None)


def use_few_phrases(monkeypatch):
    """Returns the catalogues, for a test to change."""
    few = {code: {key: catalogue(code, "voice")[key] for key in FEW} for code in ("en", "fr", "es")}
    for module in ("clips", "layout"):
        monkeypatch.setattr(f"companion.voice.{module}.catalogue", lambda language, domain: few[language])
    return few
