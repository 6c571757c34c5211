"""The games that the box knows. A new one needs its line here, and nothing else outside its folder."""

from typing import Any

from companion.games.haven.just_spinner import JustSpinnerKit
from companion.games.haven.kit import HavenKit
from companion.games.hush.just_die import JustDieKit
from companion.games.hush.kit import HushKit
from companion.games.shelf.kit import ShelfKit
from companion.screens.kit import Kit, Kits

_BOARD_DICE = (JustDieKit(), JustSpinnerKit())
_ALL: list[Kit[Any]] = [
    HushKit(),
    HavenKit(),
    ShelfKit(*_BOARD_DICE),
    *_BOARD_DICE,
]
KITS: Kits = {kit.rules.name: kit for kit in _ALL}
