import numpy
import pytest

from companion.art import tunes
from companion.art.tunes import BREATH, WHISTLE, Note, notes
from companion.games.hush import tunes as wolf
from companion.voice import synth
from hardware.speakers import RATE


def sounded(tune, stretch=1.0):
    return numpy.frombuffer(synth.samples(notes(tune, stretch)), "<i2") / 32768


def power(samples):
    """By the hertz."""
    return abs(numpy.fft.rfft(samples * numpy.hanning(len(samples)), RATE)) ** 2


def pitch_at(samples, seconds):
    return power(samples[round(RATE * (seconds - 0.02)) :][: RATE // 25]).argmax()


def test_plain_notes_keep_their_pitch_and_their_rests_when_stretched():
    samples = sounded(((440, 0.1), (0, 0.1), (1319, 0.1)), stretch=2)
    assert len(samples) == 0.6 * RATE and not samples[4410:8820].any()
    assert [pitch_at(samples, at) for at in (0.1, 0.5)] == pytest.approx([440, 1319], abs=2)


def test_a_glide_passes_through_its_pitches():
    samples = sounded((Note(500, 1, WHISTLE, glide=(1500, 1000)),))
    assert [pitch_at(samples, at) for at in (0.25, 0.5, 0.75)] == pytest.approx([1000, 1500, 1250], rel=0.03)


def test_a_breath_is_a_band_of_noise_and_a_high_note_does_not_fold_back():
    breath = power(sounded((Note(900, 0.5, BREATH),)))
    assert breath[880:920].sum() < 0.15 * breath.sum() < 0.2 * breath[300:1500].sum()
    high = power(sounded((Note(4000, 0.5, tunes.BELL),)))
    assert high[:3900].sum() + high[4100:7900].sum() + high[8100:].sum() < 0.001 * high.sum()


@pytest.mark.parametrize(
    ("family", "seconds"),
    [
        *(
            (wolf.SNORES, 1.2),
            (wolf.STIRS, 0.7),
            (wolf.HOWLS, 1.3),
            (wolf.SCAMPERS, 0.6),
            (wolf.LULLABIES, 1),
        ),
        *((tunes.CHEERS, 0.7), (tunes.FANFARES, 2)),
    ],
)
def test_variations_are_of_one_length_suit_a_small_speaker_and_neither_click_nor_startle(family, seconds):
    assert len(set(family)) >= 2
    for samples in map(sounded, family):
        assert len(samples) / RATE == pytest.approx(seconds, abs=0.01)
        assert 0.025 < samples.std() < 0.12 and abs(samples).max() < 0.5
        assert abs(samples[[0, -1]]).max() < 0.005
        assert power(samples)[300:5000].sum() > 0.7 * power(samples).sum()
