"""One mistake in the settings costs only itself."""

from argparse import Namespace

import pytest

from companion.cli import main
from companion.commands.run import Plan
from companion.kits import KITS
from companion.settings import find_settings, read_settings
from companion.settings.choices import Choices

SOUND = [
    "flashing = true\nwiring = family",
    "volume = 4\n[hush]",
    "die = [1, 2, eye]\n[haven]",
    'spinner = [\n  "cat 2",\n]\n[family.red]',
    "name = Zoë\nhelp = one button",
]
MISTAKES = [
    "volum = 3",
    "hints = maybe",
    "hints: no",
    "hints",
    'marks = "yes',
    "path = [1, 2",
    "path = [\n  1 2,\n  3,\n]",
    "path = { a = 1",
    "path = ]",
    'board = """\nD 1 1',
    "a = " + "[" * 99,
    "= 3\n\x01",
]


def outputs():
    wiring = Plan.of(Namespace(config=None, data_dir=None, console=None, wiring=None)).wiring
    return wiring.lights or wiring.buzzer


@pytest.mark.parametrize("mistake", MISTAKES)
def test_every_other_line_stands_wherever_the_mistake_is(file, mistake):
    file.write_text("\n".join(SOUND))
    sound = read_settings(KITS, file).in_force()
    for place in range(len(SOUND) + 1):
        file.write_text("\n".join([*SOUND[:place], mistake, *SOUND[place:]]))
        found = find_settings(KITS)
        assert found.fault and found.in_force() == sound and not found.dropped.may_have_set("wiring")


@pytest.mark.parametrize("heading", ["[hush", "hush]", "[[hush]]", "[hush]\n[hush]"])
def test_the_lines_under_a_broken_heading_stand(file, heading):
    file.write_text(f"[haven]\n{heading}\ndie = [5]")
    found = find_settings(KITS)
    assert found.fault and found.house_rules["hush"]["die"] == [5]
    assert main(["config"]) == main(["config", str(file)]) == 2


def test_a_heading_full_of_faults_spares_the_others(file):
    file.write_text("volume = 4\n[hush]\n" + "".join(f"a{number} = 1\n" for number in range(300)))
    assert find_settings(KITS).given == {"volume": 4}


@pytest.mark.parametrize(
    "text",
    [
        "flashing = false\nvolum = 3",
        "flashing = flase",
        'flashing = "false',
        "flashing: false",
        "flashing off",
        "flash = false",
        "no flashing = true",
        "sound = false flashing = false",
        "flashing = true\nflashing = false",
        "flashing = true\n[haven]\nflashing = false",
        "[settings]\nflashing = false",
        "{\\rtf1 flashing = false}",
    ],
)
def test_in_doubt_nothing_flashes(file, text):
    file.write_text(text)
    notes = {"menu.flashing": {"value": True, "file": None}}
    assert Choices(find_settings(KITS), notes, notes.__setitem__).preferences["flashing"] is False


STRAYS = ["Winning is not everything", "wiring is fun", "No flashing lights for Sam?", "flash = 3", "family"]


@pytest.mark.parametrize(
    "stray", [*STRAYS, "wiring = family", "[hush]\nflashing = true", "wiring: see the lid"]
)
def test_a_sound_line_stands_whatever_else_is_in_the_file(file, stray):
    file.write_text(f"wiring = family\nflashing = true\n{stray}")
    found = find_settings(KITS)
    assert found.fault and found["flashing"] and outputs()


def test_a_stray_sentence_is_not_taken_for_a_misspelt_key(file):
    file.write_text("Winning is not everything\nWe are a happy family")
    assert outputs() and find_settings(KITS)["flashing"]


def test_mending_a_typo_does_not_undo_the_menu(file):
    notes = {}

    def start(text):
        file.write_text(text)
        return Choices(find_settings(KITS), dict(notes), notes.__setitem__)

    start("flashing = true\nvolum = 3").choose("flashing", False)
    assert start("flashing = true\nvolume = 3").preferences["flashing"] is False
    start("volume = 3").choose("volume", 1)
    start("volum = 3").choose("volume", 5)
    assert start("volume = 3").preferences["volume"] == 5


@pytest.mark.parametrize(
    "text",
    [
        'wiring = "waveshare',
        "wiring: waveshare",
        "wiring waveshare",
        "wireing = mine.toml",
        "wiring = wavshare",
        "hat = waveshare",
        "hat: waveshare",
        "waveshare",
        "[wiring]\nname = 1",
        "wiring = breadboard\n[hush]\nwiring = waveshare",
        "wiring = breadboard\nwiring = waveshare",
        '{"wiring": "waveshare", "volume": 1}',
        "{\\rtf1 wiring = waveshare}",
    ],
)
def test_no_output_is_driven_while_the_wiring_is_in_doubt(file, text):
    file.write_text("volum = 3")
    assert outputs()
    file.write_text(text)
    assert not outputs()


@pytest.mark.parametrize("name", ["companion.toml.rtf", "Companion.txt", "companion.toml.toml"])
def test_a_file_with_the_wrong_name_is_pointed_out(boot, file, name):
    (boot / "companion.toml.bak").touch()
    assert not find_settings(KITS).fault
    (boot / name).write_text("wiring = waveshare")
    assert name in find_settings(KITS).fault.cause and not outputs()
    file.write_text("volume = 4")
    assert name in find_settings(KITS).fault.cause and find_settings(KITS).given == {"volume": 4}


@pytest.mark.parametrize("no", ["false", '"off"', "None", "no"])
def test_any_no_turns_a_part_off(file, no):
    file.write_text(f"speaker = {no}\nconsole = {no}\noff_after = {no}")
    in_force = read_settings(KITS, file).in_force()
    assert [in_force[key] for key in ("speaker", "console", "off_after")] == ["off", None, 0]


@pytest.mark.parametrize(
    "item",
    [
        '[shelf.x]\ndeck = {walking = 1, flying = 1, "gone.png" = 1}',
        "[shelf.x.deck]\nred = 2\nblue 3",
        "[shelf.x]\ndie = [1, 2]\ncount = 2 2",
    ],
)
def test_a_bad_item_goes_whole_and_takes_nothing_with_it(file, item):
    file.write_text(f"[shelf.good]\ntimer = 5\n{item}")
    settings = find_settings(KITS)
    assert list(settings.house_rules["shelf"]) == ["good"]
    assert outputs() and settings.in_force()["flashing"]


def test_a_key_of_the_parents_own_making_that_speaks_of_flashing_turns_it_off(file):
    file.write_text("no_flashing = true")
    assert find_settings(KITS).in_force()["flashing"] is False


@pytest.mark.parametrize("name", ["companion (1).toml", "companion copy.toml", "companion - Copie.toml"])
def test_a_copy_is_named_if_it_is_all_there_is_and_is_a_backup_otherwise(file, name):
    file.unlink(missing_ok=True)
    file.with_name(name).write_text("volume = 1")
    assert name in str(find_settings(KITS).fault)
    file.write_text("volume = 3")
    assert not find_settings(KITS).fault
