"""companion sim: the box on a table, in a browser."""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.util import find_spec

from companion.commands.run import Plan, running
from companion.commands.run import add_arguments as add_run_arguments
from companion.saves import datadir
from companion.sim import lid
from companion.sim.controls import Controls
from companion.sim.feed import Feed
from companion.sim.view import View
from companion.sim.voice import PageVoice
from companion.voice import FOLDER
from companion.voice.recordings import Recordings
from hardware.mock import MockBackend
from wiring import loading
from wiring.fault import Fault

PORT = 8128


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_port, default=PORT, help=f"default {PORT}; 0 picks a free one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_run_arguments(parser)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text[:20]!r}")
    return int(text)


def run(args: argparse.Namespace) -> int:
    if not find_spec("aiohttp"):
        raise Fault("the table needs aiohttp; in the project's folder, run: pip install '.[sim]'")
    from companion.sim.server import Server, listen  # needs the `sim` extra

    plan, feed = Plan.of(args), Feed()
    # Whatever the pins, the screen must point to where the page has its buttons.
    plan = plan._replace(wiring=replace(plan.wiring, places=loading.load(lid.WIRING).places))
    with ExitStack() as parts:
        door = parts.enter_context(listen(args.port))
        parts.enter_context(datadir.claimed(plan.folder))
        mock = MockBackend(plan.wiring)
        voice = parts.enter_context(
            closing(PageVoice(feed, plan.folder / FOLDER, Recordings(plan.settings.file)))
        )
        box = parts.enter_context(running(plan, mock, None if plan.settings["speaker"] == "off" else voice))
        view = View(box, mock, plan.wiring, feed)
        controls = Controls(box, mock, feed, view.mat)
        box.watchers.append(view.refresh)
        server = parts.enter_context(Server(door, lambda: feed.latest() | view.display(), controls))
        feed.on_change = mock.on_change = server.wake
        out = sys.stderr if (args.console or plan.settings["console"]) == "-" else sys.stdout
        print(f"The table is at {server.address} (Ctrl+C stops it)", file=out, flush=True)
        if not args.no_browser:
            _open_browser(server.address)
        box.run()
    return 0


def _open_browser(address: str) -> None:
    """Apart from us: it must not write to the console, take the terminal (TERM), or die with Ctrl+C."""
    subprocess.Popen(
        [sys.executable, "-m", "webbrowser", "-t", address],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "TERM": ""},
        start_new_session=True,
    )
