"""Hush 'N Rush's still pictures."""

from collections.abc import Sequence
from itertools import product

from companion.art.canvas import LIT, Canvas
from companion.games.hush.rules import ANIMALS, TEAM_GOAL, Hush
from companion.screens.die import draw_die
from companion.screens.parts import ASIDE, TRIO_X, arrow, draw_player, header, in_front

COLUMN_OF = dict(zip(ANIMALS, TRIO_X.values(), strict=True))


def space_sprite(space: str, size: int) -> str:
    return f"bush_{space}{size}" if space in ANIMALS else f"{space}{size}"


def hides(animal: str, space: str) -> bool:
    return space in ("stump", animal)


def draw_at(canvas: Canvas, animal: str, space: str, x: int, bottom: int) -> None:
    """The animal peeping out of a hideaway that fits it, or else standing before the space; 42 by 35."""
    if hides(animal, space):
        canvas.sprite(f"{animal}24", x + 4, bottom - (38 if animal == "hedgehog" else 35))  # it is low
        canvas.clear(x - 9, bottom - 17, 26, 17)
        in_front(canvas, space_sprite(space, 24), x - 3, bottom - 24)
    else:
        canvas.sprite(space_sprite(space, 24), x + 9, bottom - 34)
        in_front(canvas, f"{animal}24", x - 9, bottom - 24)


def draw_outlook(canvas: Canvas, game: Hush, animal: str) -> None:
    """Over the animal's own button, where its move would lead: home, a hideaway, or the wolf."""
    x, to = COLUMN_OF[animal], game.reached(animal)
    canvas.sprite(f"{animal}24", x - 7, 27)
    canvas.sprite("leads_to", x + 11, 28)
    canvas.sprite(space_sprite(game.space(to), 24) if game.is_safe(animal, to) else "wolf24", x + 9, 1)


def draw_move(canvas: Canvas, game: Hush, animal: str) -> None:
    """Who moves, the die, the animal and where it goes, for a game at its choice; 84 columns wide."""
    draw_player(canvas, game.colour, game.bot)
    draw_die(canvas, game.roll or 1, 50, 4, 22)
    canvas.sprite(f"{animal}24", 14, 40)
    arrow(canvas, 30, 46, 52)
    canvas.sprite(space_sprite(game.space(game.reached(animal)), 32), 66, 32)


def draw_robots_turn(canvas: Canvas, game: Hush) -> None:
    """The robot throws the die."""
    draw_player(canvas, game.colour, game.bot, top=16)
    canvas.write_left(canvas.phrase(f"colour.{game.colour}"), 0, 0)
    canvas.sprite("throw", 67, 16)


def draw_robots_move(canvas: Canvas, game: Hush, animal: str) -> None:
    """Somebody's hand has to push the robot's piece along."""
    draw_player(canvas, game.colour, game.bot)
    draw_die(canvas, game.roll or 1, 52, 4, 22)
    canvas.sprite("open_hand", 13, 40)
    canvas.sprite(f"{animal}24", 39, 40)
    arrow(canvas, 53, 69, 52)
    canvas.sprite(space_sprite(game.space(game.reached(animal)), 32), 88, 32)


def draw_places(canvas: Canvas, game: Hush, seat: int) -> None:
    """Where one player's animals are, each over the number of its space."""
    header(canvas, game.seats.colours[seat])
    for animal, x in COLUMN_OF.items():
        place = game.position(animal, seat)
        draw_at(canvas, animal, game.space(place), x, 51)
        if place % game.home:
            canvas.write(str(place), x, 51)


def draw_race(canvas: Canvas, game: Hush, x: int = ASIDE // 2) -> None:
    """A team's game: the wolf on his way to the house, over a house for each animal that is needed."""
    first, last = x - 34, x + 14
    nose = first + round((last - first) * min(game.wolf_at / game.wolf_steps, 1))
    canvas.pen.point([(dot, 41) for dot in range(nose + 12, last + 10, 3)], LIT)
    canvas.sprite("home24", x + 32, 19)
    in_front(canvas, "wolf24", nose, 19, mirrored=True)
    for number in range(game.team_goal):
        house = "home12" if number < game.animals_home else "empty_home12"
        canvas.sprite(house, x - 36 + 14.5 * (number + (TEAM_GOAL - game.team_goal) / 2), 50)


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
