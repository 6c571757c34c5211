"""The save file: damaged, full, read-only, crowded, and from the first release."""

import json
import os
import random
import shutil
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest

from companion import kits
from companion.box.saver import RETRY_SECONDS, SAVE_PATIENCE
from companion.cli import main
from companion.saves.session import replay
from companion.saves.store import FILE_NAME, Store
from companion.screens.kit import rules_of
from companion.screens.requests import Start
from tests.faults import full_disk, held_by_a_reader, locked_down, sql, survives_a_restart
from tests.soak import fill
from tests.table import Table

VERSION_1 = Path(__file__).parent / "version-1"


def play(table, decisions=6):
    rng = random.Random(1)
    for _ in range(decisions):
        table.play_on(rng)


@pytest.fixture
def table(make_table):
    table = make_table(instant=True)
    table.start("hush players=2")
    play(table)
    return table


@pytest.fixture
def save(table):
    return table.folder / FILE_NAME


def test_a_released_box_keeps_the_volume_that_its_family_knows(table, save):
    table.close()
    shutil.copy(VERSION_1.with_suffix(".sqlite"), save)
    table.restart()
    sql(save, "DELETE FROM notes WHERE key = 'menu.volume'")
    for _ in range(2):
        table.restart()
        assert table.preferences["volume"] == 2
        table.start("hush players=2")


def cut(size):
    return lambda path: os.truncate(path, size)


def overwritten(start, filler=b"\xa5"):
    return lambda path: path.write_bytes(path.read_bytes()[:start].ljust(path.stat().st_size, filler))


def edited(script):
    return lambda path: sql(path, script)


DAMAGE_TO_THE_FILE = {
    "empty": cut(0),
    "cut in the header": cut(50),
    "cut at a page": cut(8192),
    "cut in the last page": lambda path: os.truncate(path, path.stat().st_size - 1),
    "garbage": overwritten(0),
    "zeroed": overwritten(0, b"\0"),
    "garbage after the first page": overwritten(4096),
    "newer": edited("PRAGMA user_version = 2"),
    "someone else's": edited("PRAGMA user_version = 0"),
    "a table gone": edited("DROP TABLE log"),
}
DAMAGE_TO_GAME_1 = {
    "a gap in the log": "DELETE FROM log WHERE game = 1 AND position = 2",
    "set-up not JSON": "UPDATE games SET setup = '{' WHERE number = 1",
    "set-up nested absurdly": f"UPDATE games SET setup = '{'[' * 100_000}' WHERE number = 1",
    "text not UTF-8": "UPDATE log SET entry = CAST(x'ff' AS TEXT) WHERE game = 1",
}


@pytest.mark.parametrize("damage", DAMAGE_TO_GAME_1)
def test_damage_to_one_game_costs_neither_another_nor_the_history(table, save, damage, capsys):
    table.start("haven players=2")
    table.menu("sound")
    table.press("roll", "roll")
    haven = table.game
    sql(save, DAMAGE_TO_GAME_1[damage])
    assert main(["history", "--json", "--data-dir", str(table.folder)]) == 0
    assert [game["set_aside"] for game in json.loads(capsys.readouterr().out)["games"]] == [True, False]
    table.restart()
    assert (table.screen, table.game, table.preferences["sound"]) == ("notice.game", haven, False)
    table.restart()
    assert table.screen.startswith("haven.") and not list(table.folder.glob("set-aside*"))


@pytest.mark.parametrize("junk", ["x'ff'", "'{'", f"'{'[' * 100_000}'"], ids=["bytes", "cut", "nested"])
def test_a_note_that_is_not_json_costs_only_itself(table, save, junk):
    table.menu("sound", "hints")
    table.press("roll")
    sql(save, f"UPDATE notes SET value = {junk} WHERE key IN ('menu.sound', 'in_hand')")
    assert survives_a_restart(table)
    assert (table.preferences["sound"], table.preferences["hints"]) == (True, False)


@pytest.mark.parametrize(
    "damage", [cut(50), edited("UPDATE notes SET value = '{' WHERE key = 'menu.flashing'")]
)
def test_flashing_stays_off_if_the_choice_may_have_been_lost(table, save, damage):
    table.menu("flashing")
    table.close()
    damage(save)
    for _ in range(2):
        table.restart()
        assert table.preferences["flashing"] is False


def test_a_note_whose_key_is_not_text_does_not_stop_the_start(table, save):
    sql(save, "UPDATE notes SET key = CAST(key AS BLOB)")
    assert survives_a_restart(table)


def test_a_new_game_never_inherits_the_log_of_a_deleted_one(table, save):
    sql(save, "DELETE FROM games")
    table.restart()
    table.start("haven players=2")
    assert survives_a_restart(table) and table.match.rolls == 0


def test_what_cannot_be_serialised_harms_neither_the_file_nor_later_saves(table, save):
    store, (record,) = Store(table.folder), Store(table.folder).games()
    for bad in (
        replace(record, setup={"die": object()}),
        replace(record, entries=(*record.entries, object())),
    ):
        assert not store.save([bad], [], {})
    table.forgiving = True
    table.restart()
    table.do(Start("hush", {**record.setup, "odd": object()}))
    play(table, 2)
    assert table.state["faults"] == [] and survives_a_restart(table)
    assert not list(table.folder.glob("set-aside*"))


def test_what_is_owed_is_tried_once_more_at_a_clean_stop(table):
    with full_disk():
        play(table)
        assert table.state["faults"] == ["unsaved"]
    assert survives_a_restart(table)


def test_a_file_that_was_locked_at_the_start_is_read_once_it_is_free(table):
    table.restart("")
    table.menu("language", "fr")
    before = table.screen, table.game
    with locked_down(table.folder, 0):
        table.restart()
        table.press("roll")  # English, since it cannot know better
        assert table.game is None and table.preferences["flashing"] is False
    table.wait(RETRY_SECONDS)
    assert table.preferences["flashing"] is True
    assert (table.screen, table.game, table.preferences["language"]) == (*before, "fr")
    assert table.state["faults"] == []


def test_a_hung_disk_is_waited_for_only_once(table):
    table.start("die")
    table.worker.paused = True
    table.tap("roll")
    table.wait(SAVE_PATIENCE)
    for rolls in (2, 3, 4):
        table.tap("roll")
        assert table.match.rolls == rolls and not table.state["busy"]
    table.worker.resume()
    table.wait(0.1)
    assert table.state["faults"] == [] and len(list(Store(table.folder).games())[-1].entries) == 4


def test_saves_that_will_not_outlive_the_power_are_said_to_be_so(make_table):
    table = make_table(volatile=True)
    assert (table.screen, table.state["faults"]) == ("notice.volatile", ["unsaved"])


@pytest.mark.parametrize("damage", DAMAGE_TO_THE_FILE)
def test_a_damaged_save_is_kept_unchanged_and_reported_once(table, save, damage):
    table.close()
    DAMAGE_TO_THE_FILE[damage](save)
    damaged = save.read_bytes()
    table.restart()
    assert table.screen == "notice.save"
    table.press("roll")
    assert table.screen == "setup.game"
    table.start("haven players=2")
    play(table, 2)
    assert survives_a_restart(table)
    assert (table.folder / "set-aside-1.sqlite").read_bytes() == damaged


@pytest.mark.parametrize("damage", DAMAGE_TO_THE_FILE)
def test_damage_in_mid_game_loses_no_game_in_hand(table, save, damage):
    hush = table.game
    table.start("haven players=2")
    table.menu("sound")
    table.press("roll")
    DAMAGE_TO_THE_FILE[damage](save)
    damaged = save.read_bytes()
    table.press("roll")
    assert table.screen == "notice.save"
    table.press("ok")
    assert table.game["spin"] and survives_a_restart(table)
    assert table.last("hush").game.public() == hush
    assert table.preferences["sound"] is False
    assert (table.folder / "set-aside-1.sqlite").read_bytes() == damaged


def test_a_second_damaged_save_does_not_replace_the_first(table, save):
    for junk in ("first", "second"):
        save.write_text(junk)
        table.restart()
    assert [path.read_text() for path in sorted(table.folder.glob("set-aside-*.sqlite"))] == [
        "first",
        "second",
    ]


def test_a_folder_deleted_in_mid_game_is_made_again(table):
    shutil.rmtree(table.folder)
    play(table, 1)
    assert survives_a_restart(table)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE log SET entry = 'roll 7' WHERE position = 1",
        "UPDATE log SET entry = 'undo 99' WHERE position = 2",
        "UPDATE log SET entry = x'00' WHERE position = 2",
        "UPDATE games SET setup = '[]'",
        "UPDATE games SET setup = json_set(setup, '$.die', json('[]'))",
        "DELETE FROM log; UPDATE games SET setup = json_set(setup, '$.first', 9)",
        "DELETE FROM log; UPDATE games SET setup = json_set(setup, '$.colours[0]', 'pink')",
    ],
)
def test_a_game_that_cannot_be_played_is_set_aside_alone(table, save, script):
    table.close()
    sql(save, script)
    (broken,) = Store(table.folder).games()
    table.forgiving = True
    table.restart()
    assert table.screen == "notice.game"
    table.restart()
    assert table.screen == "setup.game"
    (kept,) = Store(table.folder).games()
    assert kept.set_aside and (kept.setup, kept.entries) == (broken.setup, broken.entries)


@pytest.mark.parametrize("odd", [[1], {"a": 1}, 7, "ludo", {"value": "xx"}, {"value": []}, {"value": 99}])
def test_odd_notes_are_ignored(table, save, odd):
    table.close()
    for key in (
        "current",
        "menu.language",
        "menu.volume",
        "menu.map_turn",
        "menu.sound",
        "in_hand",
        "wins",
        "laying",
        "unknown",
    ):
        sql(save, f"REPLACE INTO notes VALUES ('{key}', '{json.dumps(odd)}')")
    table.restart("")
    assert [table.preferences[key] for key in ("language", "volume", "map_turn")] == ["en", 4, 0]
    table.pick("en", "hush")
    assert table.state["cursor"] == "continue"


def test_whatever_bytes_go_bad_the_box_plays_and_saves(table, save):
    sound, rng = save.read_bytes(), random.Random(1)
    in_use = [at for at, byte in enumerate(sound) if byte]
    table.forgiving = True
    for _ in range(20):
        table.close()
        damaged = bytearray(sound)
        for at in rng.sample(in_use, 3):
            damaged[at] = rng.randrange(256)
        save.write_bytes(damaged)
        table.restart()
        table.command("new die")
        table.command("press roll")
        assert table.state["faults"] == []
        assert Store(table.folder).load(["die"]).games[-1].name == "die"


FAILING_DISKS = {
    "full": lambda folder: full_disk(),
    "filling in mid-write": lambda folder: full_disk(14_000),
    "read-only": locked_down,
    "out of reach": lambda folder: locked_down(folder, 0),
}


@pytest.mark.parametrize("fault", FAILING_DISKS)
def test_a_failing_disk_gets_a_sign_and_is_caught_up_later(table, fault, caplog):
    with FAILING_DISKS[fault](table.folder):
        play(table)
        table.start("haven players=2")
        play(table, 3)
        table.wait(10 * RETRY_SECONDS)
        assert table.state["faults"] == ["unsaved"]
        with_sign = table.picture.tobytes()
    table.wait(RETRY_SECONDS)
    assert table.state["faults"] == [] and table.picture.tobytes() != with_sign
    hush = table.last("hush").game
    assert survives_a_restart(table) and table.last("hush").game == hush
    assert ["cannot save" in line for line in caplog.messages] == [True, False]
    assert not list(table.folder.glob("set-aside*"))


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_the_saved_game_comes_back_on_a_disk_that_takes_no_writes(table, fault):
    with FAILING_DISKS[fault](table.folder):
        assert survives_a_restart(table)
        play(table)
    table.wait(RETRY_SECONDS)
    assert survives_a_restart(table)


def test_the_very_first_start_may_be_on_a_full_disk(table, save):
    table.close()
    save.unlink()
    with full_disk(5000):
        table.restart()
        table.start("hush players=2")
        play(table)
    table.wait(RETRY_SECONDS)
    assert survives_a_restart(table)


@pytest.mark.parametrize("fault", [FAILING_DISKS["out of reach"], held_by_a_reader])
def test_games_begun_while_the_file_was_unreadable_overwrite_none(table, fault):
    (old,) = Store(table.folder).games()
    with fault(table.folder):
        table.restart()
        assert table.state["faults"] == ["unsaved"] and table.game is None
    table.start("hush players=3")
    play(table)
    assert survives_a_restart(table)
    assert next(Store(table.folder).games()) == old
    assert [match.number for match in table.box.session.in_hand] == [1, 2]


def test_damage_on_a_read_only_disk_is_reported_once(table, save, caplog):
    save.write_text("junk")
    with locked_down(table.folder):
        table.restart()
        assert table.screen == "notice.save"
        table.start("hush players=2")
        table.wait(10 * RETRY_SECONDS)
        assert table.screen == "hush.roll" and len(caplog.messages) == 2
    table.wait(RETRY_SECONDS)
    assert table.screen == "hush.roll" and survives_a_restart(table)
    assert (table.folder / "set-aside-1.sqlite").read_text() == "junk"


def test_a_result_waits_for_the_disk_but_not_for_ever(table):
    table.start("hush players=2", rolls=[2])
    table.worker.paused = True
    table.tap("roll")
    table.wait(SAVE_PATIENCE - 1)
    assert table.game["roll"] is None and table.state["busy"]
    table.wait(1)
    assert table.game["roll"] == 2 and table.state["faults"] == ["unsaved"]
    table.worker.resume()
    table.wait(RETRY_SECONDS)
    assert table.state["faults"] == [] and survives_a_restart(table)


def test_ten_thousand_games_cost_no_more_than_two(tmp_path, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*args, **options):
        db = connect(*args, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def cost(games):
        folder = tmp_path / str(games)
        fill(folder, games, decisions=4)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            steps.clear()
            table = Table(folder, instant=True)
            at_start = len(steps)
            play(table, 1)
            table.close()
        return at_start, len(steps) - at_start

    assert cost(10_000) == cost(2) > (0, 0)


def test_a_save_of_version_1_opens_and_plays_on(make_table):
    """Never write these two files again: they stand for the saves that families already have."""
    expected = json.loads(VERSION_1.with_suffix(".json").read_text())
    table = make_table("", instant=True)
    shutil.copy(VERSION_1.with_suffix(".sqlite"), table.folder / FILE_NAME)
    table.restart()
    assert table.screen == expected["screen"]
    assert {key: table.preferences[key] for key in expected["menu"]} == expected["menu"]
    for record, then in zip(Store(table.folder).games(), expected["games"], strict=True):
        match = replay(record, rules_of(kits.KITS))
        now = {**match.game.public(), "next": match.next_roll(), "deal": getattr(match.game, "deal", None)}
        assert then.items() <= now.items()
    play(table, 20)
    assert survives_a_restart(table)


def test_in_a_save_of_version_1_a_script_spins_past_the_peek_but_a_hand_must_look(make_table):
    table = make_table("", instant=True)
    shutil.copy(VERSION_1.with_suffix(".sqlite"), table.folder / FILE_NAME)
    table.restart()
    table.press("roll")
    assert table.screen == "haven.secret"
    rolls = table.match.rolls
    table.command("press roll")
    assert table.match.rolls == rolls + 1
