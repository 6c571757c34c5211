"""Hush 'N Rush on paper: the guide, the forest path, the animals and the wolf."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import Any

from companion.art.canvas import Painter
from companion.games.hush import forest
from companion.games.hush.pictures import draw_move, space_sprite
from companion.games.hush.rules import ANIMALS, EYE, MOST_PLAYERS, OPEN, Hush, with_open_spaces
from companion.games.hush.screens import SCREENS
from companion.printing import guide, pieces
from companion.printing.guide import TRIO_BUTTONS, Step
from companion.printing.palette import PAPER
from companion.printing.sheet import Sheet
from companion.rules.game import COLOURS
from companion.screens import die
from companion.screens.base import Host

# A space is a lane across the path: a picture at each end, and room for three animals between them.
LANE, ACROSS = 61, 162
PICTURE, TRACK = 40, 84
WOLF_WIDTH, WOLF_SIDE, WOLF_BASE = 100, 84, 42
LANES_A_PAGE = 4
GAP = 3
FUR = "#dfe3ea"

Part = Sequence[tuple[str, int | None]]  # each space, and its number on the path if that never changes


def draw(sheet: Sheet, house_rules: Mapping[str, Any]) -> None:
    guide.draw(sheet, "hush.guide", guide_steps(house_rules))
    _draw_ends(sheet)
    places = house_rules["open_spaces"]
    parts: list[Part] = [[(space, None) for space in part] for part in house_rules["parts"]]
    # An open space after an odd number of hideaways lies in the middle of a part.
    if any((place - 1 - earlier) % 2 for earlier, place in enumerate(places)):
        _draw_parts(sheet, "hush.halves", [[space] for part in parts for space in part])
    else:
        _draw_parts(sheet, "hush.parts", parts)
    _draw_parts(sheet, "hush.open", [[(OPEN, place)] for place in places])
    if house_rules["path"]:
        path = [
            (space, place) for place, space in enumerate(with_open_spaces(house_rules["path"], places), 1)
        ]
        strips = [path[first : first + LANES_A_PAGE] for first in range(0, len(path), LANES_A_PAGE)]
        _draw_parts(sheet, "hush.usual", strips)
    _draw_animals(sheet)
    _draw_wolf(sheet)


def _draw_ends(sheet: Sheet) -> None:
    sheet.page("hush.ends", wide=True)
    for number, (end, sprite) in enumerate((("start", "start32"), ("home", "home48"))):
        with sheet.at(number * (2 * LANE + GAP), 1):
            with sheet.at(LANE, ACROSS / 2):
                forest.ground(sheet, 2 * LANE, ACROSS, TRACK)
            for side in (-1, 1):
                forest.oak(sheet, LANE + 45 * side, 36, 33)
                forest.pine(sheet, LANE + 31 * side, 46, 34)
                forest.toadstool(sheet, LANE + 50 * side, 45)
            sheet.sprite(sprite, LANE, 28, PICTURE)
            sheet.write(sheet.phrase(f"space.{end}"), LANE, 58, 2 * LANE - 10, 10, bold=True)
            for seat, column in product(range(MOST_PLAYERS), range(len(ANIMALS))):  # room for everyone
                left, top = 5 + (pieces.WIDTH + 2) * column, 65 + (pieces.BASE + 1) * seat
                sheet.box(left, top, pieces.WIDTH, pieces.BASE, fill=PAPER, radius=5)
            sheet.box(0, 0, 2 * LANE, ACROSS, "cut")


def _draw_parts(sheet: Sheet, title: str, parts: Sequence[Part]) -> None:
    left = float("inf")
    for part in parts:
        width = LANE * len(part)
        if left + width > sheet.width:
            sheet.page(title, wide=True)
            left = 0
        for lane, (space, place) in enumerate(part):
            with sheet.at(left + LANE * (lane + 0.5), 1 + ACROSS / 2):
                _draw_space(sheet, space, place)
        sheet.box(left, 1, width, ACROSS, "cut")
        left += width + GAP


def _draw_space(sheet: Sheet, space: str, place: int | None) -> None:
    """The same from both sides of the table, so that a part may lie either way round."""
    forest.ground(sheet, LANE, ACROSS, TRACK)
    sheet.box(3 - LANE / 2, -35, LANE - 6, 70, "faint", radius=20)
    for turned in (False, True):
        with sheet.at(0, 0, turned=turned):
            if space != OPEN:
                forest.pine(sheet, -21.5, 59, 25)
                forest.oak(sheet, 21.5, 58, 22)
            sheet.sprite(space_sprite(space, 32), 0, ACROSS / 2 - 3 - PICTURE / 2, PICTURE)
            forest.toadstool(sheet, 25, 77)
            forest.flower(sheet, -25, 71)
    if place:
        sheet.write(str(place), 0, 0, LANE, 14, bold=True)


def _draw_animals(sheet: Sheet) -> None:
    for seat, colour in enumerate(COLOURS[:MOST_PLAYERS]):
        if seat % 2 == 0:
            sheet.page("hush.animals")
        for column, animal in enumerate(ANIMALS):
            with sheet.at(27 + 50 * column, 2 + (pieces.LENGTH + 5) * (seat % 2)):
                pieces.stand_up(sheet, f"{animal}32", colour)


def _draw_wolf(sheet: Sheet) -> None:
    """A tent with the wolf asleep on one side and awake on the other, and two of trees."""
    sheet.page("hush.stand_ups")
    with _tent(sheet, 2, 2, WOLF_WIDTH, WOLF_SIDE, WOLF_BASE):
        for turned, mood in ((True, "asleep"), (False, "left")):
            with sheet.at(0, 0, turned=turned):
                sheet.box(-WOLF_WIDTH / 2, WOLF_SIDE - 22, WOLF_WIDTH, 22, fill=forest.MOSS)
                for side in (-1, 1):
                    forest.pine(sheet, 38 * side, WOLF_SIDE - 3, 32)
                sheet.box(-21, 48, 42, 32, "faint", FUR, radius=13)
                sheet.circle(0, 68, 20, None, PAPER)
                for side in (-1, 1):
                    sheet.box(14 * side - 8, 74, 16, 8, "faint", FUR, radius=4)
                sheet.sprite(f"wolf_{mood}", 0, 33, 78, FUR)
    for number in range(2):
        with _tent(sheet, WOLF_WIDTH + 10, 2 + 114 * number, 72, pieces.SIDE, pieces.BASE):
            for turned in (True, False):
                with sheet.at(0, 0, turned=turned):
                    sheet.box(-36, pieces.SIDE - 10, 72, 10, fill=forest.MOSS)
                    for place, tree in enumerate((forest.pine, forest.oak, forest.pine)):
                        tree(sheet, 23 * (place - 1), pieces.SIDE - 3, 32)
                    forest.toadstool(sheet, 10, pieces.SIDE - 2)


@contextmanager
def _tent(sheet: Sheet, left: float, top: float, width: float, side: float, base: float) -> Iterator[None]:
    """A strip folded like an animal's. Draw its sides from the middle of the ridge."""
    ridge = top + pieces.TAB + side
    pieces.glue_tab(sheet, left, top, width, pieces.TAB)
    with sheet.at(left + width / 2, ridge):
        yield
        sheet.write(sheet.phrase("base"), 0, side + base / 2, width, 3)
    for y in (ridge - side, ridge, ridge + side):
        sheet.line(left, y, left + width, y, "fold")
    sheet.box(left, top, width, pieces.TAB + 2 * side + base, "cut")


def _screen(game: Hush) -> Painter:
    return SCREENS[game.phase](Host({"hints": True, "marks": False}), game).draw


def guide_steps(house_rules: Mapping[str, Any]) -> list[Step]:
    hideaways = house_rules["path"] or [space for part in house_rules["parts"] for space in part]
    path = with_open_spaces(hideaways, house_rules["open_spaces"])
    game = Hush.start({"colours": COLOURS[:2], "die": house_rules["die"], "path": path}, Random(0))
    numbers = sorted(face for face in game.die if isinstance(face, int))
    pips = numbers[len(numbers) // 2]
    rolled = replace(game, positions=((0, 1, 2), (0, 0, 0))).apply(f"roll {pips}")
    landed = die.rolling(game.die, pips, game.colour)[-1]
    seen = replace(game, phase="wolf", roll=EYE, seen=((0, "rabbit"), (0, "snake")))
    steps = [
        Step("hush.roll", _screen(game), ("shape_red32", "button_roll32")),
        Step("hush.die", lambda canvas: landed.draw(canvas, 0), ("hedgehog32", "rabbit32", "snake32")),
        Step("hush.choose", _screen(rolled), TRIO_BUTTONS),
        Step(
            "hush.move",
            partial(draw_move, game=rolled, animal="rabbit"),
            ("rabbit32", "arrow_right16", "stump32", "bush_rabbit32"),
        ),
        Step("hush.wolf", _screen(seen), ("start32", "arrow_left16", "snake32", "wolf32", "button_ok32")),
        Step(
            "hush.over",
            _screen(replace(game, phase="over", winner=0)),
            ("hedgehog32", "rabbit32", "snake32", "arrow_right16", "home32", "crown32"),
        ),
    ]
    return [step for step in steps if step.phrase != "hush.wolf" or EYE in game.die]
