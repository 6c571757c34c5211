"""The screens at which Hush 'N Rush waits, one for each phase."""

from functools import partial

from companion.art.canvas import Canvas
from companion.games.hush import lines, mistake, pictures, robot
from companion.games.hush.rules import ANIMALS, Hush
from companion.locales import Instruction, Speech
from companion.screens.base import TRIO, Effect, Host, Keys
from companion.screens.die import draw_die
from companion.screens.helping import MARKS
from companion.screens.pages import Page
from companion.screens.parts import (
    ask,
    draw_afterwards,
    draw_corner_face,
    draw_over,
    draw_thrower,
    header,
    in_front,
    offer,
    over_speech,
    turn_speech,
)
from companion.screens.play import PlayScreen
from companion.screens.requests import Play, Say, Think

BUTTON_OF = dict(zip(ANIMALS, TRIO, strict=True))
DIE_SIZE = 27
OWNER_SECONDS = 2.5  # for each player in the verdict
OWNER_CHANGES = 240  # and then it stands still, so that the box can sleep


def places_pages(game: Hush) -> list[Page]:
    colours = enumerate(game.seats.colours)
    return [Page(partial(pictures.draw_places, game=game, seat=seat), colour) for seat, colour in colours]


class HushScreen(PlayScreen[Hush]):
    def pages(self) -> list[Page]:
        race = [Page(partial(pictures.draw_race, game=self.game))] if self.game.together else []
        return [*self._last_event(), *race, *places_pages(self.game)]

    def _last_event(self) -> list[Page]:
        for before, action, after in self.recent():
            if after.phase == "wolf":
                return _verdict_pages(after)
            if action.verb == "move":
                animal = action.what
                paint = partial(pictures.draw_move, game=before, animal=animal)
                return [Page(paint, before.colour, (pictures.move_speech(before, animal),))]
        return []


def _verdict_pages(game: Hush) -> list[Page]:
    pages = [
        Page(
            partial(pictures.draw_sent_back, colour=colour, animals=animals),
            colour,
            pictures.seen_speech(colour, animals),
        )
        for colour, animals in pictures.seen_by_colour(game).items()
    ]
    return pages or [Page(partial(pictures.draw_asleep, game=game), game.colour)]


class Roll(HushScreen):
    wants = ("roll",)

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self.speech = turn_speech(game)

    def draw(self, canvas: Canvas) -> None:
        draw_thrower(canvas, self.game, ["fast12"] if self.game.fast else [])
        canvas.sprite("throw", 67, 16)


class Choose(HushScreen):
    buttons_below = True

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self.choices = game.movable()
        self.wants = tuple(BUTTON_OF[animal] for animal in self.choices)
        self._hints = host.preferences["hints"]
        self._marks = self.help == MARKS or host.preferences["marks"]
        self.speech = self.reminder = () if game.bot else (Instruction("choose"),)
        if self._hints and not game.bot:  # it is worth knowing only to somebody who hesitates
            self.reminder += ("hint.offer",)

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
        draw_corner_face(canvas, self.player)
        if self._marks:  # where the moves lead takes most of the die's room
            draw_die(canvas, self.game.roll or 1, 51, 0, 15)
        else:
            x = 84 if self.cursor == "hedgehog" else 36  # over no animal, and clear of a hint's picture
            draw_die(canvas, self.game.roll or 1, x, 0, DIE_SIZE)
            if self._hints and not self.cursor:
                canvas.row(("bulb12", "button_up9"), 117, 6, gap=0)
        for animal in ANIMALS:
            if self.game.position(animal) != self.game.home:
                self._draw_choice(canvas, animal)

    def _draw_choice(self, canvas: Canvas, animal: str) -> None:
        game, x = self.game, pictures.COLUMN_OF[animal]
        if animal not in self.choices:
            canvas.sprite(f"{animal}24", x, 28)
            canvas.sprite("cross12", x, 52)
            return
        if animal == self.cursor or self._marks:
            pictures.draw_outlook(canvas, game, animal)
        else:
            canvas.sprite(f"{animal}24", x, 28)
        offer(canvas, BUTTON_OF[animal])
        if animal == self.cursor:
            in_front(canvas, "hand_left16", x + 15, 48)


class Wolf(HushScreen):
    """The verdict shows one owner at a time, round and round, until one press ends it."""

    patience, repeats = 15.0, ("up",)

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        self._owners, self._ticks = _verdict_pages(game), 0
        self._page, self.lamp = self._owners[0], self._owners[0].player
        self._meant = self._page.player
        self.interval = OWNER_SECONDS if len(self._owners) > 1 else None
        if game.seen:
            # While pieces must be moved, the next child's eager `roll` must not wipe the verdict away.
            self.wants, self.lingers, self.eyes = ("ok",), True, True
            self.speech = (Instruction("wolf.back_to_start"),)
            seen = (phrase for page in self._owners for phrase in page.speech)
            self.reminder = (*seen, *self.speech, "mistake.offer")
        else:
            self.wants, self.speech = ("ok", "roll"), (Instruction("press_ok"),)

    def moves(self) -> Keys:
        return {**super().moves(), "up": self._hold_on}

    def _hold_on(self) -> None:
        """The owner who was showing as `up` went down is the one that is meant."""
        self._meant = self._page.player

    def long_keys(self) -> Keys:
        return {"up": lambda: mistake.put_right(self.host, self.game, self._meant)}

    def tick(self, seconds: float) -> None:
        self._page = self._owners[self._ticks % len(self._owners)]  # the first tick comes at once
        self.lamp, self._ticks = self._page.player, self._ticks + 1
        self.interval = OWNER_SECONDS if self._ticks < OWNER_CHANGES else None

    def draw(self, canvas: Canvas) -> None:
        self._page.paint(canvas)
        ask(canvas, self.prompted()[0])


class Stuck(HushScreen):
    wants = ("ok", "roll")
    speech = ("stuck", Instruction("press_ok"))

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self.player)
        draw_die(canvas, self.game.roll or 1, 10, 22, 15)
        canvas.row(("cross16", "home32"), 58, 33, gap=6)
        canvas.text("too_far", 52, 49)
        ask(canvas, self.prompted()[0])


class Bot(HushScreen):
    wants = ("ok",)
    speech: Speech = (Instruction("move_for_bot"),)
    must_be_seen = lingers = True

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        assert game.moved
        self._move = game.before_the_move(), game.moved[0]
        self.reminder = (pictures.move_speech(*self._move), *self.speech)

    def draw(self, canvas: Canvas) -> None:
        pictures.draw_move(canvas, *self._move)
        ask(canvas, self.prompted()[0])


class Over(HushScreen):
    wants = ("roll",)
    reminder = (Instruction("again"),)

    def __init__(self, host: Host, game: Hush) -> None:
        super().__init__(host, game)
        take, news = host.match.number if host.match else 0, f"wins.{game.colour}"
        if game.ends_for_all:
            self.player, self.eyes = None, game.wolf_won
            news = "team.wins" if game.together else "home.everyone"
        if game.wolf_won:
            self.speech = over_speech(lines.line("wins", take))
        else:
            self.speech = over_speech(news, lines.line("beaten", take))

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
