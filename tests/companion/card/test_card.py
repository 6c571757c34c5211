"""`companion card`, on a folder like the one that the Imager leaves."""

import shutil
import tomllib

import pytest
from PIL import Image

from companion.card import project
from companion.cli import main
from companion.kits import KITS
from companion.settings import read_settings
from companion.voice import clips, engines
from tests import imager
from tests.companion.voice.sounds import phone, use_few_phrases, use_hums, wav
from wiring import loading

WAITING, REPORT = "companion-card/waiting", "companion-report.txt"


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A small project, as Git for Windows would leave it."""
    home = tmp_path / "clone"
    files = {f"{package}/__init__.py": b"" for package in project.PACKAGES}
    files |= dict.fromkeys(("pyproject.toml", "README.md", "LICENSE", "companion/old.py"), b"#\r\n")
    files |= {"companion/a.png": b"\x89PNG\r\n\0", "companion/__pycache__/a.pyc": b"", "wiring/._a.toml": b""}
    for path in (project.HOME / "systemd").iterdir():
        files[f"systemd/{path.name}"] = path.read_bytes().replace(b"\n", b"\r\n")
    for name, data in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
    monkeypatch.setattr(project, "HOME", home)
    return home


@pytest.fixture
def boot(tmp_path, monkeypatch, clone):
    use_hums(monkeypatch)
    use_few_phrases(monkeypatch)
    monkeypatch.chdir(tmp_path)
    return imager.write(tmp_path / "boot fs")


@pytest.fixture
def card(boot, capsys):
    def run(*options, status=0):
        assert main(["card", str(boot), *options]) == status
        said, complaint = capsys.readouterr()
        assert complaint.count("\n") == bool(status), complaint
        return complaint or said

    return run


def files(folder):
    paths = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_new_card_gains_the_box_and_keeps_every_byte_of_the_imagers(card, boot):
    before = files(boot)
    said = card("--wiring", "Waveshare")
    after = files(boot)
    assert before.items() <= after.items()
    assert after["vendor-data"].startswith(b"#cloud-boothook\n#!/bin/sh\n")
    assert {WAITING, "companion-card/program/systemd/install.sh"} <= set(after)
    assert read_settings(KITS, boot / "companion.toml")["wiring"] == "waveshare"
    assert clips.outdated(boot / "companion-card/voice") is None
    assert "wait for the wolf" in said and "network cable" not in said
    card("--wiring", "Waveshare")
    assert files(boot) == after


def test_the_card_has_the_pis_line_ends_and_no_litter(card, boot):
    card()
    assert [name for name, data in files(boot).items() if b"\r\n" in data and "/voice/" not in name] == [
        "companion-card/program/companion/a.png"
    ]
    assert not [*boot.rglob("._*"), *boot.rglob("*.pyc")]


def test_the_real_project_is_whole():
    program = project.files()
    described = tomllib.loads(program["pyproject.toml"].decode())
    assert {described["project"]["readme"], "wiring/profiles/family.toml", "companion/cli.py"} <= set(program)
    assert [name.rstrip("*") for name in described["tool"]["setuptools"]["packages"]["find"]["include"]] == [
        *project.PACKAGES
    ]


def test_a_copy_that_pip_installed_finds_the_installer(card, boot, clone, tmp_path):
    (shared := tmp_path / "share").mkdir()
    for name in project.BESIDE_THEM:
        shutil.move(clone / name, shared)
    assert "project's folder" in card(status=2)
    (record := clone / "board_game_companion-1.dist-info").mkdir()
    (record / "RECORD").write_text("../share/systemd/install.sh,,\n")
    card()
    assert (boot / "companion-card/program/pyproject.toml").exists()


def test_a_used_card_is_upgraded_and_keeps_its_settings(card, boot, clone, tmp_path, monkeypatch):
    card("--wiring", "bonnet")
    imager.mark_as_started(boot)
    (boot / WAITING).unlink()
    (boot / REPORT).write_text("INSTALLED. All is well.\n\nA long log")
    (clone / "companion/old.py").rename(clone / "companion/new.py")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    shutil.copytree(clone / "systemd", tmp_path / "companion")  # this computer has settings too
    before = files(boot)
    said = card()
    assert "All is well" in said and "long log" not in said and "wiring is bonnet" in said
    assert {name.rpartition("/")[2] for name, _ in before.items() ^ files(boot).items()} == {
        *("waiting", REPORT, "old.py", "new.py")
    }


def test_a_card_that_has_started_without_us_becomes_a_new_instance_once(card, boot):
    imager.mark_as_started(boot)
    before = (boot / "cmdline.txt").read_text()
    card()
    card()
    assert (boot / "cmdline.txt").read_text() == before.replace(
        imager.INSTANCE, f"{imager.INSTANCE}-companion"
    )
    assert (boot / "cmdline.txt.backup1").read_text() == before


def test_the_settings_bring_their_wiring_file_and_the_old_ones_are_kept(card, boot, tmp_path):
    (boot / "Companion.toml.txt").write_text("volume = 1")
    (tmp_path / "my box.toml.txt").write_text('base = "waveshare"')
    (tmp_path / "ours.toml").write_text("Language = “Français”\r\nwiring = “my box.toml”", "utf-16")
    card("--config", "ours.toml")
    settings = read_settings(KITS, boot / "Companion.toml.txt")
    assert settings["language"] == "fr" and settings.given.keys() == {"language", "wiring"}
    assert settings["wiring"].startswith(str(boot)) and loading.load(settings["wiring"]).display.bus == "spi"
    assert (boot / "Companion.toml.txt.backup1").read_text() == "volume = 1"


@pytest.mark.parametrize("wiring", ["waveshare", "mine.toml"])
def test_settings_that_name_no_wiring_leave_the_cards(card, boot, tmp_path, wiring):
    (tmp_path / "mine.toml").write_text('base = "waveshare"')
    (tmp_path / "ours.toml").write_text("volume = 1")
    card("--config", "ours.toml", "--wiring", wiring)
    (tmp_path / "mine.toml").unlink()
    with (boot / "companion.toml").open("a") as settings:
        settings.write("\nnot even toml")
    assert "breadboard" not in card("--config", "ours.toml")
    assert loading.load(read_settings(KITS, boot / "companion.toml")["wiring"]).display.bus == "spi"


def test_a_recording_replaces_its_older_form_and_the_cards_own_are_named(card, boot, tmp_path):
    (tmp_path / "ours.toml").touch()
    for folder in (boot / "companion-voice", tmp_path / "companion-voice"):
        folder.mkdir()
    for name in ("Wolf.wakes.wav", "number.3.wav"):
        (boot / "companion-voice" / name).write_bytes(wav())
    (tmp_path / "companion-voice/wolf.wakes.m4a").write_bytes(phone("ipod", "aac"))
    assert "number.3.wav: it is only on the card" in card("--config", "ours.toml")
    assert set(files(boot / "companion-voice")) == {"wolf.wakes.m4a.wav", "number.3.wav"}


def test_the_familys_pictures_names_and_recordings_go_on_the_card(card, boot, tmp_path):
    home = tmp_path / "home"
    for folder in ("faces", "companion-voice/en"):
        (home / folder).mkdir(parents=True)
    for name in ("faces/Cat.PNG", "dog.png", "holiday.png"):
        Image.linear_gradient("L").resize((32, 32)).save(home / name)
    for name in ("en/wolf.wakes.wav", "word.zoë.wav", "non.sense.wav"):
        (home / "companion-voice" / name).write_bytes(wav(0.2))
    (home / "ours.toml").write_text(
        "[family.red]\nname = 'Zoë'\n[shelf.pets]\ndie = ['faces\\Cat.PNG', 1] # not 'holiday.png'\n"
        "[shelf.cards]\ndeck = { 'dog.png' = 2, red = 1 }",
        "utf-8",
    )
    assert "non.sense.wav" in card("--config", "home/ours.toml")
    assert (
        read_settings(KITS, boot / "companion.toml").in_force()
        == read_settings(KITS, home / "ours.toml").in_force()
    )
    assert not (boot / "holiday.png").exists()
    assert set(files(boot / "companion-voice")) == {"en/wolf.wakes.wav", "word.zoë.wav"}
    assert "Zoë" in {clip["text"] for clip in clips.read_index(boot / "companion-card/voice").values()}


def test_a_phones_recording_that_was_put_on_the_card_is_converted_there(card, boot):
    (folder := boot / "companion-voice").mkdir()
    (folder / "wolf.wakes.m4a").write_bytes(phone("ipod", "aac"))
    card()
    assert set(files(folder)) == {"wolf.wakes.m4a", "wolf.wakes.m4a.wav"}


def test_with_no_speech_engine_or_wifi_it_says_what_the_pi_will_need(card, boot, monkeypatch):
    def missing(language):
        raise engines.NoEngine("espeak-ng is needed")

    monkeypatch.setattr(engines, "espeak", missing)
    (boot / "network-config").write_text("#  wifis:\n")
    said = card()
    assert "the Pi will make the voice" in said and "network cable" in said
    assert (boot / WAITING).exists()


def test_a_dry_run_writes_nothing(card, boot):
    before = sorted(boot.rglob("*")), files(boot)
    assert f"would write {boot / 'vendor-data'}" in card("--dry-run", "--wiring", "family")
    assert (sorted(boot.rglob("*")), files(boot)) == before


def test_the_pi_never_installs_from_a_card_that_was_pulled_out_early(card, boot, monkeypatch):
    def pulled(path, data):
        raise OSError("the card has gone")

    card()
    monkeypatch.setattr("companion.commands.card.write_whole", pulled)
    said = card(status=2)
    assert "has gone" in said and "NOT ready" in said
    assert not (boot / WAITING).exists()


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({"config.txt": None}, "", "bootfs"),
        ({"user-data": None, "meta-data": None, "firstrun.sh": "#!/bin/bash"}, "", "ssh"),
        ({"vmlinuz": "Ubuntu's"}, "", "ssh"),
        ({"vendor-data": "#cloud-config"}, "", "another program's"),
        ({"cmdline.txt": "overlayroot=tmpfs rootwait"}, "", "overlay"),
        ({"companion.toml": "volum = 1"}, "", 'did you mean "volume"'),
        ({}, "--wiring famly", 'did you mean "family"'),
        ({}, "--config missing.toml", "no such file"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(card, boot, changes, options, cause):
    for name, text in changes.items():
        (boot / name).write_text(text) if text else (boot / name).unlink()
    before = files(boot)
    assert cause in card(*options.split(), status=2)
    assert files(boot) == before
