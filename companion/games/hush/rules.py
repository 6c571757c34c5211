"""Hush 'N Rush: bring three animals home along a path without the wolf seeing them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Any, Self

from companion.rules.game import Game, RuleError, Seats, Setup, Unplayable, shuffled, with_item

ANIMALS = ("hedgehog", "rabbit", "snake")
HIDEAWAYS = ("stump", *ANIMALS)
OPEN = "open"
EYE = "eye"
START = 0
HIDEAWAY_COUNT = 8
LONGEST_PATH = 12
MOST_PIPS = 6
MOST_PLAYERS = 4

Face = int | str

# Assumed: the rulebook gives the faces but not how many of each, nor what is on the four parts.
DIE: tuple[Face, ...] = (1, 2, 2, 3, 3, EYE)
PARTS = (("hedgehog", "stump"), ("rabbit", "snake"), ("stump", "hedgehog"), ("snake", "rabbit"))

# All together: so many animals home, anybody's, before the wolf has caught somebody so many times.
TEAM_GOAL = 6
WOLF_STEPS = {2: 8, 3: 12, 4: 16}  # by players; bench/together.py finds them


def face_of(word: str) -> Face:
    return word if word == EYE else int(word)


def check_die(die: Sequence[object]) -> None:
    for face in die:
        if face != EYE and not (type(face) is int and 1 <= face <= MOST_PIPS):
            raise RuleError(f"{face!r} is not a face of the die", f'use 1 to {MOST_PIPS} or "eye"')
    if all(face == EYE for face in die):
        raise Unplayable("a die with no number cannot finish a game", "no_number", "add a 1, 2 or 3")


def check_path(path: Sequence[str]) -> None:
    for space in path:
        if space not in (*HIDEAWAYS, OPEN):
            raise RuleError(f"{space!r} is not a space of the path", f"use {', '.join(HIDEAWAYS)} or open")
    hideaways = len(path) - path.count(OPEN)
    if not hideaways <= HIDEAWAY_COUNT <= len(path) <= LONGEST_PATH:
        raise RuleError(
            f"a path has {HIDEAWAY_COUNT} spaces, or up to {LONGEST_PATH} if the extra ones are open; "
            f"this one has {len(path)}"
        )


def can_land_exactly(die: Sequence[Face], home: int) -> bool:
    """Whether no animal can get stranded short of home under `exact_home`."""
    steps = {face for face in die if isinstance(face, int)}
    reached = {START}
    for place in range(home):
        if place in reached:
            onward = {place + step for step in steps if place + step <= home}
            if not onward:
                return False
            reached |= onward
    return True


def lay_parts(parts: Sequence[Sequence[str]], rng: Random) -> list[str]:
    """The hideaways, after the parts are laid in any order and either way round."""
    return [space for part in shuffled(parts, rng) for space in shuffled(part, rng)]


def with_open_spaces(hideaways: Sequence[str], places: Sequence[int]) -> list[str]:
    path = list(hideaways)
    for place in sorted(places):
        path.insert(place - 1, OPEN)
    return path


def spaces_on_parts(path: Sequence[str], parts: Sequence[Sequence[str]], places: Sequence[int]) -> list[str]:
    """The path less the board's own open spaces. A part may have one too, and the settings may change."""
    open_places = [place for place, space in enumerate(path, 1) if space == OPEN]
    ways = sorted(combinations(open_places, len(path) - HIDEAWAY_COUNT), key=lambda way: way != tuple(places))
    guesses = [[space for place, space in enumerate(path, 1) if place not in way] for way in ways]

    def is_of_the_parts(spaces: list[str]) -> bool:
        return sorted(map(sorted, zip(spaces[::2], spaces[1::2], strict=True))) == sorted(map(sorted, parts))

    return next(filter(is_of_the_parts, guesses), guesses[0])


@dataclass(frozen=True, kw_only=True)
class Hush(Game):
    """Phases: roll, choose, wolf, stuck, bot, over."""

    name = "hush"
    opening = "roll"
    rival = "the wolf"

    die: tuple[Face, ...]
    path: tuple[str, ...]
    fast: bool
    exact_home: bool
    positions: tuple[tuple[int, ...], ...]
    play_on: bool = False  # until everyone is home
    wolf_steps: int = 0  # that he needs to beat a team; 0 when each plays alone
    wolf_at: int = 0
    finished: tuple[int, ...] = ()  # the seats that are home, first one first
    roll: Face | None = None
    seen: tuple[tuple[int, str], ...] = ()  # (seat, animal) that the wolf has just sent back
    stood: tuple[tuple[int, ...], ...] = ()  # the positions as he woke, until his verdict is dismissed
    moved: tuple[str, int] | None = None  # a bot's animal and where it came from
    moved_before_fast: bool = False  # so that move is not the "next home"
    unhurried: tuple[bool, bool] | None = None  # `fast` and `play_on`, before a grown-up hurried the game

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        seats = Seats.of(setup, MOST_PLAYERS)
        check_die(setup["die"])
        check_path(setup["path"])
        game = cls(
            phase="roll",
            seats=seats,
            turn=setup.get("first", 0),
            die=tuple(setup["die"]),
            path=tuple(setup["path"]),
            fast=setup.get("fast", False),
            exact_home=setup.get("exact_home", False),
            positions=((START,) * len(ANIMALS),) * len(seats),
            play_on=setup.get("play_on", False),
            wolf_steps=setup.get("wolf_steps", 0),
        )
        if game.together and (game.fast or game.play_on):
            raise RuleError("all together has a goal of its own", "leave out fast and play_on")
        if game.exact_home and not can_land_exactly(game.die, game.home):
            raise RuleError("with this die an animal could never land exactly on home", "give the die a 1")
        return game

    @property
    def home(self) -> int:
        return len(self.path) + 1

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(f"roll {face}" for face in self.die)

    @property
    def awaits_chance(self) -> bool:
        return self.phase == "roll"

    @property
    def together(self) -> bool:
        return self.wolf_steps > 0

    @property
    def wolf_won(self) -> bool:
        return self.together and self.wolf_at >= self.wolf_steps

    @property
    def winners(self) -> tuple[int, ...]:
        if self.winner is None or self.wolf_won:
            return ()
        return tuple(range(len(self.seats))) if self.together else (self.winner,)

    @property
    def ends_for_all(self) -> bool:
        return self.together or self.play_on

    @property
    def path_is_empty(self) -> bool:
        return all(place in (START, self.home) for places in self.positions for place in places)

    @property
    def animals_home(self) -> int:
        return sum(places.count(self.home) for places in self.positions)

    @property
    def team_goal(self) -> int:
        """The animals that must be home. Those of a player who sits out never get there."""
        if self.fast:
            return self.animals_home if self.winner is not None else self.animals_home + 1
        left_behind = sum(len(ANIMALS) - self.positions[seat].count(self.home) for seat in self.seats.out)
        return min(TEAM_GOAL, len(ANIMALS) * len(self.seats) - left_behind)

    @property
    def can_be_hurried(self) -> bool:
        """Not once somebody has won and the others play on: the next home could not be the winner."""
        return (not self.fast or self.play_on) and (self.together or not self.finished)

    def still_to_come(self, seat: int) -> int:
        """How many more animals that seat, or its team, must bring home in a whole game."""
        if self.together:
            return self.team_goal - self.animals_home
        return len(ANIMALS) - self.positions[seat].count(self.home)

    def position(self, animal: str, seat: int | None = None) -> int:
        return self.positions[self.turn if seat is None else seat][ANIMALS.index(animal)]

    def space(self, place: int) -> str:
        return ("start", *self.path, "home")[place]

    def is_safe(self, animal: str, place: int) -> bool:
        return self.space(place) in ("start", "home", "stump", animal)

    def target(self, animal: str) -> int | None:
        """Where the roll would take the animal, or None if it may not move."""
        place = self.position(animal)
        if not isinstance(self.roll, int) or place == self.home:
            return None
        if self.exact_home and place + self.roll > self.home:
            return None
        return min(place + self.roll, self.home)

    def reached(self, animal: str) -> int:
        """The target of an animal that may move."""
        target = self.target(animal)
        assert target is not None
        return target

    def before_the_move(self) -> Self:
        """The board as it was before the robot's move that is waiting."""
        assert self.moved
        return self._placed(self.turn, *self.moved)

    def before_the_wolf(self) -> Self:
        """The board as he saw it, at his verdict."""
        wolf_at = self.wolf_at - 1 if self.together and self.seen else self.wolf_at
        return replace(self, positions=self.stood, wolf_at=wolf_at, seen=())

    def movable(self) -> tuple[str, ...]:
        return tuple(animal for animal in ANIMALS if self.target(animal) is not None)

    def options(self) -> tuple[str, ...]:
        return tuple(f"move {animal}" for animal in self.movable()) if self.phase == "choose" else ()

    def fixes(self) -> list[str]:
        if self.winner is not None:
            return []
        places = [
            f"fix {way} {seat} {animal} {place}"
            for way in (("place", "stood") if self.phase == "wolf" else ("place",))
            for seat in range(len(self.seats))
            for animal in ANIMALS
            for place in range(self.home + 1)
        ]
        no_turn = [f"fix turn {seat}" for seat in self.finished]
        return [
            *(fix for fix in super().fixes() if fix not in no_turn),
            *places,
            *(["fix next_home"] if self.can_be_hurried else []),
            *(["fix usual_goal"] if self.unhurried else []),
            # Only old logs have this one, which counted a robot's move that was already made.
            *([] if self.fast or self.play_on or self.together else ["fix fast"]),
        ]

    def public(self) -> dict[str, Any]:
        team = {
            "together": True,
            "wolf_at": self.wolf_at,
            "wolf_steps": self.wolf_steps,
            "goal": self.team_goal,
        }
        return {
            **self._public_seats(),
            "path": list(self.path),
            "roll": self.roll,
            "positions": [list(places) for places in self.positions],
            "fast": self.fast,
            "exact_home": self.exact_home,
            **({"play_on": True, "finished": list(self.finished)} if self.play_on else {}),
            **(team if self.together else {}),
        }

    def _play(self, verb: str, what: str) -> Self:
        if verb == "roll":
            return self._wake_wolf() if what == EYE else replace(self, roll=int(what))._offer_moves()
        if verb == "move":
            return self._move(what)
        return self._end_turn(self.seats.after(self.turn))

    def _offer_moves(self) -> Self:
        return replace(self, phase="choose" if self.movable() else "stuck")

    def _move(self, animal: str) -> Self:
        game = self._placed(self.turn, animal, self.reached(animal))
        game = replace(game, moved=(animal, self.position(animal)))
        return replace(game, phase="bot") if self.bot else game._end_turn(self.seats.after(self.turn))

    def _wake_wolf(self) -> Self:
        seen = tuple(
            (seat, animal)
            for seat in range(len(self.seats))
            for animal in ANIMALS
            if not self.is_safe(animal, self.position(animal, seat))
        )
        wolf_at = self.wolf_at + 1 if self.together and seen else self.wolf_at
        game = replace(self, phase="wolf", roll=EYE, seen=seen, stood=self.positions, wolf_at=wolf_at)
        for seat, animal in seen:
            game = game._placed(seat, animal, START)
        return game

    def _placed(self, seat: int, animal: str, place: int) -> Self:
        places = with_item(self.positions[seat], ANIMALS.index(animal), place)
        return replace(self, positions=with_item(self.positions, seat, places))

    def _judged(self, seat: int, just_moved: str, fast: bool) -> Self:
        """After that animal has moved: its seat may have finished, and the game with it."""
        # Judged by the animal that moved: in a game made fast midway, the next one home wins.
        needed = (just_moved,) if fast else ANIMALS
        finishes = all(self.position(animal, seat) == self.home for animal in needed)
        game = (
            replace(self, finished=(*self.finished, seat)) if finishes and seat not in self.finished else self
        )
        if self.together:
            return game._over() if (finishes and fast) or self.animals_home >= TEAM_GOAL else game
        return game._over() if finishes and not self.play_on else game

    def _over(self) -> Self:
        """A team's game has no single winner, so `winner` is whoever played last; see `winners`."""
        seat = self.turn if self.together else self.finished[0]
        return replace(self, phase="over", turn=seat, winner=seat, seen=(), stood=(), moved=None)

    def _still_racing(self, seat: int) -> int | None:
        """That seat, or the first after it that has anything left to move."""
        racing = [other for other in self.seats.playing if other not in self.finished]
        return min(racing, key=lambda other: (other - seat) % len(self.seats), default=None)

    def _end_turn(self, following: int) -> Self:
        fast = self.fast and not self.moved_before_fast
        game = self._judged(self.turn, self.moved[0], fast) if self.moved else self
        if game.winner is not None:
            return game
        seat = game._still_racing(following)
        if seat is None or game.wolf_won:
            return game._over()
        return replace(
            game, phase="roll", turn=seat, roll=None, seen=(), stood=(), moved=None, moved_before_fast=False
        )

    def _hand_to(self, seat: int) -> Self:
        racing = self._still_racing(seat)
        if self.phase in ("choose", "stuck") and racing is not None:
            return replace(self, turn=racing)._offer_moves()
        return self._end_turn(seat)

    def _fix(self, what: str, *words: str) -> Self:
        if what in ("fast", "next_home"):
            already_moved = what == "next_home" and self.phase == "bot"
            unhurried = (self.fast, self.play_on)
            return replace(
                self, fast=True, play_on=False, moved_before_fast=already_moved, unhurried=unhurried
            )
        if what == "usual_goal" and self.unhurried:
            fast, play_on = self.unhurried
            return replace(self, fast=fast, play_on=play_on, moved_before_fast=False, unhurried=None)
        if what not in ("place", "stood"):
            return super()._fix(what, *words)
        seat, animal, place = int(words[0]), words[1], int(words[2])
        if what == "stood":  # where it really was as the wolf woke, so he looks again
            game = self.before_the_wolf()._put(seat, animal, place)
            return game._wake_wolf() if game.winner is None else game
        game = self._put(seat, animal, place)
        if game.winner is not None:
            return game
        # A wolf's verdict or a bot's move no longer describes the board, so that turn is done.
        return game._hand_to(self.seats.after(self.turn) if self.phase in ("wolf", "bot") else self.turn)

    def _put(self, seat: int, animal: str, place: int) -> Self:
        """By a grown-up, so an animal may leave home as well as reach it."""
        game, was = self._placed(seat, animal, place), self.position(animal, seat)
        if place == was:
            return game
        if was == self.home:
            return replace(game, finished=tuple(other for other in game.finished if other != seat))
        return game._judged(seat, animal, self.fast)
