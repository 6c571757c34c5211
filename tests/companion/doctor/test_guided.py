import builtins
import sys

import pytest

from companion.art.canvas import Canvas
from companion.doctor import guided
from companion.menu.selftest import draw_test_card
from wiring import loading
from wiring.profile import BUTTONS, LIGHTS


class Parent:
    """Answers by what the mock pins really do. `leads` says which pin each button is really on."""

    def __init__(self, pi):
        self.pi, self.card, self.leads, self.dark = pi, "1", {}, ()
        self.seen, self.lit, self.notes = None, [], []

    def notice(self):
        if (hz := self.pi.pins.tone()) and hz not in self.notes:
            self.notes.append(hz)

    def input(self, question):
        if "Number" in question:
            self.seen = self.pi.pins.oled.image()
            return self.card
        if "hear" in question:
            return "yes" if {1000, 2000} <= set(self.notes) and not self.pi.pins.tone() else "no"
        (lit,) = [name for name in LIGHTS if self.pi.pins.light(name)]
        self.lit.append(lit)
        return "N" if lit in self.dark else "y"

    def print(self, text="", **options):
        print(text, **options)
        button = text.strip().removeprefix("Press ").rstrip(".")
        if button in BUTTONS and (really := self.leads.get(button, button)):
            for other in BUTTONS:  # a slow finger leaves one button only to go to the next
                self.pi.pins.release(other)
            self.pi.pins.press(really)


@pytest.fixture
def parent(pi, monkeypatch):
    parent = Parent(pi)
    pi.pins.on_change = parent.notice
    monkeypatch.setattr(builtins, "input", parent.input)
    monkeypatch.setattr(guided, "print", parent.print, raising=False)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda _: True, raising=False)
    return parent


def test_a_good_build_passes_and_is_left_dark(pi, parent):
    status, text = pi.doctor()
    assert status == 0, text
    card = Canvas("en")
    draw_test_card(card)
    assert parent.seen.tobytes() == card.image.tobytes()
    assert parent.lit == list(LIGHTS)
    assert all(f"ok    buttons   {button}\n" in text for button in BUTTONS)
    assert not pi.pins.oled.on
    assert not any(map(pi.pins.light, LIGHTS))


def test_json_asks_nothing(pi, parent):
    assert pi.faults() == []
    assert parent.seen is None


def test_swapped_buttons_get_the_lines_that_mend_them(pi, parent):
    parent.leads = {"roll": "left", "left": "roll"}
    status, text = pi.doctor()
    assert status == 1
    assert "you pressed roll, but left answered" in text
    lines = [line.split("[buttons]: ")[1] for line in text.splitlines() if "[buttons]" in line]
    pi.write("mine.toml", "\n".join(['base = "breadboard"', "[buttons]", *lines]))
    usual, mended = loading.load("breadboard").buttons, loading.load(str(pi.root / "mine.toml")).buttons
    assert mended == {**usual, "roll": usual["left"], "left": usual["roll"]}


@pytest.mark.parametrize(
    ("symptom", "fix"),
    [
        ({"card": "2"}, "rotate = 180"),
        ({"card": "3"}, 'controller = "sh1106"'),
        ({"dark": ["eye_right"]}, "long leg goes, by its resistor, to GPIO 25 (header pin 22)"),
        ({"dark": ["red", "green", "blue"]}, "common_anode = true"),
        ({"leads": {"up": None}}, "one leg goes to GPIO 17 (header pin 11)"),
    ],
)
def test_each_symptom_gets_its_fix(pi, parent, symptom, fix):
    vars(parent).update(symptom)
    status, text = pi.doctor()
    assert status == 1
    assert fix in text


def test_a_silent_buzzer(pi, parent):
    pi.pins.on_change = lambda: None
    assert "its lead to GPIO 13 (header pin 33)" in pi.doctor()[1]


def test_on_mock_pins_a_typed_name_is_the_press(pi, parent, monkeypatch):
    typed = iter(["7", "", "1", "undo", *[""] * 6])  # the Bonnet has no lights or buzzer to ask about
    monkeypatch.setattr(builtins, "input", lambda _: next(typed))
    status, text = pi.doctor("--mock", "--wiring", "bonnet")
    assert (status, text.count("FAULT")) == (1, 1)
    assert "you pressed roll, but undo answered" in text


def test_the_end_of_input_ends_the_test(pi, parent, monkeypatch):
    def no_more(_):
        raise EOFError

    monkeypatch.setattr(builtins, "input", no_more)
    assert "cut short" in pi.doctor()[1]
    assert not pi.pins.oled.on
