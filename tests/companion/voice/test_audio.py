import math
from array import array
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.voice.audio import BadAudio, prepared
from tests.companion.voice.sounds import plain_wav, wav


@pytest.mark.parametrize(
    "kind",
    [
        {"rate": 8000, "width": 1},
        {"rate": 16000, "level": 0.01},
        {"rate": 22050, "level": 1},
        {"rate": 44100, "channels": 2},
        {"rate": 48000, "width": 3, "channels": 2, "extensible": True},
        {"rate": 96000, "width": 4},
        {"rate": 48000, "width": 4, "floats": True, "level": 3},
        {"rate": 11025, "width": 8, "floats": True, "channels": 6, "extensible": True},
    ],
    ids=str,
)
def test_any_usual_file_comes_out_trimmed_at_one_pitch_and_loudness(kind):
    samples = array("h", prepared(wav(0.2, pause=0.3, **kind)))
    assert 0.3 <= len(samples) / 22050 <= 0.34
    tone = samples[1500:3700]
    assert sum(before < 0 <= after for before, after in pairwise(tone)) in (43, 44, 45)
    assert math.hypot(*tone) / len(tone) ** 0.5 == pytest.approx(3600, rel=0.06)


@pytest.mark.parametrize(("noise", "offset"), [(700, 0), (0, 2000), (400, -3000)])
def test_a_noisy_room_and_a_cheap_microphone_are_trimmed_too(noise, offset):
    dice, tone = Random(1), [8000 * math.sin(step / 8) for step in range(6615)]
    values = [value + dice.gauss(offset, noise) for value in [0] * 11025 + tone + [0] * 11025]
    samples = array("h", prepared(plain_wav(values)))
    assert 0.4 <= len(samples) / 22050 <= 0.44
    assert abs(sum(samples) / len(samples)) < 50


def test_a_soft_first_sound_is_not_taken_for_noise():
    soft, loud = ([level * math.sin(step / 8) for step in range(4410)] for level in (800, 8000))
    assert len(prepared(plain_wav(soft + loud))) == 2 * 8820


@pytest.mark.parametrize(("before", "closure"), [(0, 0), (0.12, 0.05), (0.12, 0)])
def test_a_tightly_cut_name_keeps_its_soft_ends(before, closure):
    """As in "Felix": a breathy f, the vowels, the k's silence and a long s."""
    dice = Random(1)

    def hiss(seconds, level):
        return [dice.gauss(0, level) for _ in range(round(seconds * 22050))]

    vowels = [8000 * math.sin(step / 8) for step in range(7000)]
    name = [*hiss(before, 90), *vowels, *hiss(closure, 5), *hiss(0.3, 700)]
    assert len(prepared(plain_wav(name))) == 2 * len(name)


@pytest.mark.parametrize("size", [0, 50_000, 0x7FFFFFFF, 0xFFFFFFFF])
def test_a_wrong_size_in_the_header_is_forgiven(size):
    head, mark, data = wav().partition(b"data")
    assert prepared(head + mark + size.to_bytes(4, "little") + data[4:]) == prepared(wav())


def test_a_click_in_a_whisper_does_not_wrap_round():
    whisper = wav(1, level=0.003)
    samples = array("h", prepared(whisper[:-2] + b"\xff\x7f"))
    assert max(samples) == samples[-1] > 30000


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"ID3" + bytes(100), "not a WAV"),
        (wav()[:30], "cut short"),
        (wav(0) + b"LIST\x0c\0\0\0INFOISFT\0\0\0\0", "empty"),
        (plain_wav([0] * 3000 + [30000] + [0] * 3000), "only a click"),
        (plain_wav([900] * 3000), "silent"),
        (wav(0), "empty"),
        (wav(level=0), "silent"),
        (wav(0.01, rate=8000, width=1, pause=11), "longer than 20"),
        (wav(width=4, floats=True, level=math.nan), "damaged"),
        (wav().replace(b"\x10\0\0\0\x01\0", b"\x10\0\0\0\x11\0", 1), "compressed"),
        (wav(1, rate=100), "100 Hz"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_reason(content, reason):
    with pytest.raises(BadAudio, match=reason):
        prepared(content)


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(st.dictionaries(st.integers(12, 70), st.integers(0, 255), max_size=3))
def test_a_damaged_header_gives_samples_or_a_reason(damage):
    content = bytearray(wav(0.06, width=3))
    for place, byte in damage.items():
        content[place] = byte
    with suppress(BadAudio):
        assert any(prepared(bytes(content)))
