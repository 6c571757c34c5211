"""The console's contract, as docs/dev/console.md gives it."""

import json
import os
import random
import re
import select
import signal
import time
import tty
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.console import Console, commands
from companion.kits import KITS
from companion.saves.store import FILE_NAME
from tests.process import PATIENCE, Process
from tests.table import PATH

MANUAL = (Path(__file__).parents[3] / "docs/dev/console.md").read_text()
REFUSED = [
    "dance",
    "state now",
    "screen 2",
    "help me",
    "press",
    "press start",
    "press roll ok",
    "hold",
    "hold 2",
    "new",
    "new chess",
    "new hush",
    "new hush players=1",
    "new hush players=5",
    "new hush players=²",
    "new hush players=2 players=3",
    "new hush players=2 fast",
    "new hush players=2 fast=maybe",
    "new hush players=2 tiles=box",
    "new hush players=2 path=stump",
    f"new hush players=2 path={PATH},stump",
    f"new hush players=2 path={PATH.replace('snake', 'fox')}",
    "new hush players=2 bots=2:hard",
    "new hush players=2 bots=1:clever",
    "new hush players=2 bots=1:easy,1:hard",
    "new haven players=7",
    "new haven players=2 tiles=floor",
    "new haven players=2 bots=1:easy",
    "new die players=2",
]


def test_refusals_change_nothing(table):
    table.start("hush players=2")
    table.press("roll")

    def everything():
        return table.state, table.picture, (table.folder / FILE_NAME).read_bytes()

    before = everything()
    for line in REFUSED:
        reply = table.command(line)
        assert list(reply) == ["ok", "error"] and not reply["ok"] and "bug" not in reply["error"], line
        assert everything() == before, line
    assert table.command("new die")["ok"] and table.match.number == 2


def test_new_takes_its_options_from_any_screen(table):
    table.menu("test")
    state = table.command(f"new hush players=3 path={PATH} fast=yes exact_home=yes bots=1:hard,2:easy")
    assert (state["screen"], state["choices"], state["cursor"]) == ("hush.roll", [], None)
    assert state["lights"] == {"wolf": 0.0, "roll": 1.0, "player": "red"}
    expected = {"name": "hush", "turn": 0, "path": PATH.split(","), "roll": None, "winner": None}
    expected |= {
        "positions": [[0, 0, 0]] * 3,
        "fast": True,
        "exact_home": True,
        "bots": [None, "hard", "easy"],
    }
    assert expected.items() <= state["game"].items()
    assert table.command("press roll")["busy"]
    state = table.command("new haven players=4")
    assert (state["screen"], state["busy"], len(state["game"]["covered"])) == ("haven.spin", False, 28)
    expected = {"tiles": "table", "spin": None, "shown": None, "collected": [0] * 4, "winner": None}
    expected |= {"pawns": {"dog": "a1", "cat": "f1", "ferret": "f6", "dragonfly": "a6"}}
    assert expected.items() <= state["game"].items()


def test_a_press_is_answered_once_saved_and_before_its_animation_ends(table):
    table.start("hush players=2", rolls=[2])
    replies, table.worker.paused = [], True
    table.box.loop.post(lambda: Console(table.box).handle("press roll", replies.append))
    table.wait(1)
    assert replies == []
    table.worker.resume()
    table.wait(0.01)
    (state,) = replies
    assert (state["busy"], state["screen"], state["game"]["roll"]) == (True, "hush.choose", 2)
    ignored = table.command("press left")
    assert ignored["ok"] and ignored["game"] == state["game"]


@pytest.mark.parametrize("instant", [False, True])
def test_only_instant_lifts_the_guard_against_double_presses(make_table, instant):
    table = make_table(instant=instant)
    table.command("press ok")
    assert (table.command("press ok")["screen"] == "setup.players") == (not instant)


@pytest.mark.parametrize("instant", [False, True])
def test_a_secret_shows_only_in_the_reply_to_hold_ok(make_table, instant):
    table = make_table(instant=instant)
    table.start("haven players=2 tiles=box", rolls=["peek"])
    ready_to_spin = table.picture
    table.press("roll", "ok")
    assert table.command("press ok")["game"]["shown"] is None
    table.settle()
    hidden = table.picture
    assert hidden == ready_to_spin
    began, state = table.now, table.command("hold ok")
    assert state["screen"] == "haven.secret" and state["game"]["shown"] in ("mine", "other", "oh_no")
    assert table.now - began == pytest.approx(0 if instant else 2, abs=0.1)
    assert table.game["shown"] is None and table.picture == hidden


@pytest.mark.parametrize("instant", [False, True])
def test_hold_undo_opens_the_menu_and_takes_nothing_back(make_table, instant):
    table = make_table(instant=instant)
    table.start("hush players=2", rolls=[2])
    table.press("roll", "left")
    assert table.command("hold undo")["screen"] == "menu"
    table.settle()
    assert table.command("press undo")["game"]["positions"][0] == [2, 0, 0]
    table.settle()
    assert table.command("press undo")["game"]["positions"][0] == [0, 0, 0]


def test_the_reply_to_a_bots_roll_has_its_move(table):
    table.start("hush players=2 bots=0:hard", rolls=[2])
    state = table.command("press roll")
    assert (state["screen"], sum(state["game"]["positions"][0])) == ("hush.bot", 2)


def test_a_games_seed_follows_from_the_seed_and_its_number(make_table):
    def rolls(table):
        table.command("new die")
        return [table.command("press roll")["game"]["roll"] for _ in range(12)]

    one, same, other, free, also_free = (
        make_table(seed=seed, instant=True) for seed in (5, 5, 6, None, None)
    )
    first, second = rolls(one), rolls(one)
    assert first == rolls(same) != second and first != rolls(other)
    same.restart()
    assert rolls(same) == second
    assert rolls(free) != rolls(also_free)


COMMANDS = commands(KITS)
WORDS = [*" ".join(COMMANDS).split(), "roll", "undo", "players=2", "bots=0:easy", "tiles=box", "path=,", "="]


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=8), max_size=4))
def test_any_words_get_one_reply(table, words):
    reply = table.command(" ".join(words))
    assert reply["ok"] or "bug" not in reply["error"]


def test_the_standard_streams(tmp_path):
    rng = random.Random(1)
    noise = [b"?" + re.sub(rb"[\r\n]", b"", rng.randbytes(rng.randrange(200))) for _ in range(300)]
    with Process(tmp_path, "--instant", "--seed", 1) as box:
        assert box.ask("state")["game"] is None
        status, replies, log = box.finish(
            b"\n \t\r\nNEW Hush  Players=2\rscreen\r\n\r\n Press ROLL \nscreen\nhelp\n"
            + b"x" * 1_000_000
            + b"\n".join([b"", *noise, b"state"])  # the last line has no end
        )
    new, screen, pressed, next_screen, help_, too_long, *refusals, last = replies
    assert (status, log) == (0, "")
    assert (
        new["screen"] == "hush.roll" and pressed["game"]["roll"] and not pressed["busy"] and last == pressed
    )
    assert len(screen["rows"]) == 64 and all(re.fullmatch("[0-9a-f]{32}", row) for row in screen["rows"])
    assert next_screen["rows"] != screen["rows"]
    assert next_screen["frames"] > screen["frames"] > 0 and next_screen["bus_bytes"] > screen["bus_bytes"]
    assert help_ == {"ok": True, "commands": COMMANDS}
    assert too_long == {"ok": False, "error": "a line may hold at most 4096 bytes"}
    assert [reply["ok"] for reply in refusals] == [False] * len(noise)


def test_screen_gives_the_pixels_of_the_emulated_controller(table):
    table.start("hush players=2")
    table.box.loop.post = lambda task: (task(), table.box.turn())  # `answer` waits for the loop
    rows = json.loads(Console(table.box).answer(b"screen"))["rows"]
    lit = {(x, y) for y, row in enumerate(rows) for x in range(128) if int(row, 16) >> (127 - x) & 1}
    picture = table.picture
    assert lit and lit == {(x, y) for y in range(64) for x in range(128) if picture.getpixel((x, y))}


class Cable:
    """A pseudo-terminal under a fixed name, as udev gives a USB adapter."""

    def __init__(self, name):
        self.name = name
        self.plug()

    def plug(self):
        self.ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        self.name.unlink(missing_ok=True)
        self.name.symlink_to(os.ttyname(self._theirs))

    def pull(self):
        self.name.unlink()
        os.close(self.ours)
        os.close(self._theirs)

    def ask(self, line):
        os.write(self.ours, line)
        reply = b""
        while not reply.endswith(b"\n"):
            assert select.select([self.ours], [], [], PATIENCE)[0], f"no reply to {line}"
            reply += os.read(self.ours, 1)
        return json.loads(reply)

    def wait_for_the_box(self):
        """Opening a port discards what was sent before, so knock until it answers, then clear the line."""
        deadline = time.monotonic() + PATIENCE
        while not select.select([self.ours], [], [], 0.1)[0]:
            assert time.monotonic() < deadline, "the box never opened its port"
            os.write(self.ours, b"knock\n")
        os.write(self.ours, b"help\n")
        while "commands" not in self.ask(b""):
            pass


def test_a_serial_port_in_real_time_through_a_pulled_cable_to_sigterm(tmp_path):
    cable = Cable(tmp_path / "ttyUSB0")
    with Process(tmp_path / "saves", console=cable.name) as box:
        cable.wait_for_the_box()
        assert cable.ask(b"new hush players=2\r")["screen"] == "hush.roll"
        rolled = cable.ask(b"\nPRESS roll\r\n")
        assert rolled["game"]["roll"] and not cable.ask(b"\xff\xfe\x00\x1b[A\n")["ok"]
        os.write(cable.ours, b"new di")
        cable.pull()
        cable.plug()
        cable.wait_for_the_box()
        assert cable.ask(b"state\n")["game"] == rolled["game"]
        os.write(cable.ours, b"screen\n" * 100)  # far more in reply than the line holds, and nobody reads
        box.child.send_signal(signal.SIGTERM)
        status, out, log = box.finish()
    cable.pull()
    assert (status, out) == (0, []) and log.count("\n") == 1 and "waiting for the console's port" in log


def test_the_manual_names_every_command_and_its_example_is_true(make_table, only_our_games):
    assert all(word in MANUAL for usage in commands(KITS) for word in usage.replace("...", "").split())
    table = make_table(instant=True)
    example = re.findall(r"^> (.*)\n(\{.*(?:\n .*)*)", MANUAL, re.MULTILINE)
    assert example
    for line, reply in example:
        assert table.command(line) == json.loads(reply)
