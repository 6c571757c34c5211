"""What is laid over any screen for a moment."""

from collections.abc import Mapping

from companion.art.canvas import HEIGHT, LIT, MIDDLE, WIDTH, Canvas
from companion.screens.base import TRIO, Screen
from companion.screens.parts import TRIO_X, frame, in_front


def draw_pointer(canvas: Canvas, screen: Screen, places: Mapping[str, str]) -> None:
    """Each button's face, with a hand that points to where this build has it.

    It stands where the screen shows that button already, so that the picture stays in view.
    """
    buttons = screen.prompted()
    below = screen.buttons_below and set(buttons) <= set(TRIO)
    for button in buttons if below else buttons[:1]:
        face, hand = f"button_{button}16", f"hand_{places.get(button, 'down')}16"
        if below:
            in_front(canvas, face, TRIO_X[button] - 3, HEIGHT - 16)
            in_front(canvas, hand, TRIO_X[button] + 13, HEIGHT - 16)
        else:
            canvas.clear(WIDTH - 33, 0, 33, 41)
            frame(canvas, WIDTH - 32, 0, 32, 40)
            canvas.sprite(face, WIDTH - 16, 3)
            canvas.sprite(hand, WIDTH - 16, 21)


def draw_stuck(canvas: Canvas, button: str) -> None:
    canvas.clear(0, HEIGHT - 18, WIDTH, 18)
    canvas.sprite(f"button_{button}16", 8, HEIGHT - 16)
    canvas.text("stuck", MIDDLE + 8, HEIGHT - 16)


def draw_waiting(canvas: Canvas) -> None:
    """The press was heard: three dots, in place of the button in the corner."""
    canvas.clear(WIDTH - 33, 0, 33, 16)
    canvas.pen.rounded_rectangle((WIDTH - 32, 0, WIDTH - 1, 15), 3, fill=LIT)
    for left in (26, 18, 10):
        canvas.clear(WIDTH - left, 6, 4, 4)


def draw_unsaved(canvas: Canvas) -> None:
    canvas.clear(WIDTH - 9, HEIGHT - 9, 9, 9)
    canvas.sprite("unsaved8", WIDTH - 4, HEIGHT - 8)


def draw_undo_held(canvas: Canvas, share: float = 0) -> None:
    """`undo` acts only when it is let go, but is seen to be heard at once. A bar fills toward the menu."""
    width = 76 if share else 22
    left = WIDTH - width
    canvas.clear(left - 1, 0, width + 1, 23)
    frame(canvas, left, 0, width, 22)
    canvas.sprite("button_undo16", WIDTH - 11, 3)
    if share:
        canvas.sprite("menu16", left + 11, 3)
        start, end = WIDTH - 22, left + 21
        canvas.pen.rectangle((end, 7, start, 14), outline=LIT)
        canvas.pen.rectangle((start - round((start - end) * min(share, 1)), 7, start, 14), fill=LIT)
