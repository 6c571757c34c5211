"""The game that the first release's manual gave as its example. It must run unchanged for ever."""

# ruff: noqa: E402

from dataclasses import dataclass, replace

from companion.games.base import Game, Seats, with_item


@dataclass(frozen=True, kw_only=True)
class Race(Game):
    name = "race"
    opening = "roll"
    faces = ("roll 1", "roll 2", "roll 3")
    awaits_chance = True

    places: tuple[int, ...]

    @classmethod
    def start(cls, setup, deal):
        seats = Seats.of(setup, most=4)
        return cls(phase="roll", seats=seats, places=(0,) * len(seats))

    def public(self):
        return {**self._public_seats(), "places": list(self.places)}

    def _play(self, verb, what):
        place = self.places[self.turn] + int(what)
        game = replace(self, places=with_item(self.places, self.turn, place))
        if place >= 10:
            return replace(game, phase="over", winner=self.turn)
        return replace(game, turn=self.seats.after(self.turn))


from companion.screens import die, parts, seats
from companion.screens.kit import Kit
from companion.screens.play import PlayScreen


class RaceScreen(PlayScreen):
    wants = ("roll",)

    def draw(self, canvas):
        parts.header(canvas, self.player)
        canvas.write(str(self.game.places[self.game.turn]), 64, 24, scale=2)


class RaceKit(Kit):
    rules = Race
    options = ("players",)

    def quick_setup(self, host, options):
        return seats.seats_from(options, most=4)

    def screen(self, host, game):
        return RaceScreen(host, game)

    def scenes(self, host, before, action, after):
        return die.rolling((1, 2, 3), int(action[-1]), before.colour)
