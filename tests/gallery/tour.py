"""Walks a box through its screens, and keeps what the emulated controller shows."""

from importlib import import_module
from pathlib import Path

import numpy
import polib
from PIL import Image

from companion import art, game_files, locales
from companion.art.canvas import Canvas
from companion.kits import KITS
from companion.settings import defaults
from tests.table import Table

GOLDEN = Path(__file__).with_name("golden")
CHAPTERS = ("hush", "haven", "shelf", "box")
# A game with no chapter, such as a family's own, need not be proofread or translated.
LOCALES = [Path(locales.__file__).parent, *(at for at in game_files("locales") if at.parent.name in CHAPTERS)]


def shows(picture, name, left, top, mirrored=False):
    """Whether exactly that sprite is there."""
    sprite = art.sprite(name).transpose(Image.Transpose.FLIP_LEFT_RIGHT) if mirrored else art.sprite(name)
    x0, y0, x1, y1 = sprite.getbbox()
    there = picture.convert("1").crop((left + x0, top + y0, left + x1, top + y1))
    return there.tobytes() == sprite.crop((x0, y0, x1, y1)).tobytes()


def shows_anywhere(picture, name):
    sprite = art.sprite(name)
    sprite = numpy.asarray(sprite.crop(sprite.getbbox()))
    windows = numpy.lib.stride_tricks.sliding_window_view(numpy.asarray(picture.convert("1")), sprite.shape)
    return bool((windows == sprite).all(axis=(2, 3)).any())


def drawn(screen, language="en"):
    canvas = Canvas(language)
    screen.draw(canvas)
    return canvas.image


class Tour:
    def __init__(self, table=None):
        self.table, self.shots, self.said = table, {}, set()

    def shot(self, name):
        assert name not in self.shots, name
        self.shots[name] = self.table.picture

    def film(self, name, button, *times):
        """Press, and take a picture at each of these moments of the animation."""
        start = self.table.now
        self.table.tap(button)
        for time in times:
            self.table.wait(start + time - self.table.now)
            self.shot(f"{name} {time}s")
        self.table.settle()
        self.shot(name)

    def browse(self, name, pick=None):
        """Every item of the list on the screen."""
        for choice in self.table.state["choices"]:
            self.table.go_to(choice)
            self.shot(f"{name} {choice}")
        if pick:
            self.table.pick(pick)

    def page_through(self, name, button):
        screen, page = self.table.screen, 1
        while self.table.screen == screen:
            self.shot(f"{name} {page}")
            self.table.press(button)
            page += 1


def tour(language, folder, chapters=CHAPTERS, **options):
    """The finished tour, with its pictures by name in `shots`. Each chapter has a new box."""
    visit = Tour()
    for name in chapters:
        visit.table = table = Table(folder / name, defaults(KITS), **options)
        try:
            table.go_to(language)
            visit.shots["first start"] = table.picture
            table.pick(language)
            for part in import_module(f"tests.gallery.{name}").PARTS:
                part(visit)
        finally:
            visit.said |= table.ever_said
            table.close()
    return visit


def phrases(language):
    """Those for the screen, of the box and of each game that has a chapter."""
    keys = [entry.msgctxt for folder in LOCALES for entry in polib.pofile(str(folder / "en/screen.po"))]
    return {key: locales.catalogue(language)[key] for key in keys}


def golden_files(chapters=CHAPTERS):
    """The English pictures that are kept, each by its name in the tour."""
    names = [name for chapter in chapters for name in import_module(f"tests.gallery.{chapter}").KEPT]
    return {name: GOLDEN / f"{name.replace(' ', '-')}.png" for name in names}
