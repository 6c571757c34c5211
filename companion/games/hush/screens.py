"""The screens at which Hush 'N Rush waits, one for each phase."""

from functools import partial
from itertools import islice

from companion.art.canvas import MIDDLE, Canvas
from companion.games.hush import pictures, robot
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.base import TRIO, Effect, Host, Keys
from companion.screens.die import draw_die
from companion.screens.helping import MARKS
from companion.screens.pages import Page
from companion.screens.parts import (
    ask,
    draw_afterwards,
    draw_corner_face,
    draw_marks,
    draw_next,
    draw_over,
    draw_turn,
    header,
    in_front,
    offer,
    turn_speech,
)
from companion.screens.play import PlayScreen
from companion.screens.requests import Play, Say, Think

BUTTON_OF = dict(zip(ANIMALS, TRIO, strict=True))
OWNER_SECONDS = 2.5  # for each player in the verdict
OWNER_CHANGES = 240  # and then it stands still, so that the box can sleep


def places_pages(game: Hush) -> list[Page]:
    colours = enumerate(game.seats.colours)
    return [Page(partial(pictures.draw_places, game=game, seat=seat), colour) for seat, colour in colours]


class HushScreen(PlayScreen[Hush]):
    def pages(self) -> list[Page]:
        race = [Page(partial(pictures.draw_race, game=self.game, x=MIDDLE))] if self.game.together else []
        return [*self._last_event(), *race, *places_pages(self.game)]

    def _last_event(self) -> list[Page]:
        for before, action, after in self.recent():
            if after.phase == "wolf":
                return _verdict_pages(after)
            if action.verb == "move":
                animal = action.what
                paint = partial(pictures.draw_move, game=before, animal=animal)
                return [Page(paint, before.colour, (f"go.{animal}.{before.space(before.reached(animal))}",))]
        return []

    def last_move(self) -> tuple[Hush, str] | None:
        """The game at its choice and the animal chosen, unless there has been a roll since."""
        for before, action, _ in islice(self.recent(), 2):  # a robot's move is dismissed as well
            if action.verb == "move":
                return before, action.what
        return None


def _verdict_pages(game: Hush) -> list[Page]:
    pages = [
        Page(
            partial(pictures.draw_sent_back, colour=colour, animals=animals),
            colour,
            pictures.seen_speech(colour, animals),
        )
        for colour, animals in pictures.seen_by_colour(game).items()
    ]
    speech = ("wolf.nobody",) if game.path_is_empty else ("wolf.dozes",)
    return pages or [Page(partial(pictures.draw_asleep, game=game), game.colour, speech)]


class Roll(HushScreen):
    wants = ("roll",)

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self.speech = turn_speech(game)
        self._last = self.last_move()

    def draw(self, canvas: Canvas) -> None:
        game, marks = self.game, ["fast12"] if self.game.fast else []
        if self._last:
            pictures.draw_move(canvas, *self._last)
            draw_next(canvas, game)
            if game.fast:
                canvas.sprite("fast12", 76, 0)
        elif game.bot and not game.together:
            pictures.draw_robots_turn(canvas, game)
            ask(canvas, "roll")
            draw_marks(canvas, game, marks)
        else:
            header(canvas, self.player)
            race = partial(pictures.draw_race, game=game) if game.together else None
            draw_turn(canvas, game, race, marks)


class Choose(HushScreen):
    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self.choices = game.movable()
        self.wants = tuple(BUTTON_OF[animal] for animal in self.choices)
        self._hints = host.preferences["hints"]
        self._marks = self.help == MARKS or host.preferences["marks"]
        first_round = host.match and host.match.rolls <= len(game.seats)
        self.speech = ("choose", "hint.offer") if self._hints and first_round else ("choose",)
        if game.bot:
            self.speech = ()

    def moves(self) -> Keys:
        keys: dict[str, Effect] = {BUTTON_OF[animal]: Play(f"move {animal}") for animal in self.choices}
        return {**keys, "up": self._toggle_hint} if self._hints else keys

    def _toggle_hint(self) -> Effect:
        if not self.cursor:
            return Think(partial(robot.best_animal, self.game), self._point_to)
        self.cursor = None
        return None

    def _point_to(self, animal: str) -> Effect:
        self.cursor = animal
        space = self.game.space(self.game.reached(animal))
        reason = {"home": "home", "stump": "stump", animal: "bush"}.get(space, "onward")
        return Say((f"hint.{animal}", f"why.{reason}"))

    def draw(self, canvas: Canvas) -> None:
        if self.cursor or self._marks:  # where the moves lead takes the heading's room
            draw_corner_face(canvas, self.player)
        else:
            header(canvas, self.player)
            if self._hints:
                canvas.row(("bulb12", "button_up13"), 115, 7, gap=0)
        if not self._marks:
            draw_die(canvas, self.game.roll or 1, 93, 0, 15)
        for animal in ANIMALS:
            self._draw_choice(canvas, animal)

    def _draw_choice(self, canvas: Canvas, animal: str) -> None:
        game, x = self.game, pictures.COLUMN_OF[animal]
        if game.position(animal) == game.home:
            canvas.sprite("home24", x, 26)
            return
        if animal not in self.choices:
            canvas.sprite(f"{animal}32", x, 18)
            canvas.sprite("cross12", x, 52)
            return
        if animal == self.cursor or self._marks:
            pictures.draw_outlook(canvas, game, animal)
        elif self.cursor:
            canvas.sprite(f"{animal}24", x, 26)
        else:
            canvas.sprite(f"{animal}32", x, 18)
        offer(canvas, BUTTON_OF[animal])
        if animal == self.cursor:
            in_front(canvas, "hand_left16", x + 15, 48)


class Wolf(HushScreen):
    """The verdict shows one owner at a time, round and round, until one press ends it."""

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self._owners, self._ticks = _verdict_pages(game), 0
        self._page, self.lamp = self._owners[0], self._owners[0].player
        self.interval = OWNER_SECONDS if len(self._owners) > 1 else None
        if game.seen:
            # While pieces must be moved, the next child's eager `roll` must not wipe the verdict away.
            self.wants, self.lingers, self.eyes = ("ok",), True, True
            closer = ("wolf.closer",) if game.together else ()
            self.speech = (*closer, "wolf.back_to_start")
        else:
            self.wants, self.speech = ("ok", "roll"), self._page.speech

    def tick(self, seconds: float) -> None:
        self._page = self._owners[self._ticks % len(self._owners)]  # the first tick comes at once
        self.lamp, self._ticks = self._page.player, self._ticks + 1
        self.interval = OWNER_SECONDS if self._ticks < OWNER_CHANGES else None

    def draw(self, canvas: Canvas) -> None:
        self._page.paint(canvas)
        ask(canvas, self.prompted()[0])


class Stuck(HushScreen):
    wants = ("ok", "roll")
    speech = ("stuck",)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self.player)
        draw_die(canvas, self.game.roll or 1, 10, 22, 15)
        canvas.row(("cross16", "home32"), 58, 33, gap=6)
        canvas.text("too_far", 52, 49)
        ask(canvas, self.prompted()[0])


class Bot(HushScreen):
    wants = ("ok",)
    speech = ("move_for_bot",)
    must_be_seen = lingers = True

    def draw(self, canvas: Canvas) -> None:
        assert self.game.moved
        pictures.draw_robots_move(canvas, self.game.before_the_move(), self.game.moved[0])
        ask(canvas, self.prompted()[0])


class Over(HushScreen):
    wants = ("roll",)

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self.speech = (f"wins.{game.colour}", "again")
        if game.ends_for_all:
            self.player, self.eyes = None, game.wolf_won
            news = "wolf.wins" if game.wolf_won else "team.wins" if game.together else "home.everyone"
            self.speech = (news, "again")

    def draw(self, canvas: Canvas) -> None:
        if self.player:
            draw_over(canvas, self.player, self.host.wins.get(self.player, 0))
            return
        canvas.write_left(canvas.phrase("wolf_won" if self.game.wolf_won else "all_won"), 0, 0)
        if self.game.wolf_won:
            canvas.sprite("crown16", 30, 16)
            canvas.sprite("wolf32", 25, 32)
        else:
            pictures.draw_team(canvas, self.game.seats.colours)
        draw_afterwards(canvas)


SCREENS: dict[str, type[HushScreen]] = {
    "roll": Roll,
    "choose": Choose,
    "wolf": Wolf,
    "stuck": Stuck,
    "bot": Bot,
    "over": Over,
}
