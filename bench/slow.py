"""The box with all its own work taking 30 times as long, on one core, as on the slowest Pi."""

import math
import os
import threading
import time
from contextlib import ExitStack, contextmanager
from random import Random
from unittest.mock import patch

from bench.live import animation, answer_times, live_box, percentile
from companion.box import Box
from companion.games.hush.kit import HushKit
from hardware.display import Display
from hardware.mock.bus import MockSMBus
from tests.table import PATH

TIMES = 30
ANSWER_MS = 150
ROLLS, NEAR = 24, 0.15  # each is followed by a press within this long of the end of its animation

_thread = threading.local()


def _pay():
    """Spin for 29 times the CPU that this thread has used since it last paid."""
    extra = (time.thread_time() - _thread.paid_to) * (TIMES - 1)
    until = time.thread_time() + extra
    while time.thread_time() < until:
        pass
    _thread.paid_to = time.thread_time()


def _slowed(work):
    def slowed(*args, **options):
        _thread.paid_to = time.thread_time()
        try:
            return work(*args, **options)
        finally:
            _pay()

    return slowed


def _paid_first(step, emulated=False):
    """Nothing leaves a thread before the work that made it is paid for. The emulator's own work is free."""

    def paid_first(*args):
        if hasattr(_thread, "paid_to"):
            _pay()
        try:
            return step(*args)
        finally:
            if emulated:
                _thread.paid_to = time.thread_time()

    return paid_first


@contextmanager
def slow_pi():
    cores = os.sched_getaffinity(0)
    with ExitStack() as patches:
        for owner, name in ((Box, "turn"), (Display, "_send")):
            patches.enter_context(patch.object(owner, name, _slowed(getattr(owner, name))))
        patches.enter_context(patch.object(Display, "_ask", _paid_first(Display._ask)))
        patches.enter_context(patch.object(MockSMBus, "_write", _paid_first(MockSMBus._write, emulated=True)))
        os.sched_setaffinity(0, {min(cores)})
        patches.callback(os.sched_setaffinity, 0, cores)
        yield


@contextmanager
def robot_busy():
    """The robots' table is never finished, so that every press meets it."""
    done = threading.Event()

    def prepare(*_):
        while not done.is_set():
            math.fsum(range(100))

    run = Box.run
    with (
        patch.object(HushKit, "prepare", prepare),
        patch.object(Box, "run", lambda box: (run(box), done.set())),
    ):
        yield


def misjudged(folder):
    """Presses just after an animation that were lost, and presses just before its end that were acted on."""
    lost, late, rng = 0, 0, Random(1)
    with live_box(folder, 400) as live:
        stage, ends = live.box.stage, []
        end_scene = stage._end_scene
        stage._end_scene = lambda: (stage.locked and ends.append(live.box.loop.moment), end_scene())
        for roll in range(ROLLS + 1):
            live.command(f"new hush players=2 path={PATH}")
            time.sleep(0.5)
            live.box.session.forced.append("roll 1")
            live.command("press roll")
            began = stage._scene_start
            if not roll:  # the first one only tells how long a roll locks the buttons
                live.wait_until_still()
                length = ends[-1] - began
                continue
            time.sleep(max(0, began + length + rng.uniform(-NEAR, NEAR) - time.monotonic()))
            live.pins.press("left")
            pressed = time.monotonic()
            time.sleep(0.06)
            live.pins.release("left")
            time.sleep(0.6)
            moved = live.ask(live.box.state)["game"]["positions"][0][0] > 0
            unlocked = min(end for end in ends if end > began + length - NEAR)
            lost, late = lost + (pressed > unlocked and not moved), late + (pressed < unlocked and moved)
    return lost, late


def measure(folder):
    _, usual = animation(folder / "usual", 400, "die", "roll 3", 0.5)
    with slow_pi():
        lost, late = misjudged(folder / "presses")
        _, slow = animation(folder / "slow", 400, "die", "roll 3", 0.5)
        quiet = answer_times(folder / "quiet", 400, 0)
        with robot_busy():
            busy = answer_times(folder / "busy", 400, 0, ("hush players=4",))
    yield (
        f"{TIMES}x slower: presses",
        f"of {ROLLS}, {lost} lost and {late} acted on late",
        "none",
        not lost + late,
    )
    yield (
        f"{TIMES}x slower: a roll lasts",
        f"{slow:.2f} s against {usual:.2f}",
        "the same",
        slow < usual + 0.1,
    )
    for what, times in (("", quiet), (", robot's table being built", busy)):
        result = (
            f"{percentile(times, 0.99):.0f} ms at the 99th percentile (median {percentile(times, 0.5):.0f})"
        )
        yield (
            f"{TIMES}x slower: press to answer{what}",
            result,
            f"{ANSWER_MS} ms",
            percentile(times, 0.99) <= ANSWER_MS,
        )
