"""Entering a die, a spinner or a deck from the buttons: how many there are of each face."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.art.canvas import WIDTH, Canvas
from companion.screens.asking import Item, Question
from companion.screens.base import ARROWS, Host, Keys


class Tally(Question):
    """`left` and `right` walk the faces, and `up` and `down` count. It answers with the whole list."""

    repeats = ARROWS

    def __init__(self, host: Host, name: str, faces: Sequence[Item], now: Sequence[Any], most: int) -> None:
        super().__init__(host, name)
        self.faces, self.most = faces, most
        self.counts = [list(now).count(face.value) for face in faces]
        self.choices = tuple(face.key for face in faces)
        self._point_at(0)

    def _point_at(self, index: int) -> None:
        self.at = index % len(self.faces)
        self.cursor, self.player = self.choices[self.at], self.faces[self.at].player

    def _add(self, more: int) -> None:
        self.counts[self.at] += more

    def keys(self) -> Keys:
        listed = [
            face.value for face, count in zip(self.faces, self.counts, strict=True) for _ in range(count)
        ]
        return {
            "left": partial(self._point_at, self.at - 1),
            "right": partial(self._point_at, self.at + 1),
            **({"up": partial(self._add, 1)} if len(listed) < self.most else {}),
            **({"down": partial(self._add, -1)} if self.counts[self.at] else {}),
            **self.answering(listed),
        }

    def draw(self, canvas: Canvas) -> None:
        """The title's phrase is given the total as `count`. A face's picture has the middle 56 columns."""
        self.draw_heading(canvas, count=sum(self.counts))
        self.faces[self.at].draw(canvas)
        canvas.sprite("button_left9", 4, 28)
        canvas.sprite("button_right9", WIDTH - 5, 28)
        canvas.sprite("button_up9", 22, 20)
        canvas.sprite("button_down9", 22, 35)
        canvas.write(f"x{self.counts[self.at]}", 105, 24)
