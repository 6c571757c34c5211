"""The box's self-test at a terminal, which asks what was seen and says how to mend it."""

import time
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue

from companion.art.canvas import Canvas
from companion.doctor.findings import Finding
from companion.doctor.parts import lead
from companion.menu.selftest import BUZZER, CARD, LIGHTS, PRESSES, Trial
from hardware.lights import RGB
from hardware.panel import Panel
from wiring.profile import Wiring

PRESS_SECONDS = 15.0
RELEASE_SECONDS = 0.3  # the bounce of one answer must not be taken for the next
BEEP_HZ, BEEP_SECONDS = 1000, 0.7
LIGHT_NAMES = {
    "eye_left": "the wolf's left eye",
    "eye_right": "the wolf's right eye",
    "roll": "the lamp in the roll button",
    **{colour: f"the player lamp, in {colour}" for colour in RGB},
}


class GuidedTest:
    """`on_prompt(button)` stands in for a finger where the pins are mock ones."""

    def __init__(
        self,
        panel: Panel,
        wiring: Wiring,
        presses: SimpleQueue[str],
        language: str,
        on_prompt: Callable[[str], None] = lambda button: None,
    ) -> None:
        self._panel, self._wiring, self._presses = panel, wiring, presses
        self._language, self._on_prompt = language, on_prompt

    def run(self) -> Iterator[Finding]:
        stuck = self._panel.held()  # now, since later a finger may still be on the last answer
        if self._panel.display.connected:
            self._begin(CARD)
            yield self._card()
        for trial in LIGHTS:
            if trial.part in self._wiring.lights:
                self._begin(trial)
                yield self._light(trial.part)
        if self._wiring.buzzer is not None:
            self._begin(BUZZER)
            yield self._buzzer(self._wiring.buzzer)
        for trial in PRESSES:
            if trial.part not in stuck:
                self._begin(trial)
                yield self._button(trial.part)

    def _begin(self, trial: Trial) -> None:
        canvas = Canvas(self._language)
        trial.paint(canvas)
        self._panel.set_lights(trial.lights)
        self._panel.display.show(canvas.image)
        self._panel.display.flush()

    def _card(self) -> Finding:
        symptoms = self._symptoms()
        print("\nLook at the screen. What do you see?")
        for number, symptom in enumerate(symptoms, 1):
            print(f"  {number}  {symptom.found}")
        return symptoms[int(_ask("Number", *map(str, range(1, len(symptoms) + 1)))) - 1]

    def _symptoms(self) -> list[Finding]:
        def fault(seen: str, fix: str) -> Finding:
            return Finding("card", False, seen, fix)

        def setting(seen: str, line: str, cause: str = "") -> Finding:
            fix = f"{cause}in the wiring file, under [display]: {line}"
            return Finding("card", False, seen, fix, in_wiring_file=True)

        display = self._wiring.display
        other = "ssd1306" if display.controller == "sh1106" else "sh1106"
        controller = f'controller = "{other}"', "it has another controller; "
        dark = 'check its VCC, GND and RES; a 2.42" screen needs controller = "ssd1309" and a reset pin'
        if display.bus == "spi":
            dark = (
                "check its leads against `companion wiring`, DC and RES above all, and that it is set to SPI"
            )
        return [
            Finding("card", True, "a wolf and an arrow pointing up, in a frame with all four sides"),
            setting("the same, upside down", f"rotate = {180 - display.rotate}"),
            setting("noise, with at most a strip of picture at the top", *controller),
            setting("a picture shifted sideways, with one side of the frame missing", *controller),
            fault(
                "a picture squashed or striped", "the box needs a screen of 128 x 64; this may be a 128 x 32"
            ),
            fault("nothing", dark),
        ]

    def _light(self, name: str) -> Finding:
        if _ask(f"\nIs {LIGHT_NAMES[name]} lit, and no other light", "y", "n") == "y":
            return Finding("lights", True, LIGHT_NAMES[name])
        pin = lead(self._wiring.lights[name])
        fix = f"its long leg goes, by its resistor, to {pin}; its short leg to ground"
        if name in RGB:
            kind = str(not self._wiring.common_anode).lower()
            fix = f"its {name} leg goes, by its resistor, to {pin};\n"
            fix += f"if no colour was right, it may be of the other kind: common_anode = {kind}"
        return Finding("lights", False, f"{LIGHT_NAMES[name]} did not light alone", fix)

    def _buzzer(self, gpio: int) -> Finding:
        print("\nListen.")
        for hz in (BEEP_HZ, 2 * BEEP_HZ):
            self._panel.set_tone(hz)
            time.sleep(BEEP_SECONDS)
        self._panel.set_tone(0)
        if _ask("Did you hear a low note, then a high one", "y", "n") == "y":
            return Finding("buzzer", True, "two notes")
        fix = f"if silent, check the transistor's legs, and its lead to {lead(gpio)};\n"
        fix += "if the notes were alike, it is an active buzzer: use a passive one"
        return Finding("buzzer", False, "it did not play two notes", fix)

    def _button(self, wanted: str) -> Finding:
        time.sleep(RELEASE_SECONDS)
        while not self._presses.empty():
            self._presses.get()
        print(f"\nPress {wanted}.", flush=True)
        self._on_prompt(wanted)
        try:
            answered = self._presses.get(timeout=PRESS_SECONDS)
        except Empty:
            fix = f"one leg goes to {lead(self._wiring.buttons[wanted])}, the other to ground"
            return Finding("buttons", False, f"{wanted} did not answer", fix)
        if answered == wanted:
            return Finding("buttons", True, wanted)
        gpio = self._wiring.buttons[answered]
        found = f"you pressed {wanted}, but {answered} answered, on {lead(gpio)}"
        fix = f"move its lead, or in the wiring file, under [buttons]: {wanted} = {gpio}"
        return Finding("buttons", False, found, fix, in_wiring_file=True)


def _ask(question: str, *answers: str) -> str:
    while (answer := input(f"{question} ({'/'.join(answers)})? ").strip().lower()[:1]) not in answers:
        pass
    return answer
