"""Reads every picture that a box draws."""

from PIL import ImageChops

from companion import art
from companion.art.canvas import HEIGHT, WIDTH, Canvas


class Proofreader(Canvas):
    """Notes text that leaves the screen, lacks a glyph, or shares pixels with anything else."""

    def __init__(self, language, faults, phrases, names=None):
        super().__init__(language, names)
        self.faults, self.phrases, self.lines = faults, phrases, []

    def phrase(self, key, **fields):
        self.phrases.add(key)
        return super().phrase(key, **fields)

    def write_left(self, words, left, top, scale=1):
        self.phrases.add(words)
        line = art.lettering(words, scale)
        if not line.getbbox():
            return
        x0, y0, x1, y1 = line.getbbox()
        box = (left + x0, top + y0, left + x1, top + y1)
        if box[0] < 0 or box[1] < 0 or box[2] > WIDTH or box[3] > HEIGHT:
            self.faults.add(f"clipped: {words}")
        if self.image.crop(box).getbbox():
            self.faults.add(f"on top of something: {words}")
        if not set(words) <= art.font().keys():
            self.faults.add(f"no glyph: {words}")
        super().write_left(words, left, top, scale)
        self.lines.append((words, box, self.image.crop(box)))

    def clear(self, *area):  # a sign is about to cover the screen on purpose
        self.check()
        super().clear(*area)

    def invert(self, *area):
        self.check()
        super().invert(*area)

    def check(self):
        while self.lines:
            words, box, as_written = self.lines.pop()
            if ImageChops.difference(self.image.crop(box), as_written).getbbox():
                self.faults.add(f"drawn over: {words}")


class Proofreading:
    """Stands in for the class Canvas, and keeps what all of its canvases have noted."""

    def __init__(self):
        self.faults, self.phrases, self._last = set(), set(), None

    def __call__(self, language, names):
        if self._last:
            self._last.check()
        self._last = Proofreader(language, self.faults, self.phrases, names)
        return self._last
