"""One command a line in, one line of JSON out."""

import json
import logging
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any, TypeVar

from companion.box import Box
from companion.box.buttons import HOLD
from companion.rules.game import RuleError
from companion.saves.session import BY_CONSOLE
from companion.screens.kit import Kits
from companion.screens.requests import Start
from wiring.fault import Fault
from wiring.profile import BUTTONS
from wiring.tomlfile import suggest

log = logging.getLogger(__name__)
T = TypeVar("T")

Reply = dict[str, Any]
Waiting = Generator[None, None, T]  # yields to be resumed after the loop's next turn


def commands(kits: Kits) -> dict[str, str]:
    """Each command's form, and its purpose."""
    return {
        "state": "the screen, the lights and the game",
        "press BUTTON": f"one tap of {', '.join(BUTTONS)}",
        "hold BUTTON": "a two-second press",
        **{
            " ".join(
                ["new", name, *(f"{option}=..." for option in kit.options)]
            ): "start a game, with no set-up"
            for name, kit in kits.items()
        },
        "screen": "the display's pixels, and the frames and bytes sent to it",
        "said": "the sentences given to the voice since the last `said`",
        "help": "this list",
    }


class Console:
    def __init__(self, box: Box) -> None:
        self._box, self._kits = box, box.director.kits

    def answer(self, line: bytes | None) -> str | None:
        """The reply, for a port's own thread, which waits here. None stands for a line too long."""
        if line is None:
            return json.dumps({"ok": False, "error": "a line may hold at most 4096 bytes"})
        text = line.decode("utf-8-sig", "replace")
        if not text.strip():
            return None
        answered: Future[Reply] = Future()
        self._box.loop.post(lambda: self.handle(text, answered.set_result))
        reply = answered.result()
        if text.lower().split() == ["screen"]:  # waiting for the bus is no job for the loop
            display = self._box.panel.display
            display.flush()
            reply |= {"rows": display.rows(), "frames": display.frames, "bus_bytes": display.bus_bytes}
        return json.dumps(reply)

    def handle(self, line: str, send: Callable[[Reply], object]) -> None:
        """On the loop. `send` is called exactly once, when the panel shows the outcome."""
        steps = self._run(*line.lower().split())

        def advance() -> None:
            try:
                next(steps)
                return
            except StopIteration as done:
                reply = {"ok": True, **done.value}
            except (Fault, RuleError) as error:
                reply = {"ok": False, "error": str(error)[:300]}
            except Exception:
                log.exception("a bug in a console command")
                reply = {"ok": False, "error": "a bug in the box; its log has the details"}
            self._box.watchers.remove(advance)
            send(reply)

        self._box.watchers.append(advance)

    def _run(self, command: str = "", *words: str) -> Waiting[Reply]:
        yield from self._settled()
        match command:
            case "press" | "hold":
                if len(words) != 1 or words[0] not in BUTTONS:
                    raise Fault(f"{command} takes one button: {', '.join(BUTTONS)}")
                if not self._box.buttons.is_down(words[0]):  # a finger, or a fault, may have it down already
                    return (yield from (self._press if command == "press" else self._hold)(words[0]))
            case "new":
                self._new(words)
                yield from self._settled()
            case "state" | "screen" | "said" | "help" if words:
                raise Fault(f"{command} takes nothing after it")
            case "help":
                return {"commands": commands(self._kits)}
            case "said":
                return {"said": self._box.stage.prompter.take_record()}
            case "screen":
                return {}  # `answer` adds the pixels
            case _ if command != "state":
                known = sorted({usage.split()[0] for usage in commands(self._kits)})
                raise Fault(f"unknown command {command[:20]!r}; {suggest(command, known)}")
        return self._box.state()

    def _settled(self) -> Waiting[None]:
        while self._box.director.busy:
            yield

    def _finger(self, button: str, move: Callable[[], object], delay: float = 0) -> Waiting[None]:
        """A turn of the loop to itself, as a pin's edge has, so that a bug in it is handled the same way."""
        box = self._box
        box.loop.after(move, delay, move)
        while box.loop.is_set(move) or box.buttons.is_rising(button) or box.director.busy:
            yield

    def _press(self, button: str) -> Waiting[Reply]:
        def tap() -> None:
            try:
                self._box.buttons.edge(button, True, on_pin=False)
            finally:
                self._box.buttons.edge(button, False)

        yield from self._finger(button, tap)
        return self._box.state()

    def _hold(self, button: str) -> Waiting[Reply]:
        buttons = self._box.buttons
        yield from self._finger(button, lambda: buttons.edge(button, True, on_pin=False))
        yield from self._finger(button, lambda: buttons.held_long(button), 0 if self._box.instant else HOLD)
        try:
            return self._box.state()
        finally:
            yield from self._finger(button, lambda: buttons.edge(button, False))

    def _new(self, words: tuple[str, ...]) -> None:
        if not words or words[0] not in self._kits:
            raise Fault(f"new takes a game: {', '.join(self._kits)}")
        kit, options = self._kits[words[0]], {}
        for word in words[1:]:
            key, _, value = word.partition("=")
            if key not in kit.options:
                advice = suggest(key, kit.options) if kit.options else "it takes none"
                raise Fault(f"{words[0]} has no option {key[:20]!r}; {advice}")
            if key in options or not value:
                raise Fault(f"give {key} once, as {key}=VALUE")
            options[key] = value
        host = self._box.director.host()
        setup = {**kit.quick_setup(host, options), BY_CONSOLE: True}
        kit.rules.start(setup, host.chance("deal"))  # so that what the rules refuse is refused here
        self._box.director.do(Start(words[0], setup, undoable=False))
        self._box.loop.post(lambda: None)
