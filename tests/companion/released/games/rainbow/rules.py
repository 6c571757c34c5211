from dataclasses import dataclass, replace

from companion.games.base import Game, Seats, with_item

DIE = ("red", "blue", "green")
TRACK = ("start", *DIE * 4)


@dataclass(frozen=True, kw_only=True)
class Rainbow(Game):
    name = "rainbow"
    opening = "roll"
    faces = tuple(f"roll {colour}" for colour in DIE)
    awaits_chance = True

    places: tuple[int, ...]

    @classmethod
    def start(cls, setup, deal):
        seats = Seats.of(setup, most=4)
        return cls(phase="roll", seats=seats, turn=setup.get("first", 0), places=(0,) * len(seats))

    def public(self):
        return {**self._public_seats(), "places": list(self.places)}

    def _play(self, verb, what):
        ahead = [
            place for place, colour in enumerate(TRACK) if colour == what and place > self.places[self.turn]
        ]
        if not ahead:
            return replace(self, phase="over", winner=self.turn)
        places = with_item(self.places, self.turn, ahead[0])
        return replace(self, places=places, turn=self.seats.after(self.turn))
