"""The speech synthesisers. Each turns a sentence into a WAV file's bytes."""

import io
import re
import shutil
import subprocess
import wave
from collections.abc import Callable
from importlib.util import find_spec

from wiring.fault import Fault

Speak = Callable[[str, float], bytes]  # the sentence, and how many times its usual length it is to take

ESPEAK = "espeak-ng"
WORDS_A_MINUTE = 145  # slower than its usual 175, for small children
ESPEAK_SECONDS = 60

FOR_A_NATURAL_VOICE = (
    'run `pip install ".[setup]"` on your computer, and then, online, make the voice or the card again'
)

PIPER_REPOSITORY = "rhasspy/piper-voices"
PIPER_VOICES = {"en": "en_US-john-medium", "fr": "fr_FR-siwis-medium", "es": "es_ES-davefx-medium"}
# bench/hearing.py chose these, and the English voice.
PIPER_LENGTH = 1.0  # of each sound, against the voice's own
PIPER_NOISE = 0.33  # how much it varies sounds and their lengths at random; its own is about twice that
PIPER_NAME = re.compile(r"([a-z]{2})_[A-Z]{2}-\w+-(x_low|low|medium|high)")

# The wolf has the narrator's voice at another pitch: under a woman's, but over a man's, so as not to growl.
WOLFS_PITCH, WOLFS_PITCH_IN = 0.8, {ESPEAK: 1.3, PIPER_VOICES["en"]: 1.2, PIPER_VOICES["es"]: 1.2}


class NoEngine(Fault):
    pass


def plain(text: str) -> str:
    """Both engines read [[...]] as phonemes, and espeak-ng obeys some control characters."""
    return "".join(letter if letter.isprintable() and letter not in "[]" else " " for letter in text)


def espeak(language: str) -> Speak:
    if not shutil.which(ESPEAK):
        raise NoEngine(
            "espeak-ng or Piper is needed to make the voice; "
            "run: sudo apt install espeak-ng, or on any computer: pip install '.[piper]'"
        )

    def speak(text: str, length: float) -> bytes:
        speed = round(WORDS_A_MINUTE / length)
        command = [ESPEAK, "-v", language, "-s", str(speed), "-b", "1", "-z", "--stdin", "--stdout"]
        try:
            done = subprocess.run(command, input=text.encode(), capture_output=True, timeout=ESPEAK_SECONDS)
        except subprocess.TimeoutExpired:
            raise Fault(f"espeak-ng hangs on {text!r}") from None
        if done.returncode:
            raise Fault(f"espeak-ng cannot say {text!r}: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout

    return speak


def has_piper() -> bool:
    return bool(find_spec("piper") and find_spec("huggingface_hub"))


def piper_folder(name: str) -> str:
    return "/".join([name[:2], *name.split("-")])


def model_card(name: str) -> str:
    return f"https://huggingface.co/{PIPER_REPOSITORY}/blob/main/{piper_folder(name)}/MODEL_CARD"


def piper(name: str) -> Speak:
    try:
        from huggingface_hub import hf_hub_download
        from piper import PiperVoice, SynthesisConfig

        model = f"{piper_folder(name)}/{name}.onnx"
        config = hf_hub_download(PIPER_REPOSITORY, f"{model}.json")
        voice = PiperVoice.load(hf_hub_download(PIPER_REPOSITORY, model), config)
    except Exception as error:  # the hub's, its HTTP library's, or the model runtime's
        reason = str(error).strip().partition("\n")[0]
        raise Fault(f"cannot load the Piper voice {name} ({reason})") from error

    def speak(text: str, length: float) -> bytes:
        manner = SynthesisConfig(
            length_scale=PIPER_LENGTH * length, noise_scale=PIPER_NOISE, noise_w_scale=PIPER_NOISE
        )
        with io.BytesIO() as file:
            with wave.open(file, "wb") as writer:
                voice.synthesize_wav(text, writer, manner)
            return file.getvalue()

    return speak
