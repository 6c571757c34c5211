"""Hush 'N Rush's still pictures."""

from collections.abc import Sequence
from itertools import product

from companion.art.canvas import LIT, WIDTH, Canvas
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.die import draw_die
from companion.screens.parts import TRIO_X, arrow, draw_corner_face, draw_player, header, hop, in_front

COLUMN_OF = dict(zip(ANIMALS, TRIO_X.values(), strict=True))


def space_sprite(space: str, size: int) -> str:
    return f"bush_{space}{size}" if space in ANIMALS else f"{space}{size}"


def hides(animal: str, space: str) -> bool:
    return space in ("stump", animal)


def draw_outlook(canvas: Canvas, game: Hush, animal: str) -> None:
    """Over the animal's own button, where its move would lead: home, a hideaway, or the wolf."""
    x, to = COLUMN_OF[animal], game.reached(animal)
    canvas.sprite(f"{animal}24", x - 7, 27)
    canvas.sprite("leads_to", x + 11, 28)
    canvas.sprite(space_sprite(game.space(to), 24) if game.is_safe(animal, to) else "wolf24", x + 9, 1)


def move_speech(game: Hush, animal: str) -> str:
    return f"go.{animal}.{game.space(game.reached(animal))}"


def draw_move(canvas: Canvas, game: Hush, animal: str) -> None:
    """Who moves, the die, and where the animal goes, for a game at its choice. It leaves room for `ask`."""
    if game.bot:
        draw_player(canvas, game.colour, game.bot)
        draw_die(canvas, game.roll or 1, 47, 0, 19)
    else:
        draw_corner_face(canvas, game.colour)
        draw_die(canvas, game.roll or 1, 11, 22, 21)
    space = game.space(game.reached(animal))
    if hides(animal, space):  # it peeps out from behind
        arrow(canvas, 2, 25, 53)
        canvas.sprite(f"{animal}32", 68, 32)
        canvas.clear(36, 40, 22, 24)
        in_front(canvas, space_sprite(space, 32), 46, 32)
        for x, top in ((64, 20), (84, 22), (92, 44)):
            canvas.sprite("star8", x, top)
    elif space in ANIMALS:  # on top of another's bush, in full view
        arrow(canvas, 14, 54, 53)
        canvas.sprite(space_sprite(space, 32), 78, 32)
        in_front(canvas, f"{animal}32", 78, 4)
    else:
        arrow(canvas, 2, 25, 53)
        canvas.sprite(f"{animal}32", 45, 31)
        canvas.sprite(space_sprite(space, 32), 82, 32)


def _path_x(game: Hush, place: int) -> int:
    return round(6 + (WIDTH - 12) * place / game.home)


def _draw_path(canvas: Canvas, game: Hush) -> None:
    """From the start to home, in the last 12 rows."""
    canvas.sprite("start12", 6, 52)
    canvas.sprite("home12", WIDTH - 6, 52)
    for place, space in enumerate(game.path, 1):
        canvas.sprite(f"path_{space}", _path_x(game, place), 52)


def _draw_pin(canvas: Canvas, x: int, to: int) -> None:
    """From the foot of an animal to its space."""
    canvas.pen.line(((x, 42), (to, 47)), LIT)
    canvas.polygon(((to - 3, 47), (to + 2, 47), (to, 50), (to - 1, 50)))


def draw_places(canvas: Canvas, game: Hush, seat: int) -> None:
    """One player's animals over the whole path, moved apart where they would touch."""
    header(canvas, game.seats.colours[seat])
    _draw_path(canvas, game)
    animals, width = sorted(ANIMALS, key=lambda animal: game.position(animal, seat)), 26
    leftmost = width // 2
    for still_to_place, animal in zip((2, 1, 0), animals, strict=True):
        to = _path_x(game, game.position(animal, seat))
        x = min(max(to, leftmost), WIDTH - width // 2 - width * still_to_place)
        canvas.sprite(f"{animal}24", x, 17)
        _draw_pin(canvas, x, to)
        leftmost = x + width


def draw_on_path(canvas: Canvas, game: Hush, animal: str, place: int) -> None:
    """One animal over the whole path, with its space's picture and number."""
    _draw_path(canvas, game)
    to = _path_x(game, place)
    x = min(max(to, 36), WIDTH - 32)
    canvas.sprite(space_sprite(game.space(place), 24), x - 24, 17)
    in_front(canvas, f"{animal}24", x + 1, 17)
    if place % game.home:
        canvas.write_left(str(place), x + 15, 24)
    _draw_pin(canvas, x, to)


def draw_race(canvas: Canvas, game: Hush, wolf_to_go: float = 0, team_to_go: float = 0) -> None:
    """A team's game: two lanes that end at the house. Either runner may be part of a step behind."""
    start, finish = 12, 84
    lanes = (
        ("wolf24", 3, game.wolf_at - wolf_to_go, game.wolf_steps),
        ("rabbit24", 34, game.animals_home - team_to_go, game.team_goal),
    )
    for runner, top, done, steps in lanes:
        canvas.pen.line((0, top + 27, finish + 4, top + 27), LIT)
        for step in range(steps + 1):
            x = start + (finish - start) * step // steps
            canvas.pen.rectangle((x - 1, top + 25, x, top + 29), LIT)
        x = start + round((finish - start) * min(done / steps, 1))
        in_front(canvas, runner, x, top - hop(3 * (done % 1), 3), mirrored=runner == "wolf24")
        if x < finish - 28:
            arrow(canvas, x + 15, x + 27, top + 15)
    for row in range(16):  # a chequered line
        canvas.pen.rectangle((96 + 4 * (row % 2), 4 * row, 99 + 4 * (row % 2), 4 * row + 3), LIT)
    canvas.sprite("home24", 116, 28)


def draw_team(canvas: Canvas, colours: Sequence[str]) -> None:
    """Everybody's face under one crown, in the left 50 columns."""
    canvas.sprite("crown16", 25, 14)
    for row, top in ((colours[:2], 39), (colours[2:], 56)):
        canvas.row([f"shape_{colour}16" for colour in row], 25, top)


def seen_by_colour(game: Hush) -> dict[str, list[str]]:
    seen: dict[str, list[str]] = {}
    for seat, animal in game.seen:
        seen.setdefault(game.seats.colours[seat], []).append(animal)
    return seen


def seen_speech(colour: str, animals: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"seen.{colour}.{animal}" for animal in animals)


def draw_sent_back(canvas: Canvas, colour: str, animals: Sequence[str], lift: float = 0) -> None:
    """A player, and their animals running from the wolf to the start."""
    draw_player(canvas, colour)
    canvas.write_left(canvas.phrase(f"colour.{colour}"), 33, 0)
    canvas.sprite("start24", 9, 40)
    if len(animals) == 1:
        arrow(canvas, 41, 24, 50)
        canvas.sprite(f"{animals[0]}32", 59, 32 - lift, mirrored=True)
        canvas.sprite("wolf32", 94, 32)
        return
    arrow(canvas, 35, 21, 52)
    if len(animals) == len(ANIMALS):
        arrow(canvas, 48, 35, 30)
    for animal, (x, top) in zip(animals, ((50, 40), (76, 40), (62, 15)), strict=False):
        canvas.sprite(f"{animal}24", x, top - lift, mirrored=True)
    canvas.sprite("wolf32", 110, 35)


def draw_asleep(canvas: Canvas, game: Hush) -> None:
    """The wolf saw nobody. One of those who hid from him peeps out."""
    canvas.sprite("wolf_asleep", 32, 12)
    canvas.sprite("zzz16", 70, 2)
    for seat, animal in product(range(len(game.seats)), ANIMALS):
        if hides(animal, space := game.space(game.position(animal, seat))):
            canvas.sprite(f"{animal}24", 104, 40)
            in_front(canvas, space_sprite(space, 32), 79, 32)
            return
