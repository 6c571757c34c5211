"""Before a game: the language, which game, and laying one that is taken up again."""

from typing import Any

from companion.locales import LANGUAGES
from companion.screens.asking import Item, Pick, tell
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Dialogue, in_turn
from companion.screens.kit import Kit, Kits
from companion.screens.requests import ChooseGame, Laid, Prefer


class PickLanguage(Pick):
    """Asks in whichever language is showing."""

    def __init__(self, host: Host, name: str) -> None:
        items = [
            Item(code, "verbatim", ("language32",), {"text": own}, name=code, speech=("language",))
            for code, own in LANGUAGES.items()
        ]
        super().__init__(host, name, items, list(LANGUAGES).index(host.preferences["language"]))

    def point_at(self, at: int) -> Effect:
        self.language = self.choices[at]
        return super().point_at(at)


def choose_language(host: Host) -> Dialogue[Effect]:
    return Prefer("language", (yield PickLanguage(host, "setup.language"))), ChooseGame()


def choose_game(kits: Kits, host: Host) -> Dialogue[Effect]:
    """During a game it opens on another one, since that is what was asked for."""
    items = [Item(kit, f"game.{name}", kit.picture) for name, kit in kits.items() if kit.picture]
    playing = host.match.game.name if host.match else None
    at = next((at for at, item in enumerate(items) if item.key != playing), 0)
    kit = yield Pick(host, "setup.game", items, at)
    effect: Effect = yield from kit.ask_way(host)
    return effect


def lay_again(kit: Kit[Any], host: Host, whole: object, lost_fixes: object) -> Dialogue[Effect]:
    assert host.match
    if isinstance(lost_fixes, int) and lost_fixes:
        yield tell(host, "setup.undone", "undone.fixes", count=lost_fixes)
    yield from in_turn(kit.laying(host, host.match.game, bool(whole)))
    return Laid()
