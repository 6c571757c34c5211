"""Questions, and dialogues made of them.

A dialogue is a generator that yields questions, is sent the answers, and returns what is to be done:

    players = yield Pick(host, "setup.players", [...])
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from companion.art.canvas import LIT, MIDDLE, WIDTH, Canvas, Painter
from companion.locales import Speech
from companion.screens.base import ARROWS, Host, Keys, Part, Screen
from companion.screens.family import anybody_has_one_button
from companion.screens.parts import ask_small
from companion.screens.requests import Close, Effect, LeaveMenu, Open, Say
from companion.screens.requests import Dialogue as Dialogue

LIST_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class Question(Screen):
    wants = ("ok",)

    def __init__(self, host: Host, name: str) -> None:
        self.host, self.name, self.part = host, name, host.part
        self.answer: Callable[[Any], Effect] = lambda value: None
        self.asked_again: Callable[[Host], Screen] = lambda host: self
        self.spoken = self.part in (Part.SETUP, Part.LAYING)
        self.speech = (name,) if self.spoken else ()

    def answering(self, value: object) -> Keys:
        """`ok` gives that answer and `undo` goes back. `roll` may give it too, and leaves the menu."""
        keys: dict[str, Effect] = {"ok": partial(self.answer, value), "undo": Close()}
        if self.part is Part.MENU:
            return {**keys, "roll": LeaveMenu()}
        return {**keys, "roll": keys["ok"]} if self.prompted() == ("roll",) else keys

    def prompted(self) -> tuple[str, ...]:
        """While pieces are being laid, an eager `roll` must not wipe the page away."""
        one_button = self.part is Part.LAYING and anybody_has_one_button(self.host)
        return ("roll",) if self.part is Part.SETUP or one_button else self.wants

    def draw_heading(self, canvas: Canvas, **fields: object) -> None:
        """The phrase with the screen's name, and the button that answers."""
        canvas.text(self.name, MIDDLE - 8, 0, **fields)
        ask_small(canvas, self.prompted()[0])


def converse(
    host: Host, dialogue: Callable[[Host], Dialogue[Effect]], answers: tuple[Any, ...] = ()
) -> Effect:
    """The next step. The dialogue is run afresh each time, which is how `undo` can go back in it."""
    script = dialogue(host)
    try:
        step = next(script)
        for answer in answers:
            step = script.send(answer)
    except StopIteration as end:
        outcome: Effect = end.value
        return outcome

    def go_on(answer: object = None) -> Effect:
        return converse(host, dialogue, (*answers, answer))

    def ask_again(host: Host) -> Screen:
        again = converse(host, dialogue, answers)
        assert isinstance(again, Open)
        return again.screen

    if isinstance(step, Screen):
        assert isinstance(step, Question)
        step.answer, step.asked_again = go_on, ask_again
        return Open(step)
    return step, go_on


def in_turn(questions: Iterable[Question]) -> Dialogue[None]:
    for question in questions:  # noqa: UP028 - a list cannot be sent the answers
        yield question


@dataclass(frozen=True)
class Item:
    value: Any
    label: str  # a phrase's key
    picture: tuple[str, ...] | Painter  # sprites side by side, or whatever fills rows 16 to 47
    fields: Mapping[str, object] = field(default_factory=dict)
    player: str | None = None  # lights the lamp
    name: str = ""  # for the console, where the label does not tell it apart
    speech: Speech | None = None  # in set-up; unless given, the spoken phrase with the label's key

    @property
    def key(self) -> str:
        return self.name or self.label.rpartition(".")[2]

    def draw(self, canvas: Canvas) -> None:
        if callable(self.picture):
            self.picture(canvas)
        else:
            canvas.row(self.picture, MIDDLE, 32)
        canvas.text(self.label, MIDDLE, 48, **self.fields)


class Pick(Question):
    """A list: one big item at a time. Its title is the phrase with the screen's name."""

    repeats = ARROWS

    def __init__(
        self,
        host: Host,
        name: str,
        items: Sequence[Item],
        at: int = 0,
        *,
        wraps: bool = True,
        **fields: object,
    ) -> None:
        super().__init__(host, name)
        self.items, self.fields, self._wraps = items, fields, wraps
        self.choices = tuple(item.key for item in items)
        self.point_at(at)

    def point_at(self, index: int) -> Effect:
        self.at = index % len(self.items)
        item = self.items[self.at]
        self.cursor, self.player = item.key, item.player
        said = (item.label,) if item.speech is None else item.speech
        self.speech = (self.name, *said) if self.spoken else ()
        return Say(self.speech[1:])

    def _leads_on(self, arrow: str) -> bool:
        return self._wraps or 0 <= self.at + LIST_STEPS[arrow] < len(self.items)

    def keys(self) -> Keys:
        arrows = filter(self._leads_on, ARROWS)
        steps = {arrow: partial(self.point_at, self.at + LIST_STEPS[arrow]) for arrow in arrows}
        return {**steps, **self.answering(self.items[self.at].value)}

    def draw(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, **self.fields)
        self.items[self.at].draw(canvas)
        for arrow, x in (("left", 4), ("right", WIDTH - 5)):
            if len(self.items) > 1 and self._leads_on(arrow):
                canvas.sprite(f"button_{arrow}9", x, 28)


class Show(Question):
    """Something to do at the table; `ok` says that it is done."""

    def __init__(self, host: Host, name: str, paint: Painter, player: str | None = None) -> None:
        super().__init__(host, name)
        self.paint, self.player = paint, player

    def keys(self) -> Keys:
        return self.answering(None)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        ask_small(canvas, self.prompted()[0])


class Confirm(Question):
    """Only `ok`, held for two seconds, says yes, so no amount of hammering can."""

    wants = holds = ("ok",)

    def __init__(self, host: Host, name: str, picture: str) -> None:
        super().__init__(host, name)
        self.picture = picture

    def keys(self) -> Keys:
        return {"ok": (), "roll": LeaveMenu() if self.part is Part.MENU else Close(), "undo": Close()}

    def long_keys(self) -> Keys:
        return {"ok": partial(self.answer, None)}

    def prompted(self) -> tuple[str, ...]:
        return self.wants

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.name, MIDDLE, 0)
        canvas.sprite(self.picture, 40, 16)
        canvas.sprite("button_ok32", 88, 16)
        canvas.text("confirm.hold", MIDDLE, 48)


def draw_hold(canvas: Canvas, share: float) -> None:
    """Laid over a question while its button is held."""
    canvas.clear(0, 48, WIDTH, 16)
    canvas.pen.rectangle((4, 52, WIDTH - 5, 61), outline=LIT)
    canvas.pen.rectangle((4, 52, 4 + round(share * (WIDTH - 9)), 61), fill=LIT)


def tell(host: Host, name: str, phrase: str, **fields: object) -> Show:
    """A few lines for a grown-up, such as why an answer cannot be used. The title is the name's phrase."""

    def paint(canvas: Canvas) -> None:
        canvas.text(name, MIDDLE - 8, 0)
        canvas.paragraph(phrase, MIDDLE, 40, 16, **fields)

    return Show(host, name, paint)


def titled(title: str, picture: tuple[str, ...], caption: str, **fields: object) -> Painter:
    def paint(canvas: Canvas) -> None:
        canvas.text(title, MIDDLE - 8, 0, **fields)
        canvas.row(picture, MIDDLE, 32)
        canvas.text(caption, MIDDLE, 48, **fields)

    return paint
