"""Pages to look through: those behind `down`, and a notice's."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.art.canvas import Canvas, Painter
from companion.locales import Speech
from companion.screens.base import Effect, Keys, Screen
from companion.screens.parts import ask_small
from companion.screens.requests import Close, Replace
from wiring.profile import BUTTONS


class Page(NamedTuple):
    paint: Painter  # leaves the top right corner free
    player: str | None = None
    speech: Speech = ()


class Pages(Screen):
    """A look at the game. `down` turns the page, and any other button only closes it."""

    wants: tuple[str, ...] = ("down",)
    repeats: tuple[str, ...] = ("down",)

    def __init__(self, name: str, pages: Sequence[Page]) -> None:
        self.name, self.pages = name, pages
        self.player, self.speech = pages[0].player, pages[0].speech

    def keys(self) -> Keys:
        return {**dict.fromkeys(BUTTONS, Close()), "down": self.turn}

    def turn(self) -> Effect:
        return Replace(type(self)(self.name, self.pages[1:])) if self.pages[1:] else Close()

    def draw(self, canvas: Canvas) -> None:
        self.pages[0].paint(canvas)
        ask_small(canvas, self.wants[0])
