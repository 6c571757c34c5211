"""Fixing a knocked board."""

from functools import partial

from companion.games.hush.pictures import space_sprite
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.asking import Item
from companion.screens.base import Host
from companion.screens.dialogue import Question
from companion.screens.kit import Fix
from companion.screens.race import ask_place


def fixes(host: Host, game: Hush) -> list[Fix]:
    def ask(seat: int, animal: str) -> Question:
        colour, spaces = game.seats.colours[seat], map(game.space, range(game.home + 1))
        pictures = [(f"shape_{colour}16", f"{animal}32", space_sprite(space, 32)) for space in spaces]
        return ask_place(host, f"{seat} {animal}", colour, pictures, game.position(animal, seat))

    return [
        Item(
            partial(ask, seat, animal),
            f"piece.{colour}.{animal}",
            (
                f"shape_{colour}16",
                f"{animal}32",
                space_sprite(game.space(game.position(animal, seat)), 24),
            ),
            player=colour,
            name=f"{colour}_{animal}",
        )
        for seat, colour in enumerate(game.seats.colours)
        for animal in ANIMALS
    ]
