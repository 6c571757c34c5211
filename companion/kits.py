"""The games that the box knows. A new one needs its line here, and nothing else outside its folder."""

from typing import Any

from companion.games.haven.kit import HavenKit
from companion.games.hush.kit import HushKit
from companion.games.shelf.kit import ShelfKit
from companion.screens.kit import Kit, Kits

_ALL: list[Kit[Any]] = [
    HushKit(),
    HavenKit(),
    ShelfKit(HushKit(), HavenKit()),
]
KITS: Kits = {kit.rules.name: kit for kit in (*_ALL, *(kit.untracked for kit in _ALL)) if kit}
