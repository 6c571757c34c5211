"""The buttons against the file."""

import json

import pytest

from companion.cli import main
from companion.kits import KITS
from companion.saves.store import Store
from companion.settings import find_settings
from companion.settings.choices import Choices
from wiring.fault import Fault


@pytest.fixture
def notes():
    return {}


@pytest.fixture
def start(file, notes):
    def start(text=""):
        file.write_text(text)
        return Choices(find_settings(KITS), json.loads(json.dumps(notes)), notes.__setitem__)

    return start


def value_of(choices, key):
    value = choices.in_force()
    for name in key.split("."):
        value = value[name]
    return value


@pytest.mark.parametrize(
    ("key", "first", "entered", "second"),
    [
        ("volume", 1, 0, 4),
        ("pace", "quick", "usual", "gentle"),
        ("hush.die", [1], [2, "eye"], [3]),
        ("haven.spinner", ["dog 1"], ["cat 2", "peek"], ["dog 3"]),
        ("family.red.name", "Zoë", "Léa", "Sam"),
        ("family.red.name", "Zoë", None, "Sam"),
        ("family.white.help", "marks", "one_button", "none"),
    ],
)
def test_whichever_was_changed_last_wins(start, key, first, entered, second):
    def line(value):
        return f"{key} = {json.dumps(value)}\n"

    choices = start(line(first))
    assert value_of(choices, key) == first
    choices.choose(key, entered)
    assert value_of(choices, key) == entered
    for no_change in (line(first) + "sound = false", line(first) + "typo = 1", f"{key} = [", "{\\rtf1"):
        assert value_of(start(no_change), key) == entered
    assert value_of(start(line(second)), key) == second
    assert value_of(start(line(first)), key) == first


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("volume", 6),
        ("volume", None),
        ("pace", "slow"),
        ("off_after", 5),
        ("wiring", "bonnet"),
        ("map_turn", True),
        ("hush", {}),
        ("hush.die", ["eye"]),
        ("hush.dice", [1]),
        ("haven.board", "D C F Y"),
        ("family.red.name", "x" * 21),
        ("family.red.name", "a\nb"),
        ("family.pink.name", "Sam"),
        ("family.red", "Sam"),
    ],
)
def test_a_bad_choice_is_refused_and_a_bad_note_costs_only_itself(start, notes, key, value):
    choices = start()
    choices.choose("hush.open_spaces", (3, 6))
    before = choices.in_force()
    with pytest.raises(Fault):
        choices.choose(key, value)
    assert choices.in_force() == before and list(notes) == ["menu.hush.open_spaces"]
    notes |= {"begun_loud": True, f"menu.{key}": {"value": value, "file": None}}
    assert start().in_force() == before and before["hush"]["open_spaces"] == [3, 6]


def test_a_games_own_preference_is_noted_as_it_was_released(start, notes):
    choices = start()
    preferences = choices.preferences
    assert (preferences["map_turn"], choices.is_set("map_turn")) == (0, False)
    choices.choose("map_turn", 3)
    assert notes == {"menu.map_turn": {"value": 3, "file": None}}
    assert preferences["map_turn"] == start().preferences["map_turn"] == 3 and choices.is_set("map_turn")


def test_the_familys_names_are_words_to_speak(start):
    choices = start("[family.Red]\nname = Zoe\u0308\n[family.green]\nhelp = marks")
    choices.choose("family.blue.name", "Sam")
    assert choices.words()[:2] == ["Zoë", "Sam"]


def test_config_sees_what_was_entered_unless_a_file_is_checked_alone(file, tmp_path, monkeypatch, capsys):
    def die(*arguments):
        assert main(["config", *map(str, arguments)]) == 0
        return json.loads(capsys.readouterr().out)["hush"]["die"]

    file.write_text("hush.die = [1]")
    store = Store(tmp_path / "saves")
    lapsed = {"value": 1, "file": 5}
    store.save(
        [],
        [],
        notes={
            "menu.hush.die": {"value": [2], "file": [1]},
            "menu.volume": lapsed,
            "menu.sound": {"value": False, "file": None},
        },
    )
    saved = store.path.read_bytes()
    assert die(file, "--data-dir", tmp_path / "saves") == [2]
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "saves"))
    assert (die(), die(file)) == ([2], [1])
    for arguments, sound in (([], True), (["--data-dir", str(tmp_path / "saves")], False)):
        assert main(["config", *arguments]) == 0 and json.loads(capsys.readouterr().out)["sound"] is sound
    assert store.path.read_bytes() == saved
    assert main(["config", "--data-dir", str(tmp_path / "typo")]) == 2
