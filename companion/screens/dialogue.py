"""A dialogue is a generator that yields questions, is sent the answers, and returns what is to be done.

    players = yield Pick(host, "setup.players", [...])

Only the answers are kept. At each step the dialogue is run again from its start, under today's settings,
and an answer that no longer fits its question is dropped with all that followed it.
"""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from companion.art.canvas import MIDDLE, Canvas
from companion.screens.base import Effect, Host, Keys, Part, Request, Screen
from companion.screens.helping import anybody_has_one_button
from companion.screens.parts import ask_small
from companion.screens.requests import Close, LeaveMenu, Open, Replace

T = TypeVar("T")
Dialogue = Generator["Question | Request", Any, T]  # a request that it yields is done on the way, once


class Answer(NamedTuple):
    question: str  # its name
    shown: object  # what was showing on it


DONE = Answer("", None)  # stands among the answers for a request


@dataclass(frozen=True)
class Ask(Request):
    """Begin a dialogue or, with the later fields, go on with one."""

    dialogue: Callable[[Host], Dialogue[Effect]]
    part: Part = Part.MENU
    edits: bool = False  # whether leaving it half done would lose what was entered
    answers: tuple[Answer, ...] = ()
    draft: Answer | None = None  # what to show again on the question that follows them
    is_open: bool = False  # whether the top screen is one of its questions


class Question(Screen):
    wants: tuple[str, ...] = ("ok",)
    asked_by: Ask

    def __init__(self, host: Host, name: str) -> None:
        self.host, self.name, self.part = host, name, host.part
        self.of_the_family = self.of_the_family or self.part is Part.SETUP
        self.spoken = self.part in (Part.SETUP, Part.LAYING)
        self.speech = (name,) if self.spoken else ()

    def showing(self) -> Any:
        """The answer that `ok` would give just now."""
        return None

    def restore(self, shown: Any) -> bool:
        """Show an earlier answer again. If it no longer fits, say so and change nothing."""
        return bool(shown == self.showing())

    def result(self) -> object:
        """What the dialogue is sent for the answer that is showing."""
        return self.showing()

    def keys(self) -> Keys:
        """`ok` answers and `undo` goes back. `roll` leaves the menu, and in a set-up it answers too."""
        keys: dict[str, Effect] = {"ok": self.answer, "undo": self.go_back}
        if self.part is Part.MENU:
            keys["roll"] = LeaveMenu()
        elif self.prompted() == ("roll",):
            keys["roll"] = self.answer
        return keys

    def prompted(self) -> tuple[str, ...]:
        """While pieces are being laid, an eager `roll` must not wipe the page away."""
        one_button = self.part is Part.LAYING and anybody_has_one_button(self.host)
        return ("roll",) if self.part is Part.SETUP or one_button else self.wants

    def answer(self) -> Effect:
        return replace(self.asked_by, answers=(*self.asked_by.answers, Answer(self.name, self.showing())))

    def go_back(self) -> Effect:
        answers = list(self.asked_by.answers)
        while answers:
            if (last := answers.pop()) is not DONE:
                return replace(self.asked_by, answers=tuple(answers), draft=last)
        return Close()

    def ask_again(self) -> Effect:
        return replace(self.asked_by, draft=Answer(self.name, self.showing()))

    def draw_heading(self, canvas: Canvas, **fields: object) -> None:
        """The phrase with the screen's name, and the button that answers."""
        canvas.text(self.name, MIDDLE - 8, 0, **fields)
        ask_small(canvas, self.prompted()[0])


def converse(host: Host, ask: Ask) -> Effect:
    """The dialogue's next step. When it ends, its last question stays under whatever comes next."""
    script, kept = ask.dialogue(host), list[Answer]()
    try:
        step = next(script)
        for answer in ask.answers:
            if not _fits(step, answer):
                break
            kept.append(answer)
            step = script.send(step.result() if isinstance(step, Question) else None)
    except StopIteration as end:
        outcome: Effect = Close() if ask.draft else end.value  # with a draft, nobody has answered
        return outcome
    if not isinstance(step, Question):
        return step, replace(ask, answers=(*kept, DONE), draft=None)
    if ask.draft and len(kept) == len(ask.answers):
        _fits(step, ask.draft)
    if ask.edits and kept:
        step.not_yet = ("roll",)
    step.host, step.asked_by = host, replace(ask, answers=tuple(kept), draft=None, is_open=True)
    return Replace(step) if ask.is_open else Open(step)


def _fits(step: Question | Request, answer: Answer) -> bool:
    """If it does, the question is left showing it."""
    if isinstance(step, Question):
        return step.name == answer.question and step.restore(answer.shown)
    return answer is DONE


def in_turn(questions: Iterable[Question]) -> Dialogue[None]:
    for question in questions:  # noqa: UP028 - a list cannot be sent the answers
        yield question
