import hashlib
import shutil
import subprocess
import sys
import wave
from array import array
from itertools import pairwise

import polib
import pytest

from companion.cli import main
from companion.locales import LANGUAGES, catalogue
from companion.voice import audio, clips, engines, making, tracks
from tests.companion.voice.sounds import FEW, hum, use_few_phrases, use_hums, wav
from tests.gallery.tour import LOCALES
from wiring.fault import Fault

real_espeak = engines.espeak

pytestmark = pytest.mark.usefixtures("only_our_games")


@pytest.fixture
def voice(tmp_path, monkeypatch):
    use_hums(monkeypatch)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    (tmp_path / "card").mkdir()
    (tmp_path / "companion.toml").touch()
    return lambda *options: main(["voice", "--out", "out", "--config", "companion.toml", *options])


@pytest.fixture
def few(monkeypatch):
    return use_few_phrases(monkeypatch)


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return file.readframes(file.getnframes())


def voices(tmp_path):
    return {(name[:2], entry["voice"]) for name, entry in clips.read_index(tmp_path / "out").items()}


def test_every_phrase_has_a_line_in_the_list_of_tracks():
    ours = {entry.msgctxt for folder in LOCALES for entry in polib.pofile(str(folder / "en/voice.po"))}
    lacking = ours - set(tracks.tracks())
    assert not lacking, "add these to a tracks.txt"


def test_cards_already_laid_out_stay_right():
    first = "\n".join(f"{phrase} {track}" for phrase, track in tracks.tracks().items() if track <= 152)
    assert hashlib.sha256(first.encode()).hexdigest()[:12] == "47bd8cc6234c", (
        "only add to the end of tracks.txt"
    )
    assert [tracks.place(code, 152) for code in ("en", "fr", "es")] == [(1, 152), (2, 152), (3, 152)]


def test_every_number_has_a_place_of_its_own_that_a_module_can_play():
    numbers = list(tracks.tracks().values())
    assert len(set(numbers)) == len(numbers) and set(numbers) <= set(tracks.PHRASES)
    places = [tracks.place(code, n) for code in tracks.FOLDERS for n in (*tracks.PHRASES, *tracks.WORDS)]
    assert len(set(places)) == len(places)
    assert all(1 <= folder <= 99 and 1 <= track <= 255 for folder, track in places)


def test_the_card_has_each_clip_in_its_place_and_none_of_a_macs_litter(voice, few, tmp_path, monkeypatch):
    monkeypatch.setitem(tracks.tracks(), "haven.secret", 1300)
    (tmp_path / "card/01").mkdir()
    (tmp_path / "card/01/._008.wav").touch()
    assert voice("--card", "card") == 0
    for name, place in (
        ("en/wolf.wakes", "01/008"),
        ("fr/number.3", "02/068"),
        ("es/haven.secret", "53/025"),
    ):
        made = samples(tmp_path / f"out/{name}.wav")
        assert made == samples(tmp_path / f"card/{place}.wav")
        assert len(made) / 44100 == pytest.approx(len(few[name[:2]][name[3:]]) / 1000, abs=1e-4)
    assert len([path for path in tmp_path.glob("card/**/*") if path.is_file()]) == 9


def test_the_command_needs_nothing_that_windows_lacks(tmp_path):
    program = (
        "import sys; sys.modules.update(dict.fromkeys('fcntl termios tty pty pwd grp resource'.split()));"
        "from companion.cli import main; sys.exit(main(['voice', '--recordings', '--data-dir', sys.argv[1]]))"
    )
    subprocess.run([sys.executable, "-c", program, tmp_path], check=True, capture_output=True)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_espeak_speaks_each_language(voice, few, tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "espeak", real_espeak)
    for phrases in few.values():
        phrases["wolf.wakes"] = "--3"  # not an option, and each language has its own word for it
    assert voice() == 0
    assert len({samples(path) for path in tmp_path.glob("out/*/wolf.wakes.wav")}) == 3
    speak = engines.espeak("en")
    assert speak(engines.plain("[[h@l'oU]]\x01450S"), 1) == speak("h@l'oU 450S", 1)
    for language in LANGUAGES:
        word, sentence = (len(samples(tmp_path / f"out/{language}/{key}.wav")) / 44100 for key in FEW[1:])
        assert 0.15 < word < 1 < sentence < 10


def test_only_what_changed_or_broke_is_made_again(voice, few, tmp_path, monkeypatch):
    voice()
    few["fr"]["number.3"] = "Trois, déjà !"
    broken = tmp_path / "out/es/wolf.wakes.wav"
    broken.write_bytes(broken.read_bytes()[:-10])
    said = []
    monkeypatch.setattr(engines, "espeak", lambda _: lambda text, _: said.append(text) or hum(text))
    assert voice() == 0
    assert said == ["Trois, déjà !", few["es"]["wolf.wakes"]]


@pytest.mark.parametrize(("blow", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 2)])
def test_an_interrupted_run_leaves_only_whole_clips(voice, few, tmp_path, monkeypatch, blow, status):
    writes = []

    def fsync(file):
        writes.append(file)
        if len(writes) == 2:
            raise blow

    monkeypatch.setattr("os.fsync", fsync)
    assert voice() == status
    assert [path.name for path in tmp_path.glob("out/en/*")] == ["wolf.wakes.wav"]
    assert clips.outdated(tmp_path / "out").startswith("8 of 9")
    assert voice() == 0
    assert clips.outdated(tmp_path / "out") is None


def test_piper_replaces_espeak_where_it_can_and_is_never_undone(voice, few, tmp_path, monkeypatch, caplog):
    def piper(name):
        if not name.startswith("en"):
            raise Fault(f"cannot load {name}")
        return hum

    voice()
    monkeypatch.setattr(engines, "has_piper", lambda: True)
    monkeypatch.setattr(engines, "piper", piper)
    assert voice("--piper", "en_GB-cori-high") == 0
    assert "cannot load fr_FR-siwis-medium. Using espeak-ng" in caplog.text
    assert voice("--piper", "fr_FR-siwis-low") == 2
    assert voice() == 0
    monkeypatch.setattr(engines, "has_piper", lambda: False)
    assert voice() == 0
    assert voices(tmp_path) == {("en", "en_GB-cori-high"), ("fr", "espeak-ng"), ("es", "espeak-ng")}


def test_a_parent_is_told_which_languages_have_the_robots_voice(voice, few, monkeypatch, capsys):
    voice()
    assert "ROBOT'S, which children find hard to follow, in: English, " in capsys.readouterr().out
    monkeypatch.setattr(engines, "has_piper", lambda: True)
    monkeypatch.setattr(engines, "piper", lambda name: hum)
    voice()
    assert "ROBOT" not in capsys.readouterr().out


def test_the_wolf_has_another_pitch_at_the_same_speed():
    def crossings(sound):
        values = array("h", sound)
        return sum(a < 0 <= b for a, b in pairwise(values))

    voice = engines.PIPER_VOICES["fr"]
    told, his = (making.spoken(hum, voice, key, "x" * 900) for key in ("number.3", "wolf.wakes+2"))
    assert len(his) == pytest.approx(len(told), rel=0.03)
    assert crossings(his) / crossings(told) == pytest.approx(engines.WOLFS_PITCH, rel=0.03)


def test_the_card_gets_the_familys_recordings(voice, few, tmp_path):
    (tmp_path / "companion-voice/fr").mkdir(parents=True)
    (tmp_path / "companion-voice/fr/Wolf.Wakes.WAV").write_bytes(wav(rate=44100))
    assert voice("--card", "card") == 0
    assert samples(tmp_path / "card/02/008.wav") == audio.prepared(wav(rate=44100))
    assert samples(tmp_path / "card/01/008.wav") == samples(tmp_path / "out/en/wolf.wakes.wav")
    assert voice("--card", "card") == 0


@pytest.mark.parametrize("folder", ["01", "23", "91"])
def test_a_card_with_music_on_it_is_left_alone(voice, tmp_path, capsys, folder):
    (tmp_path / f"card/{folder}").mkdir()
    (tmp_path / f"card/{folder}/001 song.mp3").touch()
    assert voice("--card", "card") == 2
    assert "001 song.mp3" in capsys.readouterr().err
    assert len(list(tmp_path.glob("card/*/*"))) == 1


def test_the_list_names_each_file_and_its_words(voice, capsys):
    assert voice("--list", "fr") == 0
    listed = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert listed == {f"fr/{phrase}.wav": text for phrase, text in catalogue("fr", "voice").items()}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--card nowhere", "nowhere is not a folder"),
        ("--out companion.toml", "not a folder"),
        ("--piper de_DE-eva_k-x_low", "not a Piper voice for en, fr, es"),
        ("--piper en_US-john-medium", "Piper is not installed"),
        ("", "apt install espeak-ng"),
    ],
)
def test_a_run_that_cannot_work_says_why_and_writes_nothing(
    voice, tmp_path, monkeypatch, capsys, options, message
):
    monkeypatch.setattr(engines, "espeak", real_espeak)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert voice(*options.split()) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_no_phrase_that_a_family_may_have_recorded_has_lost_its_name():
    assert {phrase for phrase, track in tracks.tracks().items() if track <= 152} <= catalogue(
        "en", "voice"
    ).keys()
