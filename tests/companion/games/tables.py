"""Games set up for a test, in one call each."""

from dataclasses import replace
from random import Random

from companion.games.haven import SPINNER, Haven
from companion.games.haven.board import MAP, PAWNS
from companion.games.hush import DIE, Hush
from companion.rules.game import COLOURS

#       1           2        3         4        5        6           7        8
PATH = ["hedgehog", "stump", "rabbit", "snake", "stump", "hedgehog", "snake", "rabbit"]
LONG_PATH = ["open", *PATH[:4], "open", "open", *PATH[4:], "open"]

LARGEST_BOARD = """\
D 1 1 1 2 2 2 C
1 1 . . . . 2 2
1 . - . . - . 2
1 . . S . . . 2
3 . . S S . . 4
3 . - . . - . 4
3 3 . . . . 4 4
Y 3 3 3 4 4 4 F"""

# An owner's board: not square, with gaps, plain spaces, a dead end and an area in two pieces.
ODD_MAP = """
D 1 1 1 . 2 2 C
1 1 1 - S 2 2 2
4 - - - S - 2 2
3 3 3 . . 4 4 4
3 3 3 3 - 4 4 4
Y - 1 - - - . F
"""


def hush_setup(players=2, **changes):
    return {"colours": COLOURS[:players], "die": DIE, "path": PATH, **changes}


def haven_setup(players=2, **changes):
    return {"colours": COLOURS[:players], "spinner": SPINNER, "board": MAP, **changes}


def hush(*positions, **changes):
    """A game in which each seat's hedgehog, rabbit and snake stand as given."""
    game = Hush.start(hush_setup(**{"players": max(2, len(positions)), **changes}), Random(0))
    return replace(game, positions=positions + game.positions[len(positions) :])


def haven(seed=0, **changes):
    return Haven.start(haven_setup(**changes), Random(seed))


def with_pawns(game, **spaces):
    return replace(game, pawns=tuple(spaces.get(pawn, game.place(pawn)) for pawn in PAWNS))


def spaces_of(game, tile):
    """Where that tile was dealt in each of the four areas."""
    return [space for space, dealt in game.deal.items() if dealt == tile]


def reshuffled(game, seen, rng):
    """The same game, but with the tiles that are not on the `seen` spaces dealt again."""
    deal = dict(game.deal)
    for spaces in game.board.areas.values():
        unseen = [space for space in spaces if space not in seen]
        deal.update(zip(unseen, rng.sample([deal[space] for space in unseen], len(unseen)), strict=True))
    sightings = tuple(sighting._replace(tile=deal[sighting.space]) for sighting in game.sightings)
    return replace(game, deal=deal, sightings=sightings)


def play(game, *actions):
    for action in actions:
        game = game.apply(action)
    return game
