"""The real box with its threads, in real time, on a bus that takes as long as a real one."""

import math
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from unittest.mock import patch

from PIL import Image, ImageChops

from bench.frames import paths
from companion.box.assembly import assembled
from companion.box.loop import Loop
from companion.console import Console
from companion.kits import KITS
from companion.saves.store import Store
from companion.screens.die import TUMBLE_SECONDS
from companion.screens.wheel import WHIRL_SECONDS
from companion.settings import defaults
from hardware.mock import MockBackend
from wiring import loading

PRESSES, ROLLS = 200, 4


class Live:
    def __init__(self, box, pins):
        self.box, self.pins, self.command = box, pins, lambda line: Console(box).answer(line.encode())

    def ask(self, question):
        """From the loop, which owns the box."""
        answer = Future()
        self.box.loop.post(lambda: answer.set_result(question()))
        return answer.result()

    def wait_until_still(self):
        while self.ask(self.box.state)["busy"]:
            time.sleep(0.002)
        self.ask(lambda: None)
        self.box.panel.display.flush()


@contextmanager
def live_box(folder, khz, clock=time.monotonic):
    wiring = loading.load(loading.DEFAULT)
    pins = MockBackend(wiring)
    pins.bus.khz = khz
    with assembled(
        pins, wiring, replace(defaults(KITS), given={"language": "en"}), folder, seed=1, loop=Loop(clock)
    ) as box:
        loop = threading.Thread(target=box.run)
        loop.start()
        try:
            yield Live(box, pins)
        finally:
            box.loop.stop()
            loop.join()


def animation(folder, khz, mode, roll, seconds):
    """The slowest roll's frames a second on the glass, and the longest roll's length."""
    rates, lengths = [], []
    with live_box(folder, khz) as live:
        display = live.box.panel.display
        live.command(f"new {mode}")
        for _ in range(ROLLS):
            live.wait_until_still()
            live.box.session.forced.append(roll)
            live.command("press roll")
            start, before = time.monotonic(), display.frames
            time.sleep(seconds)
            rates.append((display.frames - before) / seconds)
            live.wait_until_still()
            lengths.append(time.monotonic() - start)
    return min(rates), max(lengths)


def stock_rate(khz):
    _, (backend, show) = paths("ssd1306", lambda: MockBackend(loading.load(loading.DEFAULT)))
    backend.bus.khz, start = khz, time.monotonic()
    for _ in range(10):
        show(Image.new("1", (128, 64)))
    return 10 / (time.monotonic() - start)


def answer_time(live, button):
    """From the pin's edge until the changed pixels on the glass span 16 by 16."""
    before, answered = live.pins.oled.image(), Future()

    def look():
        left, top, right, bottom = ImageChops.difference(before, live.pins.oled.image()).getbbox() or (0,) * 4
        if min(right - left, bottom - top) >= 16 and not answered.done():
            answered.set_result(time.monotonic())

    live.pins.on_change, start = look, time.monotonic()
    live.pins.press(button)
    try:
        return answered.result(1) - start
    except TimeoutError:
        return math.inf
    finally:
        live.pins.on_change = lambda: None
        live.pins.release(button)


def percentile(times, share):
    """In milliseconds."""
    return times[math.ceil(len(times) * share) - 1] * 1000


def answer_times(folder, khz, save_seconds, games=("hush players=4", "haven players=4")):
    """Presses of both games, the wrong ones included. The clock jumps over each animation."""
    skipped, times, rng, save = [0.0], [], Random(1), Store.save

    def slow_save(*arguments):
        time.sleep(save_seconds)
        return save(*arguments)

    with (
        patch.object(Store, "save", slow_save),
        live_box(folder, khz, lambda: time.monotonic() + skipped[0]) as live,
    ):
        for game in games:
            live.command(f"new {game}")
            for _ in range(PRESSES // 2):
                while live.ask(lambda: live.box.director.busy):
                    time.sleep(0.002)
                skipped[0] += 12
                live.wait_until_still()
                wants = live.ask(lambda: live.box.stage.screen.wants)
                times.append(answer_time(live, rng.choice([*wants * 6, "roll", "left", "down", "undo"])))
                time.sleep(0.03)
    return sorted(times)


def measure(folder):
    stock = stock_rate(100)
    for mode, roll, seconds in (("die", "roll 3", TUMBLE_SECONDS), ("spinner", "spin cat 4", WHIRL_SECONDS)):
        rate, length = animation(folder / mode, 100, mode, roll, seconds)
        _, unhindered = animation(folder / mode, 0, mode, roll, seconds)
        result = (
            f"{rate:.0f} a second (stock {stock:.1f}); lasts {length:.2f} s, {unhindered:.2f} s with no bus"
        )
        yield (
            f"Frames of the {mode} at 100 kHz",
            result,
            "30, same length",
            rate >= 30 and length < unhindered + 0.1,
        )
    for khz, save_seconds, limit in ((400, 0, 30), (400, 0.2, 30), (100, 0.2, 100)):
        times = answer_times(folder / f"{khz} {save_seconds}", khz, save_seconds)
        median, high = percentile(times, 0.5), percentile(times, 0.99)
        what = f"Press to answer at {khz} kHz{', 200 ms saves' * bool(save_seconds)}"
        yield (
            what,
            f"{high:.0f} ms at the 99th percentile (median {median:.0f})",
            f"{limit} ms",
            high <= limit,
        )
