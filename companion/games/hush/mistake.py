"""At the wolf's verdict, a grown-up says where an animal really is, and he looks again."""

from functools import partial

from companion.art.canvas import Canvas
from companion.games.hush import lines, pictures, scenes
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.asking import Choosing, confirming_fix
from companion.screens.base import TRIO, Effect, Host, Keys
from companion.screens.dialogue import Answer, Ask, Dialogue
from companion.screens.parts import ask_small, draw_corner_face, header, offer
from companion.screens.requests import Perform, Say

# With this jump, any of the usual ten places is within two presses of any other.
STEPS = {"left": -1, "right": 1, "down": -4, "up": 4}


class Which(Choosing):
    """One player's animals, each over its button. `up` and `down` bring another player's."""

    buttons_below, wants, repeats = True, TRIO, ("up", "down")

    def __init__(self, host: Host, game: Hush, seat: int) -> None:
        super().__init__(host, "menu.which")
        self.game = game
        self.choices = tuple(f"{colour}_{animal}" for colour in game.seats.colours for animal in ANIMALS)
        self.point_at(seat * len(ANIMALS))

    def point_at(self, at: int) -> Effect:
        self.seat = at // len(ANIMALS)
        self.player = self.game.seats.colours[self.seat]
        return super().point_at(at)

    def neighbour(self, at: int, arrow: str) -> int | None:
        step = {"up": -len(ANIMALS), "down": len(ANIMALS)}.get(arrow)
        return (at + step) % len(self.choices) if step else None

    def keys(self) -> Keys:
        return {**super().keys(), **{button: partial(self._pick, n) for n, button in enumerate(TRIO)}}

    def _pick(self, number: int) -> Effect:
        self.point_at(self.seat * len(ANIMALS) + number)
        return self.answer()

    def result(self) -> tuple[int, str]:
        return self.seat, ANIMALS[self.at % len(ANIMALS)]

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self.player)
        canvas.row(("button_up9", "button_down9"), 117, 7)
        for button, (animal, x) in zip(TRIO, pictures.COLUMN_OF.items(), strict=True):
            canvas.sprite(f"{animal}32", x, 18)
            offer(canvas, button)


class Where(Choosing):
    """The animal on the whole path, beginning where the box believed it to be."""

    def __init__(self, host: Host, game: Hush, seat: int, animal: str) -> None:
        super().__init__(host, "menu.where")
        self.game, self.animal, self.player = game, animal, game.seats.colours[seat]
        self.choices = tuple(map(str, range(game.home + 1)))
        self.point_at(game.position(animal, seat))

    def neighbour(self, at: int, arrow: str) -> int:
        return (at + STEPS[arrow]) % len(self.choices)

    def result(self) -> int:
        return self.at

    def draw(self, canvas: Canvas) -> None:
        draw_corner_face(canvas, self.player)
        canvas.write_left(canvas.phrase("mistake.where"), 19, 0)
        ask_small(canvas, "ok")
        pictures.draw_on_path(canvas, self.game, self.animal, self.at)


def put_right(host: Host, game: Hush, colour: str | None) -> Ask:
    """If he accused just one animal, that is taken to be the one; `undo` then offers the others."""
    seat = game.seats.colours.index(colour) if colour else game.turn
    answers: tuple[Answer, ...] = ()
    if len(game.seen) == 1:
        which = Which(host, game, seat)
        which.point_at(which.choices.index(f"{colour}_{game.seen[0][1]}"))
        answers = (Answer(which.name, which.showing()),)
    return Ask(partial(_ask, game, seat), answers=answers)


def _ask(game: Hush, first: int, host: Host) -> Dialogue[Effect]:
    seat, animal = yield Which(host, game, first)
    place = yield Where(host, game.before_the_wolf(), seat, animal)
    fix = f"fix stood {seat} {animal} {place}"
    play = yield from confirming_fix(host, game, fix)
    assert host.match
    fixed = host.match.after(fix)
    assert isinstance(fixed.game, Hush)
    if fixed.game.winner is not None:
        return play
    visit = lines.visit(fixed)
    return play, Say((lines.line("sorry", visit.take),)), Perform(scenes.verdict(fixed.game, visit))
