"""Hideaway Haven: find your four pets under the tiles, then catch the dragonfly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Self

from companion.games.haven.board import DRAGONFLY, PAWNS, PETS, Board, read_board
from companion.rules.game import COLOURS, NEXT, Game, RuleError, Seats, Setup, Unplayable, shuffled, with_item

PEEK = "peek"
MINE, OTHER, OH_NO = ANSWERS = ("mine", "other", "oh_no")
YES, NO = "yes", "no"
BEGIN = "begin"  # dismisses an "Oh no!" whose turn a grown-up has handed on
PETS_NEEDED = 4
OH_NO_TILES = 4
MOST_STEPS = 9
MOST_PLAYERS = 6
MOST_SIGHTINGS = 200  # more than every tile, seen by all and by each seat alone
WALKS = tuple(f"{pet} {steps}" for pet in PETS for steps in range(1, MOST_STEPS + 1))
SECTORS = (*WALKS, PEEK, DRAGONFLY)

# Assumed: the manual gives the kinds of sector but not their numbers.
SPINNER = ("dog 2", "cat 2", "ferret 2", PEEK, "dog 4", "cat 4", "ferret 4", DRAGONFLY)


def pawn_of(sector: str) -> str:
    return sector.partition(" ")[0]


def steps_of(sector: str) -> int:
    return int(sector.partition(" ")[2] or 0)


def check_spinner(spinner: Sequence[object]) -> None:
    for sector in spinner:
        if sector not in SECTORS:
            raise RuleError(
                f"{sector!r} is not a sector",
                f'use dog, cat or ferret with 1 to {MOST_STEPS} steps (as in "dog 2"), "peek" or "dragonfly"',
            )
    if not any(sector in WALKS for sector in spinner):
        raise Unplayable(
            "a spinner with no pet cannot win, as only a pet catches the dragonfly", "no_pet", 'add "dog 2"'
        )


@lru_cache(maxsize=256)
def _within(board: Board, origin: str, steps: int) -> tuple[str, ...]:
    return tuple(sorted(space for space, far in board.distances(origin).items() if far <= steps))


@lru_cache(maxsize=256)
def _each(verb: str, whats: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{verb} {what}" for what in whats)


class Sighting(NamedTuple):
    space: str
    tile: str  # the colour of its Home card, or OH_NO
    peeker: int | None  # None when it was turned over for all to see


@dataclass(frozen=True, kw_only=True)
class Haven(Game):
    """Phases: spin, move, tile, reveal, oh_no, peek, secret, catch, missed, bot, over.

    With no map there is no `move`, and `pawns` and `covered` are not kept up. A hunter then says where
    a pet's move ended (hunt), and whether the pet of the catching spin stands there too (together).
    """

    name = "haven"
    opening = "spin"

    board: Board
    spinner: tuple[str, ...]
    deal: Mapping[str, str] | None  # secret: the tile on each space; None when they lie on the table
    pawns: tuple[str, ...]
    covered: frozenset[str]
    collected: tuple[int, ...]
    oh_nos: int = OH_NO_TILES  # still on the board
    spin: str | None = None
    at: str | None = None  # where this turn's move ended, or the tile peeked at
    origin: str | None = None  # where that move began
    sightings: tuple[Sighting, ...] = ()
    mapped: bool = True
    taken: frozenset[tuple[str, int | None]] = frozenset()  # each tile's space and taker; None for "Oh no!"
    by_hand_then: frozenset[tuple[str, int]] = frozenset()  # its space, and `_by_hand` as it was taken
    handed: bool = False  # whether this "Oh no!" was somebody else's, whose turn was then handed on

    @classmethod
    def start(cls, setup: Setup, deal: Random) -> Self:
        seats = Seats.of(setup, MOST_PLAYERS)
        check_spinner(setup["spinner"])
        board = read_board(setup["board"])
        dealt = setup.get("tiles", "table") == "box"
        if any(seats.bots) and not dealt:
            raise RuleError("bots need tiles=box: with tiles on the table they must be told every one")
        mapped = setup.get("map", True)
        if dealt and not mapped:
            raise RuleError("map=no needs tiles=table: the box must know which of its tiles is turned over")
        tiles = {
            space: tile
            for spaces in board.areas.values()
            for space, tile in zip(spaces, shuffled((*COLOURS, OH_NO), deal), strict=True)
        }
        return cls(
            phase="spin",
            seats=seats,
            turn=setup.get("first", 0),
            board=board,
            spinner=tuple(setup["spinner"]),
            deal=tiles if dealt else None,
            pawns=board.corners,
            covered=frozenset(tiles),
            collected=(0,) * len(seats),
            mapped=mapped,
        )

    @property
    def faces(self) -> tuple[str, ...]:
        return _each("spin", self.spinner)

    @property
    def awaits_chance(self) -> bool:
        return self.phase in ("spin", "secret", "catch") or (self.phase == "peek" and not self.deal)

    @property
    def begins_turn(self) -> bool:
        return self.phase == self.opening and self.spin is None  # and not a robot's spin after its peek

    @property
    def pawn(self) -> str:
        """What the last spin showed, without its number."""
        return pawn_of(self.spin or "")

    @property
    def hunting(self) -> bool:
        return self.collected[self.turn] == PETS_NEEDED

    def place(self, pawn: str) -> str:
        return self.pawns[PAWNS.index(pawn)]

    def reach(self) -> tuple[str, ...]:
        if self.pawn == DRAGONFLY:
            return self.board.spaces
        return _within(self.board, self.place(self.pawn), steps_of(self.spin or ""))

    def answers(self) -> tuple[str, ...]:
        """What a tile on the table could turn out to be."""
        mine = PETS_NEEDED - self.collected[self.turn]
        others = len(self.covered) - mine - self.oh_nos if self.mapped else 1  # or it is a bare space
        counts = (mine, others, self.oh_nos)
        answers = tuple(answer for answer, count in zip(ANSWERS, counts, strict=True) if count > 0)
        return (DRAGONFLY, *answers) if self.phase == "hunt" else answers

    def takers(self) -> list[str]:
        """Where a tile that has gone from the table may have been counted: a seat's number, or OH_NO."""
        seats = [str(seat) for seat, pets in enumerate(self.collected) if pets < PETS_NEEDED]
        return [*seats, OH_NO] if self.oh_nos else seats

    def verdict(self, space: str) -> str:
        """What a dealt tile means to the player in turn. Secret until it is turned over."""
        assert self.deal
        return {self.colour: MINE, OH_NO: OH_NO}.get(self.deal[space], OTHER)

    def kinds_found(self, seat: int) -> list[str]:
        """With dealt tiles, the kinds of pet that the seat has collected."""
        colour = self.seats.colours[seat]
        gone = (space for space, tile in (self.deal or {}).items() if tile == colour)
        return [self.board.kind_at(space) for space in gone if space not in self.covered]

    def known_to(self, seat: int) -> tuple[Sighting, ...]:
        return tuple(sighting for sighting in self.sightings if sighting.peeker in (None, seat))

    def options(self) -> tuple[str, ...]:
        if self.phase == "move":
            return _each("move", self.reach())
        if self.phase in ("tile", "hunt"):
            return tuple(f"tile {answer}" for answer in self.answers())
        if self.phase == "together":
            return f"together {YES}", f"together {NO}"
        if self.phase == "peek" and self.deal:
            return tuple(f"peek {space}" for space in sorted(self.covered))
        return ()

    def actions(self) -> tuple[str, ...]:
        # Old logs have `next` here, which skips the seat that was handed the turn.
        return (BEGIN, NEXT) if self.handed else tuple(super().actions())

    def reveals(self, action: str) -> bool:
        if action == BEGIN or action in self.faces:
            return True
        return bool(self.deal) and self.apply(action).phase in ("reveal", "secret")

    def fixes(self) -> list[str]:
        if self.winner is not None:
            return []
        fixes = super().fixes()
        if self.mapped:
            fixes += [f"fix pawn {pawn} {to}" for pawn in PAWNS for to in self.board.spaces]
        if self.deal:  # the box keeps these tiles, so they cannot be wrong
            return fixes
        if self.mapped:
            fixes += [f"fix tile {space}" for space in self.board.tile_spaces]
            gone = [space for space in self.board.tile_spaces if space not in self.covered]
            fixes += [
                f"fix {way} {space}" for way in ("back", "return") for space in gone
            ]  # old logs: return
            fixes += [
                f"fix take {space} {taker}" for space in sorted(self.covered) for taker in self.takers()
            ]
            fixes.append("fix map off")
        return [
            *fixes,
            *(f"fix pets {seat} {n}" for seat in range(len(self.seats)) for n in range(PETS_NEEDED + 1)),
            *(f"fix oh_nos {n}" for n in range(OH_NO_TILES + 1)),
        ]

    def public(self) -> dict[str, Any]:
        face_up = self.deal and self.at and self.phase in ("reveal", "oh_no")
        return {
            **self._public_seats(),
            "tiles": "box" if self.deal else "table",
            "spin": self.spin,
            "shown": self.verdict(self.at or "") if face_up else None,
            "map": self.mapped,
            "pawns": dict(zip(PAWNS, self.pawns, strict=True)) if self.mapped else None,
            "covered": sorted(self.covered) if self.mapped else None,
            "collected": list(self.collected),
        }

    def _play(self, verb: str, what: str) -> Self:
        if verb == "spin":
            return self._spun(what)
        if verb == "move":
            game = replace(self._placed(self.pawn, what), at=what, origin=self.place(self.pawn))
            return replace(game, phase="bot") if self.bot else game._landed()
        if verb == "peek":
            return replace(self._sighted(what, self.turn), phase="bot" if self.bot else "secret", at=what)
        if verb == "tile":
            return replace(self, phase="catch") if what == DRAGONFLY else self._take(what)
        if verb == "together":
            return self._caught() if what == YES else self._end_turn()
        if verb == BEGIN:
            return self._begin_turn(self.turn)
        if self.phase == "bot":
            return replace(self, phase="spin") if self.spin == PEEK else self._landed()
        if self.phase == "reveal":
            return self._take(self.verdict(self.at or ""))
        return self._end_turn()

    def _spun(self, sector: str) -> Self:
        game = replace(self, spin=sector, at=None, origin=None)
        if self.phase == "catch":
            if game.pawn not in PETS:
                return replace(game, phase="missed")
            if not self.mapped:
                return game._caught() if game.pawn == self.pawn else replace(game, phase="together")
            together = self.place(game.pawn) == self.place(DRAGONFLY)
            return game._caught() if together else replace(game, phase="missed")
        if sector == PEEK:
            return replace(game, phase="peek" if self.covered else "spin")
        return replace(game, phase="move") if self.mapped else game._asking()

    def _caught(self) -> Self:
        return replace(self, phase="over", winner=self.turn)

    def _asking(self) -> Self:
        """With no map: what the player is asked about the move."""
        return replace(self, phase="hunt" if self.hunting and self.pawn in PETS else "tile")

    def _landed(self) -> Self:
        if self.hunting and self.pawn in PETS and self.at == self.place(DRAGONFLY):
            return replace(self, phase="catch")
        if self.at is None or self.at not in self.covered:
            return self._end_turn()
        if self.deal:
            return replace(self._sighted(self.at, None), phase="reveal")
        return replace(self, phase="tile")

    def _take(self, answer: str) -> Self:
        if answer == OTHER:
            return self._end_turn()
        game = self
        if self.at:
            game = self._noted(self.at, None if answer == OH_NO else self.turn)
            game = replace(game, covered=self.covered - {self.at})
        if answer == OH_NO:
            return replace(game, phase="oh_no", pawns=self.board.corners, oh_nos=self.oh_nos - 1)
        return game._counted(self.turn, self.collected[self.turn] + 1)._end_turn()

    def _count(self, taker: int | None) -> int:
        return OH_NO_TILES - self.oh_nos if taker is None else self.collected[taker]

    def _by_hand(self, taker: int | None) -> int:
        """How far grown-ups have moved that count from the tiles that were seen to go to it."""
        return self._count(taker) - len([space for space, other in self.taken if other == taker])

    def _noted(self, space: str, taker: int | None) -> Self:
        """That tile is about to be counted for that seat or, for None, as an "Oh no!"."""
        by_hand_then = self.by_hand_then | {(space, self._by_hand(taker))}
        return replace(self, taken=self.taken | {(space, taker)}, by_hand_then=by_hand_then)

    def _sighted(self, space: str, peeker: int | None) -> Self:
        assert self.deal
        sightings = (*self.sightings, Sighting(space, self.deal[space], peeker))
        if len(sightings) > MOST_SIGHTINGS:  # keep the latest of each, since every step holds a copy
            sightings = tuple(dict.fromkeys(reversed(sightings)))[::-1]
        return replace(self, sightings=sightings)

    def _placed(self, pawn: str, space: str) -> Self:
        return replace(self, pawns=with_item(self.pawns, PAWNS.index(pawn), space))

    def _counted(self, seat: int, pets: int) -> Self:
        return replace(self, collected=with_item(self.collected, seat, pets))

    def _begin_turn(self, seat: int) -> Self:
        return replace(self, phase="spin", turn=seat, spin=None, at=None, origin=None, handed=False)

    def _end_turn(self) -> Self:
        return self._begin_turn(self.seats.after(self.turn))

    def _hand_to(self, seat: int) -> Self:
        if self.phase in ("move", "peek", "tile", "hunt", "reveal", "oh_no"):
            return replace(self, turn=seat, handed=self.phase == "oh_no")._asked_again()
        return self._begin_turn(seat)  # a secret or a catching spin is not handed on

    def _asked_again(self) -> Self:
        """After a fix, which may have changed who hunts."""
        return self._asking() if not self.mapped and self.phase in ("tile", "hunt") else self

    def _toggled(self, space: str) -> Self:
        taken = frozenset(tile for tile in self.taken if tile[0] != space)
        by_hand_then = frozenset(tile for tile in self.by_hand_then if tile[0] != space)
        game = replace(self, covered=self.covered ^ {space}, taken=taken, by_hand_then=by_hand_then)
        return game._end_turn() if self.phase == "tile" and self.at == space else game

    def _returned(self, space: str, by_hand_then: int) -> Self:
        """Put a tile back, and lower the count that it went to unless a grown-up has done so since."""
        game, takers = self._toggled(space), dict(self.taken)
        if space not in takers or not self._count(takers[space]):
            return game
        return game._moved(takers[space], 0 if self._by_hand(takers[space]) < by_hand_then else -1)

    def _moved(self, taker: int | None, step: int) -> Self:
        if taker is None:
            return replace(self, oh_nos=self.oh_nos - step)
        return self._recounted(taker, self.collected[taker] + step)

    def _recounted(self, seat: int, pets: int) -> Self:
        game = self._counted(seat, pets)
        if self.phase in ("catch", "together") and not game.hunting:
            return game._end_turn()
        return game._asked_again()

    def _unmapped(self) -> Self:
        game = replace(self, mapped=False, at=None, origin=None)
        return game._asking() if self.phase in ("move", "tile") else game

    def _fix(self, what: str, *words: str) -> Self:
        if what == "pawn":
            return self._placed(words[0], words[1])
        if what == "pets":
            return self._recounted(int(words[0]), int(words[1]))
        if what == "oh_nos":
            return replace(self, oh_nos=int(words[0]))
        if what == "tile":
            return self._toggled(words[0])
        if what in ("back", "return"):  # the older action knew nothing of what was counted by hand before
            return self._returned(words[0], dict(self.by_hand_then).get(words[0], 0) if what == "back" else 0)
        if what == "take":
            taker = None if words[1] == OH_NO else int(words[1])
            return self._toggled(words[0])._noted(words[0], taker)._moved(taker, 1)
        if what == "map":
            return self._unmapped()
        return super()._fix(what, *words)
