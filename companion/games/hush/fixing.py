"""Fixing a knocked board."""

from functools import partial

from companion.games.hush.pictures import space_sprite
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.asking import Item, Pick
from companion.screens.base import Host
from companion.screens.dialogue import Question
from companion.screens.kit import Fix


def fixes(host: Host, game: Hush) -> list[Fix]:
    def ask_place(seat: int, animal: str) -> Question:
        colour = game.seats.colours[seat]
        items = [
            Item(
                f"fix place {seat} {animal} {place}",
                {0: "space.start", game.home: "space.home"}.get(place, "space.number"),
                (f"shape_{colour}16", f"{animal}32", space_sprite(game.space(place), 32)),
                {"number": place},
                colour,
                str(place),
            )
            for place in range(game.home + 1)
        ]
        return Pick(host, "menu.where", items, game.position(animal, seat), wraps=False)

    return [
        Item(
            partial(ask_place, seat, animal),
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
