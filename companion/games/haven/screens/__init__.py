"""The screens at which Hideaway Haven waits, one for each phase."""

from collections.abc import Mapping

from companion.games.haven.rules import Haven
from companion.games.haven.screens.answers import Tile, Together
from companion.games.haven.screens.base import HavenScreen, map_of
from companion.games.haven.screens.peeks import Secret, TablePeek
from companion.games.haven.screens.steering import Bot, MapScreen
from companion.games.haven.screens.turn import Catch, Missed, OhNo, Over, Reveal, Spin
from companion.screens.base import Host

__all__ = ["SCREENS", "map_of", "screen"]


SCREENS: dict[str, type[HavenScreen]] = {
    "spin": Spin,
    "move": MapScreen,
    "tile": Tile,
    "hunt": Tile,
    "reveal": Reveal,
    "oh_no": OhNo,
    "peek": MapScreen,
    "secret": Secret,
    "catch": Catch,
    "together": Together,
    "missed": Missed,
    "bot": Bot,
    "over": Over,
}


def screen(host: Host, game: Haven, screens: Mapping[str, type[HavenScreen]] = SCREENS) -> HavenScreen:
    return (
        TablePeek(host, game) if game.phase == "peek" and not game.deal else screens[game.phase](host, game)
    )
