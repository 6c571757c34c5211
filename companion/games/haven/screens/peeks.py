"""A look under one tile, on the table or in the box."""

from collections.abc import Mapping
from typing import Any

from companion.art.canvas import DARK, LIT, Canvas
from companion.games.haven import pictures
from companion.games.haven.rules import Haven
from companion.games.haven.screens.base import HavenScreen
from companion.screens.base import Keys
from companion.screens.parts import ask, draw_player, draw_thrower, in_front
from companion.screens.requests import Roll

EYES = {"green": 17, "purple": 13}  # the row of a large face's eyes, where it is not 11


def _draw_peeping(canvas: Canvas) -> None:
    """A hand tips a tile up, just enough for an eye to see what is under it."""
    pictures.draw_glass(canvas, "eye", 21, 41, 16)
    canvas.polygon(((44, 38), (64, 24), (96, 50), (76, 63)))
    canvas.sprite("question16", 70, 36, ink=DARK)
    in_front(canvas, "pinch", 68, 16)
    canvas.pen.point([(40 + 3 * n + thick, 46 + 2 * n) for n in range(8) for thick in (0, 1)], LIT)


def _draw_secret(canvas: Canvas, game: Haven) -> None:
    """One player looks through the glass. Another shuts their eyes, and the rest stand below."""
    draw_player(canvas, game.colour, top=24)
    pictures.draw_glass(canvas, "tile16", 52, 33, 14)
    hider, *rest = [colour for colour in game.seats.colours if colour != game.colour]
    top = 17 if rest else 24
    draw_player(canvas, hider, x=84, top=top)
    eyes = top + EYES.get(hider, 11)
    canvas.pen.rectangle((77, eyes - 2, 90, eyes + 3), LIT)
    canvas.sprite("shut_eyes", 84, eyes - 1, ink=DARK)
    canvas.row([f"shape_{colour}12" for colour in rest], 84, 58, gap=1)


def _draw_peeked(canvas: Canvas, game: Haven) -> None:
    """The tile's face in the glass, and the player who wants it."""
    assert game.deal and game.at
    pictures.draw_face(canvas, game)
    pictures.draw_glass(canvas, f"{pictures.face_of(game, game.at)}32", 52, 30, 26)
    if game.deal[game.at] in game.seats.colours:
        in_front(canvas, f"shape_{game.deal[game.at]}16", 78, 46)


class TablePeek(HavenScreen):
    wants = ("roll",)

    def draw(self, canvas: Canvas) -> None:
        self.draw_asking(canvas)
        _draw_peeping(canvas)


class Secret(HavenScreen):
    """The sound, the speech and the lights here are the same whatever the tile."""

    wants: tuple[str, ...] = ("ok",)
    holds: tuple[str, ...] = ("ok",)
    not_yet: tuple[str, ...] = ("roll",)  # or a hammered `roll` would lose the peek
    showing = looked = False

    def prompted(self) -> tuple[str, ...]:
        return ("roll",) if self.looked else self.holds

    def moves(self) -> Keys:
        return {"ok": self.show, "roll": Roll()}

    def show(self) -> None:
        self.showing = self.looked = True
        self.wants, self.holds, self.not_yet = ("ok", "roll"), ("ok",), ()

    def release(self, button: str) -> None:
        self.showing = False

    def shown(self) -> Mapping[str, Any]:
        return {"shown": self.game.verdict(self.game.at or "")} if self.showing else {}

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        if self.showing:
            _draw_peeked(canvas, game)
            ask(canvas, super().prompted()[0])
            return
        if self.looked:
            draw_thrower(canvas, game)
            pictures.draw_spinner(canvas, 66, 40)
            return
        pictures.draw_face(canvas, game)
        _draw_secret(canvas, game)
        ask(canvas, self.prompted()[0])
        if self.prompted() == ("ok",):
            canvas.text("hold", 57, 0)
