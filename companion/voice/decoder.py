"""Reads what phones save, through FFmpeg's libraries. They are large, so a PC has them and a Pi need not."""

import io
from typing import Any

from companion.voice.audio import LONGEST_SECONDS, BadAudio
from hardware.speakers import RATE, Clip

# No playlist, which names other files.
CONTAINERS = "mov,mp3,ogg,flac,aac,amr,aiff,caf,matroska,wav,w64,asf,au,wv,ac3,avi"


def as_wav(content: bytes) -> bytes:
    try:
        import av
    except ImportError:
        raise BadAudio(
            "it is not a WAV file of plain samples; on a PC, run: pip install '.[recordings]', "
            "and then: companion voice --convert --config SETTINGS_FILE"
        ) from None
    samples, resampler = bytearray(), av.AudioResampler("s16", "mono", RATE)
    # Until version 19, a title that is not UTF-8 would make PyAV refuse the whole file.
    lenient: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
    try:
        with av.open(io.BytesIO(content), "r", options={"format_whitelist": CONTAINERS}, **lenient) as file:
            if not file.streams.audio:
                raise BadAudio("it has no sound in it")
            for frame in file.decode(audio=0):
                for part in resampler.resample(frame):
                    samples += bytes(part.planes[0])[: 2 * part.samples]
                if len(samples) > 2 * RATE * LONGEST_SECONDS:
                    raise BadAudio(f"it is longer than {LONGEST_SECONDS} seconds")
    except (av.FFmpegError, OSError, ValueError):
        raise BadAudio("it is damaged, or is no kind of sound file") from None
    return Clip("", bytes(samples), (0, 0)).wav()
