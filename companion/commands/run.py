"""companion run: be the box."""

import argparse
import logging
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from companion.box import Box, systemd
from companion.box.assembly import assembled
from companion.box.loop import Loop
from companion.box.sound import Voice
from companion.commands.common import add_box_options
from companion.console import Console
from companion.console.terminal import Terminal
from companion.kits import KITS
from companion.saves import datadir
from companion.settings import Settings, find_settings
from companion.voice.output import open_voice
from hardware.backend import Backend, HardwareError
from hardware.lines import LinePort, SerialPort, StdioPort
from hardware.mock import MockBackend
from hardware.pi import PiBackend
from hardware.storage import is_volatile
from wiring import loading
from wiring.fault import Fault
from wiring.profile import Wiring
from wiring.tomlfile import FileError

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mock", action="store_true", help="use mock pins, as on a computer")
    add_box_options(parser)
    parser.add_argument("--console", metavar="PORT|-", help="a serial device or URL; - for standard streams")
    parser.add_argument("--seed", metavar="N", type=int, help="make the dice repeatable")
    parser.add_argument(
        "--instant", action="store_true", help="no animations, and no guard on double presses"
    )


class Plan(NamedTuple):
    """All that the call names, read and checked before any pin is touched."""

    args: argparse.Namespace
    settings: Settings
    wiring: Wiring
    folder: Path

    @classmethod
    def of(cls, args: argparse.Namespace) -> "Plan":
        settings = find_settings(KITS, args.config)
        # Absolute, because lgpio changes the working directory.
        folder = (args.data_dir or datadir.default_folder()).absolute()
        if args.console and args.console != "-" and "://" not in args.console:
            args.console = str(Path(args.console).absolute())
        return cls(args, settings, _wiring(args.wiring, settings), folder)


def _wiring(named: str | None, settings: Settings) -> Wiring:
    if named is not None:
        return loading.load(named)
    try:
        wiring, in_doubt = loading.load(settings["wiring"]), settings.dropped.may_have_set("wiring")
    except FileError:
        wiring, in_doubt = loading.load(loading.DEFAULT), True
    # On an unknown build an output might be wired to a button, so drive none.
    return replace(wiring, lights={}, buzzer=None, dfplayer=None) if in_doubt else wiring


@contextmanager
def running(plan: Plan, backend: Backend, voice: Voice | None, on_pi: bool = False) -> Iterator[Box]:
    """The box, with its console and signals, ready for `box.run()`."""
    args, loop = plan.args, Loop()
    with ExitStack() as parts:
        # First, because a start that dies while it opens a game counts against that game.
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            parts.callback(signal.signal, number, signal.signal(number, lambda *_: loop.stop()))
        box = parts.enter_context(
            assembled(
                backend,
                plan.wiring,
                plan.settings,
                plan.folder,
                seed=args.seed,
                instant=args.instant,
                voice=voice,
                power_off=systemd.power_off if on_pi else None,
                volatile=on_pi and is_volatile(plan.folder),
                loop=loop,
            )
        )
        if port := _console_port(plan, box):
            port.start()
            parts.callback(port.close)
        box.loop.post(lambda: systemd.notify("READY=1"))
        systemd.feed_watchdog(box.loop)
        yield box


def _console_port(plan: Plan, box: Box) -> LinePort | None:
    name, answer = plan.args.console or plan.settings["console"], Console(box).answer
    if name == "-":
        return StdioPort(answer, box.loop.stop)
    try:
        return SerialPort(name, answer) if name else None
    except HardwareError as error:
        if plan.args.console or plan.args.config:
            raise
        log.error("%s. Playing without the console", error)
        return None


def _fill_closed_streams() -> None:
    """Or the next file to be opened would take the number of one, and be sent the console's replies."""
    while (handle := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(handle)


def _shows_in_terminal(plan: Plan) -> bool:
    console = plan.args.console or plan.settings["console"]
    if console == "-" or not (os.isatty(0) and os.isatty(1)):
        return False
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    if dumb and not console:
        raise Fault("this terminal cannot draw the box; use `companion sim`, or add `--console -`")
    return not dumb


def run(args: argparse.Namespace) -> int:
    _fill_closed_streams()
    plan = Plan.of(args)
    in_terminal = args.mock and _shows_in_terminal(plan)
    backend = MockBackend(plan.wiring) if args.mock else PiBackend()
    with ExitStack() as parts:
        parts.enter_context(datadir.claimed(plan.folder))
        voice = None
        if not args.mock or plan.settings["speaker"] != "auto":  # mock pins make no sound unasked
            voice = parts.enter_context(open_voice(plan.settings, plan.wiring, plan.folder))
        box = parts.enter_context(running(plan, backend, voice, on_pi=not args.mock))
        if in_terminal and isinstance(backend, MockBackend):
            parts.enter_context(Terminal(box.loop, backend))
        box.run()
    return 0
