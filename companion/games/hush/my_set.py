"""The die and the parts of the path, entered from the buttons with the real ones in hand."""

from collections.abc import Sequence
from functools import partial

from companion.art.canvas import DARK, LIT, MIDDLE, WIDTH, Canvas
from companion.games.hush.pictures import space_sprite
from companion.games.hush.rules import EYE, HIDEAWAYS, MOST_PIPS, OPEN, Face
from companion.screens.asking import Item, Pick, tell
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Ask, Dialogue
from companion.screens.die import draw_die
from companion.screens.requests import Close, Prefer
from companion.screens.tally import Tally

MOST_FACES = 12
FACES_A_ROW = 6


def items(host: Host) -> list[Item[Effect]]:
    house_rules = host.house_rules["hush"]
    parts = tuple(space_sprite(space, 32) for space in house_rules["parts"][0])
    return [
        Item(Ask(_enter_die), "set.die", partial(draw_faces, die=house_rules["die"])),
        Item(Ask(_enter_parts), "set.parts", parts),
    ]


def draw_faces(canvas: Canvas, die: Sequence[Face]) -> None:
    rows = [die[first : first + FACES_A_ROW] for first in range(0, min(len(die), MOST_FACES), FACES_A_ROW)]
    for number, row in enumerate(rows):
        top = 33 - 8 * len(rows) + 16 * number
        for column, face in enumerate(row):
            x = WIDTH // 2 + 18 * column - 9 * (len(row) - 1)
            if isinstance(face, int):
                draw_die(canvas, face, x, top, 15)
            else:
                canvas.pen.rounded_rectangle((x - 7, top, x + 7, top + 14), 2, fill=LIT)
                canvas.sprite("eye12", x, top + 1, ink=DARK)


def check_die_first(host: Host) -> Dialogue[None]:
    """Shows the die that the box assumes, and lets it be changed."""
    die: Sequence[Face] = host.house_rules["hush"]["die"]
    answers = [Item(False, "die.same", partial(draw_faces, die=die)), Item(True, "die.other", ("my_set32",))]
    if (yield Pick(host, "setup.die", answers)):
        yield Prefer("hush.die", (yield from _ask_die(host)))


def _ask_die(host: Host) -> Dialogue[list[Face]]:
    def draw_pips(canvas: Canvas, pips: int) -> None:
        draw_die(canvas, pips, MIDDLE, 24, 15)

    faces: list[Item[Face]] = [
        Item(pips, "verbatim", partial(draw_pips, pips=pips), {"text": pips}, name=str(pips))
        for pips in range(1, MOST_PIPS + 1)
    ]
    faces.append(Item(EYE, "die.eye", ("eye32",)))
    die: list[Face] = host.house_rules["hush"]["die"]
    while True:
        die = list((yield Tally(host, host.screen_name("sides"), faces, die, MOST_FACES)))
        if die and 2 * die.count(EYE) <= len(die):
            return die
        cause = "die.no_number" if set(die) <= {EYE} else "die.too_many_eyes"
        yield tell(host, host.screen_name("bad_die"), cause)


def _enter_die(host: Host) -> Dialogue[Effect]:
    return Close(), Prefer("hush.die", (yield from _ask_die(host)))


def _enter_parts(host: Host) -> Dialogue[Effect]:
    """Any spaces make a path that can be played, so nothing is refused."""
    spaces = (*HIDEAWAYS, OPEN)
    parts: list[list[str]] = []
    for number, old in enumerate(host.house_rules["hush"]["parts"], 1):
        part: list[str] = []
        for side, space in enumerate(old, 1):
            so_far = tuple(space_sprite(first, 24) for first in part)
            choices = [Item(one, f"space.{one}", (*so_far, space_sprite(one, 32))) for one in spaces]
            part.append(
                (yield Pick(host, "menu.part", choices, spaces.index(space), number=number, side=side))
            )
        parts.append(part)
    return Close(), Prefer("hush.parts", parts)
