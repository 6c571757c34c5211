"""The 24 pets. Each area is a place that hides six, and each Home card wants one from every place."""

from companion.games.haven.board import KINDS
from companion.rules.game import COLOURS

LIVING_IN = {
    "farm": ("pig", "cow", "horse", "duck", "sheep", "hen"),
    "garden": ("snail", "owl", "frog", "mouse", "ladybird", "butterfly"),
    "sea": ("fish", "octopus", "crab", "whale", "penguin", "turtle"),
    "jungle": ("elephant", "giraffe", "lion", "monkey", "crocodile", "panda"),
}
PLACES = dict(zip(KINDS, LIVING_IN, strict=True))


def pet_of(kind: str, colour: str) -> str:
    """A save holds only a tile's area and its card's colour, so every save has these pets."""
    return LIVING_IN[PLACES[kind]][COLOURS.index(colour)]
