"""The games that the box knows. A new one needs its line here, and nothing else outside its folder."""

from collections.abc import Mapping
from typing import Any

from companion.games.haven.kit import HavenKit
from companion.games.hush.kit import HushKit
from companion.games.shelf.kit import ShelfKit
from companion.rules.game import Game
from companion.screens.kit import Kit

_ALL: list[Kit[Any]] = [
    HushKit(),
    HavenKit(),
    ShelfKit(HushKit(), HavenKit()),
]
KITS: Mapping[str, Kit[Any]] = {
    kit.rules.name: kit for kit in (*_ALL, *(kit.untracked for kit in _ALL)) if kit
}


def rules() -> dict[str, type[Game]]:
    return {name: kit.rules for name, kit in KITS.items()}
