"""What a family brings: its recordings and its own words."""

import json
import shutil
import sys
import unicodedata

import pytest

from companion.box.names import Names
from companion.cli import main
from companion.locales import Word
from companion.voice import audio, engines, making, tracks, words
from companion.voice.clips import Clips, read_made
from companion.voice.recordings import Recordings
from tests.companion.voice.sounds import hum, phone, use_few_phrases, use_hums, wav

pytestmark = pytest.mark.usefixtures("only_our_games")


class Home:
    def __init__(self, folder):
        self.folder, self.settings = folder, folder / "companion.toml"
        self.settings.touch()
        (folder / "card").mkdir()

    def names(self, *names):
        players = zip(("red", "blue", "green"), names, strict=False)
        self.settings.write_text("".join(f"[family.{c}]\nname = {json.dumps(n)}\n" for c, n in players))

    def record(self, name, content):
        path = self.folder / "companion-voice" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def voice(self, *options):
        assert main(["voice", "--config", "companion.toml", "--data-dir", ".", *options]) == 0

    def clips(self):
        return Clips(self.folder / "voice", Recordings(self.settings))

    def module_says(self, word):
        folder, track = self.clips().get("en", Word(word)).place
        return read_made(self.folder / "card", f"{folder:02}/{track:03}")


@pytest.fixture
def home(tmp_path, monkeypatch):
    use_hums(monkeypatch)
    use_few_phrases(monkeypatch)
    monkeypatch.chdir(tmp_path)
    return Home(tmp_path)


def made(text):
    return audio.prepared(hum(text), recorded=False)


def test_takes_come_in_turn_past_a_broken_one_and_the_card_gets_the_first(home):
    takes = {"wolf.wakes": 0.1, "Wolf.Wakes (2)": 0.2, "wolf.wakes 3": 0, "wolf.wakes-4": 0.3}
    for name, seconds in takes.items():
        home.record(f"en/{name}.wav", wav(seconds))
    home.record("wolf.wakes.wav", wav(0.4))
    clips = home.clips()
    assert [round(clips.get("en", "wolf.wakes").seconds, 1) for _ in range(4)] == [0.1, 0.2, 0.3, 0.1]
    home.voice("--card", "card")
    assert read_made(home.folder, "card/01/008") == audio.prepared(wav(0.1))


@pytest.mark.parametrize(
    ("suffix", "container", "codec"),
    [
        ("M4A", "ipod", "aac"),
        ("mp3", "mp3", "mp3"),
        ("ogg", "ogg", "libopus"),
        ("wav", "ipod", "alac"),
        ("aif", "aiff", "pcm_s16be"),
        ("snd", "au", "pcm_s16be"),
    ],
)
@pytest.mark.parametrize("target", ["companion-voice", "boot/companion-voice"])
def test_a_phones_file_is_converted_for_a_pi_with_no_decoder(
    home, monkeypatch, suffix, container, codec, target
):
    pytest.importorskip("av")
    home.record(f"fr/wolf.wakes.{suffix}", phone(container, codec))
    home.record("number.3.wav", wav())
    home.record("number.4.mp3", b"ID3 and no more")
    for _ in range(2):
        (unused,) = making.export_recordings(home.settings, home.folder / target)
    assert unused.endswith("number.4.mp3: it is damaged, or is no kind of sound file")
    assert (home.folder / f"companion-voice/fr/wolf.wakes.{suffix}").read_bytes() == phone(container, codec)
    monkeypatch.setitem(sys.modules, "av", None)
    pi = Clips(home.folder, Recordings((home.folder / target).with_name("companion.toml")))
    assert pi.get("fr", "wolf.wakes").seconds == pytest.approx(0.62, abs=0.03)
    assert pi.get("en", "number.3").samples == audio.prepared(wav())


def test_the_listing_says_what_is_used_and_why_not_the_rest(home, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "av", None)
    home.names("Mia")
    files = {
        "en/wolf.wakes.wav": (wav(), "used for wolf.wakes in English"),
        "en/wolf.wakes.m4a": (b"ftyp", "wolf.wakes.wav stands for it"),
        "word.Mia (2).wav": (wav(), "used for word.mia in every language"),
        "word.Leo.wav": (wav(), 'only if a player or a word is called "leo"'),
        "wolf.wake.wav": (wav(), "no phrase has that name"),
        "number.3.m4a": (b"ftyp", "pip install '.[recordings]'"),
        "number.2.wav": (b"", "it is empty"),
        "notes.txt": (b"", "not a sound file"),
        "english/number.1.wav": (wav(), "only en, fr, es are looked in"),
    }
    for name, (content, _) in files.items():
        home.record(name, content)
    home.voice("--recordings")
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == len(files)
    for line, name in zip(lines, sorted(files), strict=True):
        assert files[name][1] in line and name.removesuffix("/number.1.wav") in line


@pytest.mark.parametrize("in_the_settings", [["Mia"], []])
def test_a_file_with_just_a_name_calls_that_child_wherever_it_was_entered(home, monkeypatch, in_the_settings):
    pytest.importorskip("av")
    home.record("Mia.m4a", phone("ipod", "aac"))
    home.record("notes.txt", b"for grandpa")
    named = making.export_recordings(home.settings, home.folder / "boot/companion-voice", in_the_settings)
    assert ["notes.txt" in line for line in named] == ([True] if in_the_settings else [False, True])
    monkeypatch.setitem(sys.modules, "av", None)
    pi = Clips(home.folder, Recordings(home.folder / "boot/companion.toml"))
    assert pi.get("fr", Word("Mia")).seconds > 0.5


def test_a_recording_of_a_phrase_that_has_gone_is_no_fault(home, monkeypatch):
    monkeypatch.setitem(tracks.tracks(), "gone", 1500)
    home.record("gone.wav", wav())
    (verdict,) = Recordings(home.settings).survey()
    assert "no longer" in verdict.reason and not verdict.faulty


def test_a_word_is_spoken_only_where_it_has_a_clip_and_is_never_taken_for_a_phrase(home, caplog):
    home.names("Zoé", "number.3")
    home.voice()
    clips = home.clips()
    assert clips.get("fr", Word("ZOÉ")).samples == made("Zoé")
    assert (
        clips.get("en", Word("number.3")).samples == made("number.3") != clips.get("en", "number.3").samples
    )
    assert clips.get("en", Word("wolf.wakes")) is None and not caplog.messages


def test_any_text_stays_text_and_one_that_cannot_be_said_costs_only_itself(home, monkeypatch, caplog):
    said = []

    def speak(text, length):
        said.append(text)
        return hum(text.strip("?"))

    monkeypatch.setattr(engines, "espeak", lambda _: speak)
    making.make_all(home.folder / "voice", ["../a/b", "[[a]]\x01", "???", "CON", "é" * 300])
    assert "  a   " in said and "cannot say '???'" in caplog.text
    assert home.clips().get("es", Word("../a/b")).samples == made("../a/b")
    assert len(list(home.folder.rglob("word.*.wav"))) == len(list(home.folder.glob("voice/*/word.*"))) == 12


def test_a_word_can_be_recorded_under_the_listed_name_and_a_numbered_one_is_no_take(home, capsys):
    home.names("A/B", "Zoé", "Zoé 2")
    home.voice("--list", "en")
    listed = [line[:31].strip() for line in capsys.readouterr().out.splitlines() if "/word." in line]
    assert listed == ["en/word.a%2fb.wav", "en/word.zoé.wav", "en/word.zoé 2.wav"]
    for name, seconds in zip(listed, (0.1, 0.2, 0.3), strict=True):
        home.record(unicodedata.normalize("NFD", name), wav(seconds))
    clips = home.clips()
    heard = [round(clips.get("en", Word(word)).seconds, 1) for word in ("A/B", "Zoé", "Zoé", "Zoé 2")]
    assert heard == [0.1, 0.2, 0.2, 0.3]


def test_a_card_never_says_the_wrong_word_however_the_settings_change(home, monkeypatch):
    monkeypatch.setattr(words, "WORDS", range(1531, 1534))  # so that they all want the same places
    home.names("Al", "Bea")
    home.voice("--card", "card")
    old_card = shutil.copytree(home.folder / "card", home.folder / "old")
    home.names("Cleo", "Al")
    home.voice()
    assert [home.module_says(word) for word in ("Al", "Bea", "Cleo")] == [made("Al"), made("Bea"), None]

    (home.folder / "companion-voice" / words.LIST).unlink()  # as on another computer
    home.voice("--card", "card")
    assert [home.module_says(word) for word in ("Al", "Bea", "Cleo")] == [*map(made, ("Al", "Bea", "Cleo"))]
    shutil.rmtree(home.folder / "card")
    old_card.rename(home.folder / "card")
    assert [home.module_says(word) for word in ("Al", "Cleo")] == [made("Al"), None]


def test_one_recording_of_the_wolf_stands_for_all_his_lines_of_that_kind(home):
    home.record("en/wolf.wakes.wav", wav(0.1))
    home.record("en/wolf.wakes+3.wav", wav(0.3))
    clips = home.clips()
    assert [round(clips.get("en", f"wolf.wakes+{n}").seconds, 1) for n in (2, 3, 4)] == [0.1, 0.3, 0.1]


def test_the_list_begins_with_the_wolfs_ten_lines(home, capsys):
    home.voice("--list", "en")
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert all(name.startswith("en/wolf.") and "+" not in name for name in names[:10])
    assert not names[10].startswith("en/wolf.") and "+" in names[-1]


def test_a_name_is_said_alone_but_a_recording_of_the_turn_is_kept_and_no_clip_is_no_silence(home):
    (name,) = Names({"family.red.name": "Mia"}).spoken(("turn.red",))
    assert home.clips().to_say("en", name) == ["turn.red"]
    home.names("Mia")
    home.voice()
    assert home.clips().to_say("en", name) == ["Mia"]
    home.record("en/turn.red.wav", wav())
    assert home.clips().to_say("en", name) == ["Mia", "turn.red"]
