"""Before a game: the language, which game, and laying one that is taken up again."""

from companion.locales import LANGUAGES
from companion.screens.asking import Dialogue, Item, Pick, in_turn, tell
from companion.screens.base import Host
from companion.screens.requests import ChooseGame, Effect, Laid, Prefer


class PickLanguage(Pick):
    """Asks in whichever language is showing."""

    def __init__(self, host: Host, name: str) -> None:
        items = [
            Item(code, "verbatim", ("language32",), {"text": own}, name=code, speech=("language",))
            for code, own in LANGUAGES.items()
        ]
        super().__init__(host, name, items, list(LANGUAGES).index(host.preferences["language"]))

    def point_at(self, index: int) -> Effect:
        self.language = list(LANGUAGES)[index % len(LANGUAGES)]
        return super().point_at(index)


def choose_language(host: Host) -> Dialogue[Effect]:
    return Prefer("language", (yield PickLanguage(host, "setup.language"))), ChooseGame()


def choose_game(host: Host) -> Dialogue[Effect]:
    """During a game it opens on another one, since that is what was asked for."""
    items = [Item(kit, f"game.{name}", kit.picture) for name, kit in host.kits.items() if kit.picture]
    playing = host.match.game.name if host.match else None
    at = next((at for at, item in enumerate(items) if item.key != playing), 0)
    kit = yield Pick(host, "setup.game", items, at)
    effect: Effect = yield from kit.ask_way(host)
    return effect


def lay_again(host: Host, whole: object, lost_fixes: object) -> Dialogue[Effect]:
    assert host.match
    if isinstance(lost_fixes, int) and lost_fixes:
        yield tell(host, "setup.undone", "undone.fixes", count=lost_fixes)
    yield from in_turn(host.kits[host.match.game.name].laying(host, host.match.game, bool(whole)))
    return Laid()
