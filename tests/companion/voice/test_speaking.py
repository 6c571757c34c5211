import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from threading import Event, Semaphore

import pytest

from companion.art.tunes import Note
from companion.cli import main
from companion.kits import KITS
from companion.locales import catalogue
from companion.settings import defaults
from companion.voice import audio, synth
from companion.voice.clips import Clips, read_made
from companion.voice.narrator import Narrator
from companion.voice.output import diagnose, open_voice
from companion.voice.recordings import Recordings
from hardware.speakers import SpeakerError
from tests.companion.voice.sounds import use_few_phrases, use_hums, wav
from tests.hardware.speakers.fakes import Module, Sound, until
from wiring import loading

FAMILY = loading.load("family")
DING = (Note(880, 0.05),)


class Stub:
    """A speaker on which each clip lasts until the test ends it, even one that is cut off."""

    def __init__(self):
        self.played, self.fault, self.closed, self.end = [], None, Event(), Semaphore(0)

    def check(self):
        return "a stub"

    def play(self, clip, gain, cut_off):
        self.played.append((clip.name, round(gain, 2), cut_off))
        assert self.end.acquire(timeout=20)
        if self.fault:
            raise self.fault

    def close(self):
        self.closed.set()

    def reaches(self, count):
        until(lambda: len(self.played) == count)


@pytest.fixture
def few(monkeypatch):
    return use_few_phrases(monkeypatch)


@pytest.fixture
def data(tmp_path, monkeypatch, few):
    use_hums(monkeypatch)
    monkeypatch.setattr("companion.settings.BOOT_FOLDERS", (tmp_path / "boot",))
    monkeypatch.setattr("hardware.speakers.alsa.HUNG_SECONDS", 20)
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert main(["voice"]) == 0
    return tmp_path


@pytest.fixture
def sound(data, monkeypatch):
    return Sound(data / "sound", monkeypatch)


@pytest.fixture
def stub():
    return Stub()


@pytest.fixture
def voice(data, stub):
    stub.now = 0
    with closing(Narrator(Clips(data / "voice", Recordings(None)), stub, lambda: stub.now)) as voice:
        yield voice
        stub.end.release(10)
    assert stub.closed.wait(20)


def record(data, name, content):
    path = data / "boot/Companion-Voice" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def test_phrases_are_spoken_in_order_at_their_volume(voice, stub):
    voice.say(["wolf.wakes", "number.3"], "fr", 2)
    voice.say(["number.3"], "en", 5)
    stub.end.release(2)
    stub.reaches(3)
    assert voice.speaking
    stub.end.release()
    until(lambda: not voice.speaking)
    assert [said[:2] for said in stub.played] == [
        ("fr/wolf.wakes", 0.16),
        ("fr/number.3", 0.16),
        ("en/number.3", 1),
    ]


def test_a_stop_cuts_off_the_sentence_and_those_waiting_but_not_the_next(voice, stub):
    voice.say(["wolf.wakes", "haven.secret"], "en", 2)
    stub.reaches(1)
    voice.stop()
    assert not voice.speaking
    voice.say(["number.3"], "en", 2)
    assert voice.speaking
    stub.end.release()
    stub.reaches(2)
    assert [(name, cut.is_set()) for name, _, cut in stub.played] == [
        ("en/wolf.wakes", True),
        ("en/number.3", False),
    ]


def test_a_speaker_that_hangs_gives_the_buzzer_back(voice, stub):
    voice.say(["wolf.wakes"], "en", 2)
    stub.reaches(1)
    stub.now = 3
    voice.say(["number.3"], "en", 2)
    assert not voice.speaking


@pytest.mark.parametrize("fault", [SpeakerError("pulled out"), KeyError("pulled out")])
def test_a_failing_speaker_is_logged_once_and_not_trusted_until_it_plays(voice, stub, caplog, fault):
    stub.fault = fault
    voice.say(["number.3"] * 4, "en", 2)
    stub.end.release(2)
    stub.reaches(3)
    assert not voice.speaking
    assert ["pulled out" in message for message in caplog.messages] == [True]
    stub.fault = None
    stub.end.release()
    stub.reaches(4)
    assert voice.speaking


def test_a_missing_clip_is_named_and_passed_over(voice, stub, data, caplog):
    (data / "voice/en/wolf.wakes.wav").unlink()
    voice.say(["wolf.wakes", "number.3"], "en", 2)
    stub.reaches(1)
    assert stub.played[0][0] == "en/number.3"
    assert "en/wolf.wakes.wav is missing" in caplog.text


def test_recordings_come_first_and_broken_ones_fall_back(data, caplog):
    record(data, "FR/Wolf.Wakes.WAV", wav(0.3, rate=48000))
    record(data, "wolf.wakes.wav.wav", wav(0.2))
    record(data, "en/number.3.wav", b"RIFF")
    record(data, "en/haven.secret.wav", wav())
    clips = Clips(data / "voice", Recordings(None))
    assert clips.get("fr", "wolf.wakes").samples == audio.prepared(wav(0.3, rate=48000))
    assert clips.get("es", "wolf.wakes").samples == audio.prepared(wav(0.2))
    (data / "boot/Companion-Voice/en/haven.secret.wav").unlink()
    for phrase in ("number.3", "haven.secret") * 2:
        assert clips.get("en", phrase).samples == read_made(data / "voice", f"en/{phrase}")
    broken, missing = caplog.messages
    assert "en/number.3.wav" in broken and "en/haven.secret.wav" in missing


def test_there_is_no_voice_when_it_is_off_or_has_no_module_or_a_module_has_no_clips(data):
    talking = replace(FAMILY, dfplayer=str(data / "tty"))
    for speaker, wiring in (("off", FAMILY), ("auto", talking), ("dfplayer", FAMILY)):
        with open_voice(defaults(KITS).with_values({"speaker": speaker}), wiring, data / "empty") as voice:
            assert voice is None


def test_a_pi_without_a_speaker_keeps_its_buzzer_and_speaks_once_it_has_one(data, sound, caplog):
    with open_voice(defaults(KITS), FAMILY, data) as voice:
        until(lambda: "no USB or I2S speaker" in caplog.text)
        voice.say(["number.3"], "en", 5)
        assert not voice.speaking and not voice.play(DING, 5)
        sound.plug_in()
        voice.say(["wolf.wakes"], "en", 5)
        until(lambda: read_made(data / "voice", "en/wolf.wakes") in sound.read("heard"))


def test_with_no_clips_a_speaker_plays_the_tunes_and_is_let_go_in_sleep(data, sound, caplog):
    with open_voice(defaults(KITS), FAMILY, data / "empty") as voice:
        until(lambda: "no USB or I2S speaker" in caplog.text)
        sound.plug_in()
        voice.say(["wolf.wakes"], "en", 5)
        until(lambda: voice.play(DING, 5))
        until(lambda: synth.samples(DING) in sound.read("heard"))
        voice.set_awake(False)
        until(lambda: not os.path.exists(f"/proc/{int(sound.read('pid'))}"))
        voice.set_awake(True)
        until(lambda: voice.play((), 5))
    assert sound.read("calls").count(b"\n") == 2 and len(caplog.messages) == 1


def test_speech_and_tunes_are_each_cut_without_the_other(data, stub):
    tunes = Stub()
    stub.ready, stub.play_tune, stub.rest = True, tunes.play, tunes.close
    with open_voice(defaults(KITS), FAMILY, data, stub) as voice:
        voice.play(DING, 2)
        voice.say(["wolf.wakes"], "en", 2)
        stub.reaches(1)
        tunes.reaches(1)
        (_, _, speech_cut), (_, gain, tune_cut) = *stub.played, *tunes.played
        voice.stop()
        assert speech_cut.is_set() and not tune_cut.is_set() and gain == 0.16
        voice.say(["number.3"], "en", 2)
        stub.end.release()
        stub.reaches(2)
        voice.play((), 2)
        assert tune_cut.is_set() and not stub.played[1][2].is_set()
        stub.end.release()
        tunes.end.release()


@pytest.mark.parametrize("replies", [True, False])
def test_the_talking_build_plays_from_the_card_that_the_command_laid_out(data, monkeypatch, replies):
    (data / "card").mkdir()
    assert main(["voice", "--card", str(data / "card")]) == 0
    module = Module(monkeypatch, replies=replies, card=data / "card")
    with open_voice(defaults(KITS), replace(FAMILY, dfplayer="/dev/module"), data) as voice:
        voice.say(["wolf.wakes"], "es", 2)
        until(lambda: [said.place for said in module.played] == [(3, 8)])
        assert replies or not voice.speaking


def test_a_card_from_before_the_wolfs_new_lines_plays_his_old_one(data, monkeypatch, few):
    (data / "card").mkdir()
    assert main(["voice", "--card", str(data / "card")]) == 0
    few["en"]["wolf.wakes+2"] = "Is it breakfast time?"
    assert main(["voice"]) == 0
    module = Module(monkeypatch, replies=True, card=data / "card")
    with open_voice(defaults(KITS), replace(FAMILY, dfplayer="/dev/module"), data) as voice:
        voice.say(["wolf.wakes+2"], "en", 2)
        until(lambda: module.sleep(0.01) or module.played)
    assert [said.place for said in module.played] == [(1, 8)]


def test_the_doctor_hears_of_each_fault_in_the_clips(data, sound, few):
    def finding():
        well, found, fix = diagnose(defaults(KITS), FAMILY, data)
        assert not well and fix
        return found

    sound.plug_in()
    well, found, _ = diagnose(defaults(KITS), FAMILY, data)
    assert well and "in a robot's voice (English, " in found
    record(data, "en/wolf.wakes.m4a", b"ftyp")
    record(data, "en/wolf.waks.wav", wav())
    assert "wolf.wakes.m4a: it is " in finding() and "wolf.waks.wav: no phrase" in finding()
    few["es"]["number.3"] = "¡Tres, tres!"
    assert finding().startswith("1 of 9 clips") and "es/number.3" in finding()
    (data / "voice/clips.json").write_text("[1")
    assert finding().startswith("9 of 9 clips")
    shutil.rmtree(data / "voice")
    assert "no clips" in finding()


@pytest.mark.parametrize(
    ("speaker", "module", "well", "found"),
    [
        ("off", True, True, "switched off"),
        ("auto", False, True, "no USB or I2S speaker"),
        ("auto", True, False, "the DFPlayer's port"),
        ("alsa", True, False, "does not play (busy)"),
        ("dfplayer", False, False, "the wiring has none"),
    ],
)
def test_the_doctor_hears_of_the_output(data, sound, speaker, module, well, found):
    sound.aplay("echo busy >&2; exit 1")
    wiring = replace(FAMILY, dfplayer=str(data / "tty") if module else None)
    verdict = diagnose(defaults(KITS).with_values({"speaker": speaker}), wiring, data)
    assert verdict[0] == well and found in verdict[1]


@pytest.mark.parametrize("speaker", ["alsa", "auto"])
def test_a_box_on_mock_pins_speaks_only_when_asked(data, sound, speaker):
    sound.plug_in()
    for phrase in catalogue("en", "voice").keys() - {"wolf.wakes", "number.3", "haven.secret"}:
        os.link(data / "voice/en/wolf.wakes.wav", data / f"voice/en/{phrase}.wav")
    (data / "box.toml").write_text(f'speaker = "{speaker}"\nlanguage = "en"')
    command = [
        sys.executable,
        "-m",
        "companion",
        "run",
        "--mock",
        "--console",
        "-",
        "--config",
        data / "box.toml",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as box:
        if speaker == "alsa":
            until(lambda: any(sound.read("heard")))
    assert box.returncode == 0
    assert bool(sound.read("calls")) == (speaker == "alsa")
