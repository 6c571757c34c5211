"""The pages behind `down`."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.art.canvas import Canvas, Painter
from companion.locales import Speech
from companion.screens.base import ARROWS, Keys, Screen
from companion.screens.parts import ask_small
from companion.screens.requests import Close, Effect, Open


@dataclass(frozen=True)
class Page:
    paint: Painter  # leaves the top right corner free
    player: str | None = None
    speech: Speech = ()


class Pages(Screen):
    """A look at the game. `down` turns the page, and any other button only closes it."""

    wants = repeats = ("down",)

    def __init__(self, name: str, pages: Sequence[Page]) -> None:
        self.name, self.pages = name, pages
        self.player, self.speech = pages[0].player, pages[0].speech

    def keys(self) -> Keys:
        return {**dict.fromkeys(("roll", "ok", "undo", *ARROWS), Close()), "down": (Close(), self._next_page)}

    def _next_page(self) -> Effect:
        return Open(Pages(self.name, self.pages[1:])) if len(self.pages) > 1 else None

    def draw(self, canvas: Canvas) -> None:
        self.pages[0].paint(canvas)
        ask_small(canvas, "down")
