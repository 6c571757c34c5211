"""Which of the buzzer and the speaker gets a tune, and what the buzzer makes of it."""

from types import SimpleNamespace

import pytest

from companion.art import tunes
from companion.box.loop import Loop
from companion.box.sound import Sound
from companion.games.hush import tunes as wolf

PLAIN = ((523, 0.1), (0, 0.1), (784, 0.2))


class Voice:
    def __init__(self):
        self.said, self.speaking = [], False

    def say(self, phrases, language, volume):
        self.said += [f"{language}/{phrase}" for phrase in phrases]
        self.speaking = True

    def stop(self):
        self.said, self.speaking = [], False


class Speaker(Voice):
    plugged, tune, awake = True, (), True

    def play(self, tune, volume):
        self.tune = tune
        return self.plugged

    def set_awake(self, awake):
        self.awake = awake


class Bench:
    def __init__(self, voice=None, **preferences):
        self.now, self.tones = 0.0, []
        self.loop = Loop(lambda: self.now)
        self.panel = SimpleNamespace(set_tone=lambda hz: self.tones.append((round(self.now, 3), hz)))
        self.panel.rest = lambda: self.tones.append((round(self.now, 3), None))
        preferences = {"sound": True, "volume": 2, "language": "en"} | preferences
        self.sound = Sound(self.loop, self.panel, preferences, voice)

    def buzzed(self):
        while self.loop.deadline is not None:
            self.now = self.loop.deadline
            for task in self.loop.due():
                task()
        return [hz for _, hz in self.tones if hz]


def test_the_buzzer_plays_plain_notes_as_written_stretched_and_in_time_though_it_starts_late():
    bench = Bench()
    bench.sound.play(PLAIN, stretch=2)
    bench.buzzed()
    assert bench.tones == [(0, 523), (0.2, None), (0.4, 784), (0.8, 0)]
    bench.sound.play(PLAIN, start=bench.now - 0.3)
    bench.buzzed()
    assert bench.tones[4:] == [(0.8, 784), (0.9, 0)]


@pytest.mark.parametrize("tune", [*wolf.SNORES, *wolf.STIRS, *wolf.HOWLS, ((110, 0.1), (9000, 0.1))])
def test_the_buzzer_stays_where_it_can_be_heard(tune):
    bench = Bench()
    bench.sound.play(tune)
    pitches = bench.buzzed()
    assert min(pitches) >= 440 and max(pitches) <= 4000
    assert bench.tones[-1] == (pytest.approx(sum(note[1] for note in tune)), 0)


def test_a_low_glide_keeps_its_shape_on_the_buzzer():
    bench = Bench()
    bench.sound.play((tunes.Note(200, 0.2, glide=(600, 200)),))
    assert bench.buzzed() == [800, 1600, 2400, 1600, 800]


@pytest.mark.parametrize(
    ("preferences", "plugged", "heard"),
    [
        ({}, True, "speaker"),
        ({}, False, "buzzer"),
        ({"volume": 0}, True, "buzzer"),
        ({"sound": False}, True, ""),
    ],
)
def test_a_tune_is_heard_from_one_place_at_most(preferences, plugged, heard):
    bench = Bench(speaker := Speaker(), **preferences)
    speaker.plugged = plugged
    bench.sound.play(PLAIN)
    assert (bool(speaker.tune and plugged), bool(bench.buzzed())) == (heard == "speaker", heard == "buzzer")


def test_words_can_take_the_place_of_stale_ones_and_leave_the_tune():
    sound = Bench(speaker := Speaker()).sound
    sound.play(PLAIN)
    sound.say(["choose"])
    sound.say(["number.1"], instead=True)
    sound.say([], instead=True)
    sound.say(["number.2"], language="fr")
    assert speaker.said == ["en/number.1", "fr/number.2"] and speaker.tune


def test_the_speaker_hears_of_sleep_and_waking():
    sound = Bench(speaker := Speaker()).sound
    sound.sleep()
    assert not speaker.awake
    sound.wake()
    assert speaker.awake


@pytest.mark.parametrize("preferences", [{}, {"sound": False}])
def test_the_self_test_reaches_the_pin_whatever_else_there_is(preferences):
    bench = Bench(Speaker(), **preferences)
    bench.sound.test_buzzer(PLAIN)
    bench.sound.say(["volume"])
    assert bench.tones[-1] == (0, 523) and bench.buzzed() == [523, 784]


def test_a_failing_pin_is_logged_once_and_raises_nothing(caplog):
    bench = Bench()
    bench.panel.set_tone = lambda hz: 1 / 0
    bench.sound.play(PLAIN)
    bench.buzzed()
    assert len(caplog.messages) == 1
