"""The ways into a game: continue it, play it again, or set it up anew."""

from collections.abc import Callable

from companion.rules.game import Setup
from companion.rules.match import Match
from companion.screens.asking import Confirm, Item, Pick
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Dialogue
from companion.screens.requests import PlayAgain, Resume, Start
from companion.screens.seats import shapes_of


def ask_way(host: Host, name: str, ask_setup: Callable[[Host], Dialogue[Setup]]) -> Dialogue[Effect]:
    if last := host.last(name):
        older = [match for match in reversed(host.in_hand) if match.game.kind == name and match is not last]
        playing = [last.game.seats.colours[seat] for seat in last.game.seats.playing]
        ways = [
            *([_continuing(last, "way.continue", "continue")] if last.game.winner is None else []),
            Item(PlayAgain(name), "way.again", ("again32", *shapes_of(playing))),
            Item(None, "way.new", ("table32", "child32")),
            *(
                _continuing(match, "way.earlier", f"continue_{n}")
                for n, match in enumerate(older, 2)
                if match.unfinished
            ),
        ]
        way: Effect = yield Pick(host, "setup.way", ways)
        if last.unfinished and not isinstance(way, Resume):
            yield Confirm(host, "setup.replace", "again32")
        if way:
            return way
    return Start(name, (yield from ask_setup(host)))


def _continuing(match: Match, label: str, name: str) -> Item[Effect]:
    picture = ("continue32", *shapes_of(match.game.seats.colours))
    return Item(Resume(match.number), label, picture, {"count": min(match.rolls, 999)}, name=name)
