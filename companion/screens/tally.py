"""Entering a die, a spinner or a deck from the buttons: how many there are of each face."""

from collections.abc import Sequence

from companion.art.canvas import WIDTH, Canvas
from companion.screens.asking import Dials, Item
from companion.screens.base import Effect, Host


class Tally(Dials):
    """A dial for how many there are of each face. It answers with the whole list."""

    def __init__(
        self, host: Host, name: str, faces: Sequence[Item[object]], now: Sequence[object], most: int
    ) -> None:
        self.faces, self.most = faces, most
        super().__init__(host, name, [face.key for face in faces], [now.count(face.value) for face in faces])

    def point_at(self, at: int) -> Effect:
        self.player = self.faces[at].player
        return super().point_at(at)

    def turned(self, step: int) -> int | None:
        count = self.dials[self.at] + step
        return count if count >= 0 and sum(self.dials) + step <= self.most else None

    def result(self) -> list[object]:
        return [face.value for face, count in zip(self.faces, self.dials, strict=True) for _ in range(count)]

    def draw(self, canvas: Canvas) -> None:
        """The title's phrase is given the total as `count`. A face's picture has the middle 56 columns."""
        self.draw_heading(canvas, count=sum(self.dials))
        self.faces[self.at].draw(canvas)
        canvas.sprite("button_left9", 4, 28)
        canvas.sprite("button_right9", WIDTH - 5, 28)
        canvas.sprite("button_up9", 22, 20)
        canvas.sprite("button_down9", 22, 35)
        canvas.write(f"x{self.dials[self.at]}", 105, 24)
