"""A piece that hops along a path, while the box counts aloud."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion import art
from companion.art import tunes
from companion.art.canvas import MIDDLE, WIDTH, Canvas
from companion.art.faces import spoken_number
from companion.screens.base import Scene
from companion.screens.parts import CORNER, frame, header, hop

HOP_SECONDS = 0.6  # long enough to say a number
COUNTING = (tunes.C5, tunes.E5, tunes.G5, tunes.A5, tunes.C6, tunes.E6)
STRIDE = 32  # pixels from one space to the next


@dataclass
class Hops:
    colour: str | None
    piece: str  # a sprite at most 24 high
    spaces: Sequence[str | int]  # from where it stands to where it lands: each a sprite or a number

    @property
    def count(self) -> int:
        return len(self.spaces) - 1

    def counted(self) -> list[Scene]:
        """Each hop is counted as it lands. Speech cannot be hurried, so these keep their time at any pace."""
        scenes = []
        for done in range(self.count + 1):
            tune = ((COUNTING[(done - 1) % len(COUNTING)], 0.1),) if done else ()
            speech, draw = (spoken_number(done),) if done else (), partial(self._draw_after, done)
            scenes.append(Scene(HOP_SECONDS, draw, self.colour, tune, speech, locks=False, paced=False))
        return scenes

    def _draw_after(self, done: int, canvas: Canvas, seconds: float) -> None:
        self.draw(canvas, min(done + seconds / HOP_SECONDS, self.count))
        if done:
            canvas.write(str(done), CORNER, 0)

    def draw(self, canvas: Canvas, hops: float, backwards: bool = False) -> None:
        """That many hops from the first space. A stretch too long for the screen slides by."""
        span = STRIDE * self.count
        overhang = max(span + STRIDE - WIDTH, 0)
        first = MIDDLE - span / 2 + overhang * (0.5 - hops / max(self.count, 1))
        header(canvas, self.colour)
        for number, space in enumerate(self.spaces):
            x = first + STRIDE * number
            if isinstance(space, str):
                canvas.sprite(space, x, 40)
            elif STRIDE / 2 <= x <= WIDTH - STRIDE / 2:  # half a number would be read as another
                frame(canvas, round(x) - 15, 43, 30, 21)
                canvas.write(str(space), round(x), 47)
        top = 42 - art.sprite(self.piece).height - hop(hops, 3)
        canvas.sprite(self.piece, first + STRIDE * hops, top, mirrored=backwards)
