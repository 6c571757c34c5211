"""A speech recogniser stands in for ears: the share of words that it gets wrong in the English clips.

pip install '.[hearing]'
python -m bench.hearing [VOICE[:LENGTH] ...]    # espeak-ng, or a Piper voice
"""

import argparse
import re

import jiwer
import numpy
from scipy.signal import butter, resample_poly, sosfilt
from transformers import logging, pipeline

from companion.locales import catalogue
from companion.voice import engines, making, wolf
from hardware.speakers import RATE

HEARING_RATE = 16_000
LOWEST_HZ = 300  # a small speaker gives little below this
MARGIN = 0.3  # seconds of silence at each end


def as_heard(samples):
    sound = numpy.frombuffer(samples, numpy.int16) / 2**15
    sound = sosfilt(butter(2, LOWEST_HZ, "highpass", fs=RATE, output="sos"), sound)
    return numpy.pad(resample_poly(sound, HEARING_RATE, RATE), int(MARGIN * HEARING_RATE)).astype("float32")


def listen(recogniser, voice, phrases):
    """What was to be said and what was heard, in Whisper's own standard spelling, by each phrase's key."""

    def plain(text):
        words = recogniser.tokenizer.normalize(re.sub(r"[!?.,:]", " ", text).replace("'s", "s"))
        return re.sub(r"\b(dragon|lady|hide) (fly|flys|bird|away)\b", r"\1\2", words).strip()  # one sound

    speak = engines.espeak("en") if voice == engines.ESPEAK else engines.piper(voice)
    clips = (as_heard(making.spoken(speak, voice, key, text)) for key, text in phrases.items())
    heard = recogniser(clips, generate_kwargs={"language": "en", "max_new_tokens": 30, "num_beams": 1})
    return {key: (plain(phrases[key]), plain(one["text"])) for key, one in zip(phrases, heard, strict=True)}


def rate(pairs):
    return jiwer.wer([said for said, _ in pairs], [heard for _, heard in pairs])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=[engines.PIPER_VOICES["en"]])
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--every", type=int, default=1, help="take only every so many phrases")
    args = parser.parse_args()
    logging.set_verbosity_error()
    recogniser = pipeline("automatic-speech-recognition", args.model)
    phrases, usual = dict(list(catalogue("en", "voice").items())[:: args.every]), engines.PIPER_LENGTH
    for name in args.voices:
        voice, _, length = name.partition(":")
        engines.PIPER_LENGTH = float(length or usual)
        results = listen(recogniser, voice, phrases)
        for key, (said, heard) in results.items():
            if said != heard:
                print(f"  {key}: {said!r} was heard as {heard!r}")
        his = [pair for key, pair in results.items() if wolf.is_his(key)]
        print(
            f"{name}: {rate(results.values()):.1%} in {len(results)} clips; the wolf, {rate(his):.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
