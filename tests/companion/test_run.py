"""`companion run` as a process, started and stopped at awkward moments."""

import subprocess

from companion.saves.session import MOST_ATTEMPTS
from tests.process import PATIENCE, Process, command_line

STOP_WHEN_READY = """
import os, companion.box.systemd as systemd
systemd.notify = lambda *_: os.kill(os.getpid(), 15)
"""
STOP_WHILE_OPENING = """
import os, companion.saves.session as session
replay = session.replay
session.replay = lambda *arguments: (os.kill(os.getpid(), 15), replay(*arguments))[1]
"""


def test_it_runs_with_its_standard_streams_closed(tmp_path):
    for options in ((), ("--console", "-")):
        first = "" if options else STOP_WHEN_READY
        call = command_line("run", "--mock", "--data-dir", tmp_path, *options, first=first)
        assert (
            subprocess.run(["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *call], timeout=PATIENCE).returncode
            == 0
        )


def test_a_stop_while_a_game_is_opened_does_not_count_against_it(table):
    table.start("hush players=2", rolls=[2])
    table.press("roll", "left")
    table.close()
    (table.folder / "opening-1").write_text("." * (MOST_ATTEMPTS - 1))  # one more death would set it aside
    with Process(table.folder, first=STOP_WHILE_OPENING) as box:
        assert box.child.wait(PATIENCE) == 0
    table.restart()
    assert table.screen == "hush.roll"


def test_config_needs_nothing_that_windows_lacks(tmp_path):
    unix_only = ["fcntl", "termios", "tty", "pwd", "grp", "resource"]
    lacking = f"import sys; sys.modules.update(dict.fromkeys({unix_only}))"
    call = command_line("config", "--data-dir", tmp_path, first=lacking)
    assert b'"volume": 4' in subprocess.run(call, capture_output=True, timeout=PATIENCE).stdout
