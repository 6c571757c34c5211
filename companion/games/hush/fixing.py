"""Fixing a knocked board."""

from collections.abc import Sequence
from functools import partial

from companion.games.hush.pictures import space_sprite
from companion.games.hush.rules import ANIMALS, Hush
from companion.screens.asking import Confirm, Item
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Ask, Dialogue, Question
from companion.screens.kit import Fix
from companion.screens.race import ask_place
from companion.screens.requests import Play, Say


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


def menu(game: Hush) -> list[Item[Effect]]:
    if game.unhurried:
        return [Item((Play("fix usual_goal"), Say(("hurry.off",))), "menu.unhurry", ("fast32", "off16"))]
    return [Item(Ask(_hurry), "menu.fast", ("fast32",))] if game.can_be_hurried else []


def _hurry(host: Host) -> Dialogue[Effect]:
    yield Confirm(host, "menu.fast", "fast32")
    return Play("fix next_home"), Say(("hurry.on",))


def picture_of_fix(game: Hush, what: str, words: Sequence[str]) -> Item[None]:
    if what in ("place", "stood"):
        colour, animal, space = game.seats.colours[int(words[0])], words[1], game.space(int(words[2]))
        picture = (f"shape_{colour}16", f"{animal}32", space_sprite(space, 24))
        return Item(None, f"piece.{colour}.{animal}", picture, player=colour)
    return Item(None, "menu.unhurry" if what == "usual_goal" else "menu.fast", ("fast32",))
