"""The guided test: a test card, each light, the buzzer, the voice, then each button."""

from functools import partial

from companion.art import tunes
from companion.art.canvas import HEIGHT, LIT, MIDDLE, WIDTH, Canvas, Painter
from companion.screens.asking import Dialogue, Question, Show, titled
from companion.screens.base import Host, Keys, Scene, still
from companion.screens.requests import Effect, LeaveMenu, Perform, TestSound
from hardware.lights import Lights
from wiring.profile import BUTTONS

LIGHTS = {
    "eye_left": (Lights(eye_left=1), "wolf32"),
    "eye_right": (Lights(eye_right=1), "wolf32"),
    "roll": (Lights(roll=1), "button_roll32"),
    **{colour: (Lights(player=colour), f"shape_{colour}32") for colour in ("red", "green", "blue")},
}


def draw_test_card(canvas: Canvas) -> None:
    """A frame on the outermost pixels: a wrong controller shifts or loses it."""
    canvas.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=LIT)
    canvas.sprite("arrow_up16", 14, 4)
    canvas.sprite("wolf32", MIDDLE, 8)
    canvas.text("test.frame", MIDDLE, 44)


class _Look(Show):
    """Any button goes on, since the buttons may be what is miswired."""

    def __init__(self, host: Host, name: str, paint: Painter, lights: Lights | None = None) -> None:
        super().__init__(host, name, paint)
        self._lights = lights or Lights()

    def keys(self) -> Keys:
        return dict.fromkeys(BUTTONS, partial(self.answer, None))

    def lights(self) -> Lights:
        return self._lights


class _Press(Question):
    """Asks for one button, and answers with the one that came."""

    def __init__(self, host: Host, button: str) -> None:
        super().__init__(host, "test.button")
        self.cursor, self.wants = button, (button,)

    def keys(self) -> Keys:
        return {button: partial(self.answer, button) for button in BUTTONS}

    def draw(self, canvas: Canvas) -> None:
        titled("test.press", (f"button_{self.cursor}32",), f"button.{self.cursor}")(canvas)


def _verdict(wanted: str, came: str) -> Scene:
    right = came == wanted
    picture = (f"button_{came}32", "yes32" if right else "no32")
    paint = titled("test.right" if right else "test.wrong", picture, f"button.{came}")
    return Scene(0.6 if right else 3.0, still(paint), tune=tunes.LANDED if right else tunes.BACK, paced=False)


def self_test(host: Host) -> Dialogue[Effect]:
    yield _Look(host, "test.start", titled("test.start", ("button_undo32",), "test.leave"))
    yield _Look(host, "test.card", draw_test_card)
    for name, (lights, picture) in LIGHTS.items():
        yield _Look(host, f"test.{name}", titled("test.lit", (picture, "bulb32"), f"light.{name}"), lights)
    listen = titled("test.listen", ("sound32",), "test.buzzer")
    yield _Look(host, "test.buzzer", listen)
    yield Perform([Scene(1.5, still(listen), paced=False)])
    yield TestSound()
    yield _Look(host, "test.voice", titled("test.listen", ("volume32",), "test.voice"))
    yield TestSound(("volume",))
    wrong = []
    for button in BUTTONS:
        came = yield _Press(host, button)
        yield Perform([_verdict(button, came)])
        if came != button:
            wrong.append(f"button_{button}16")
    result = titled("test.result", tuple(wrong) or ("yes32",), "test.failed" if wrong else "test.passed")
    yield _Look(host, "test.result", result)
    return LeaveMenu()
