"""`companion sim` as a process with its console on a pipe, and a visitor to its page in Chromium."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
# The address bar's pop-ups are pages too, and costly ones. The rest would use the network.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate"
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={UNWANTED}"]
PATIENCE = 30  # seconds; only a failing test waits this long

SHORT_GAMES = """language = "en"
volume = 5
[hush]
die = [5, 5, 5, 5, 1, "eye"]
[haven]
spinner = ["dog 9", "cat 9", "ferret 9", "peek", "dragonfly"]
[shelf.dares]
deck = { "<img src=x>" = 1 }
[shelf.words]
die = ["WOW", "Meow", "Mum", "Hop", "Wiggle"]"""

# Resolves when the state in the drawer has all the wanted values.
SHOWS = """([wanted, seconds]) => new Promise((resolve, reject) => {
  const drawer = document.querySelector("#state");
  const look = () => {
    const state = JSON.parse(drawer.textContent || "{}");
    if (Object.keys(wanted).some((key) => JSON.stringify(state[key]) !== JSON.stringify(wanted[key]))) return;
    observer.disconnect();
    resolve(state);
  };
  const observer = new MutationObserver(look);
  observer.observe(drawer, { childList: true });
  setTimeout(() => reject(`wanted ${JSON.stringify(wanted)}, not ${drawer.textContent}`), seconds * 1000);
  look();
})"""
FORCE = """(face) => {
  const list = document.querySelector("#force");
  list.value = face;
  list.dispatchEvent(new Event("change"));
}"""


def eventually(reading):
    deadline = time.monotonic() + PATIENCE
    while not (value := reading()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


class Sim:
    def __init__(self, folder, settings=SHORT_GAMES, port=0, options=("--instant",)):
        folder.mkdir(exist_ok=True)
        (folder / "settings.toml").write_text(settings)
        self.folder = folder
        call = ["sim", "--no-browser", "--console", "-", "--seed", "1", "--port", str(port), *options]
        call += ["--data-dir", folder, "--config", folder / "settings.toml"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen([sys.executable, "-m", "companion", *call], text=True, **pipes)
        greeting = self.process.stderr.readline()
        found = re.search(r"http://127.0.0.1:(\d+)/", greeting)
        assert found, greeting + self.process.communicate()[1]
        self.address, self.port = found[0], int(found[1])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def command(self, line):
        print(line, file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        assert reply.pop("ok"), reply
        return reply

    def stop(self):
        if self.process.returncode is None:
            try:
                out, errors = self.process.communicate(timeout=PATIENCE)
            finally:
                self.process.kill()
            assert (self.process.returncode, out) == (0, "") and "Traceback" not in errors, errors


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


class Visitor:
    """Knows only what the page shows."""

    def __init__(self, page, address):
        self.page, self._middles = page, {}
        if page.url != address:
            page.goto(address)
        self.shows()

    def shows(self, **wanted):
        """Wait until the box is at rest in such a state, and return it."""
        return self.page.evaluate(SHOWS, [{"busy": False, **wanted}, PATIENCE])

    def sees(self, selector, count=1):
        eventually(lambda: self.page.locator(selector).count() == count)

    def resize(self, size):
        self.page.set_viewport_size(size)
        self._middles.clear()

    def middle(self, button):
        if button not in self._middles:
            box = self.page.locator(f"#{button}").bounding_box()
            self._middles[button] = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self._middles[button]

    def click(self, button):
        self.page.mouse.click(*self.middle(button))

    def click_on(self, name):
        """Something that is lit on the board."""
        self.page.click(f".offered[aria-label^='{name}']", force=True)

    def force(self, face):
        self.page.evaluate(FORCE, face)

    def set_fault(self, fault):
        """Switch it on or off, though the drawer is shut."""
        self.page.eval_on_selector(f"input[value='{fault}']", "box => box.click()")

    def pieces(self):
        return dict(
            self.page.eval_on_selector_all(".piece", "all => all.map(p => [p.dataset.id, p.dataset.at])")
        )

    def rows(self):
        """The canvas, in the form of the console's `screen`."""
        digits = self.page.evaluate(
            """() => {
              const { data } = document.querySelector("#oled").getContext("2d").getImageData(0, 0, 128, 64);
              return Array.from({ length: 128 * 64 }, (_, at) => (data[4 * at + 3] ? 1 : 0)).join("");
            }"""
        )
        return [f"{int(digits[at : at + 128], 2):032x}" for at in range(0, len(digits), 128)]
