"""The manuals' example games, today's and the first release's."""

from random import Random

from companion.kits import KITS
from companion.locales import catalogue
from companion.sim.feed import Feed
from companion.sim.view import View
from companion.voice import tracks
from tests.companion import manual_example
from tests.companion.released_example import RaceKit
from tests.gallery import shows


def test_the_released_example_plays_and_is_saved_with_no_other_change(make_table, monkeypatch):
    monkeypatch.setitem(KITS, "race", RaceKit())
    table = make_table()
    table.start("race players=2", rolls=[3, 1, 3, 1, 3, 1])
    table.press("down", "down", *["roll"] * 6, "undo")
    table.restart()
    assert table.game["places"] == [9, 3]
    table.press("roll")
    assert (table.screen, table.game["winner"]) == ("race.over", 0)


def test_the_manuals_game_is_offered_spoken_saved_and_on_the_desktop_table(make_table, tmp_path):
    with manual_example.installed(tmp_path / "games"):
        table, feed = make_table(instant=True), Feed()
        table.observers.append(View(table.box, table.pins, table.wiring, feed).refresh)
        table.go_to("rainbow")
        assert shows(table.picture, "rainbow", 43, 31)
        table.press("roll", "roll")
        table.force("green", "blue")
        table.press("roll", "undo", "roll")
        assert [piece["x"] for piece in feed.latest()["board"]["pieces"]] == [3, 2]
        assert {"game.rainbow", "face.green", "turn.blue"} <= table.ever_said
        assert table.ever_said <= catalogue("fr", "voice").keys() & tracks.tracks().keys()
        table.menu("back", "1")
        table.restart()
        assert table.game["places"] == [3, 0]
        table.play_out(Random(1))
        assert table.screen == "rainbow.over"
