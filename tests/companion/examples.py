"""The example games: the one in docs/dev/third-game.md, taken from the page itself, and a released one."""

import re
import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import companion
from companion import art, games, kits, locales
from companion.voice import tracks

PAGE = Path(__file__).parents[2] / "docs/dev/third-game.md"
FILES = dict(re.findall(r"```\w+\n# companion/(games/\S+)\n(.*?)```", PAGE.read_text(), re.DOTALL))
RELEASED = Path(__file__).with_name("released")  # what is in there must run unchanged for ever


def rules_in(source, name):
    names = {"__name__": __name__}
    exec(source, names)
    return names[name]


def ladders(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return installed(folder, "ladders")


@contextmanager
def installed(folder, game):
    """Its folder among the games, and its line in the list, unless somebody has really added it."""
    if game in kits.KITS:
        yield
        return
    try:
        with (
            patch.object(companion, "__path__", [*companion.__path__, str(folder)]),
            patch.object(games, "__path__", [*games.__path__, str(folder / "games")]),
            patch.dict(kits.KITS),
        ):
            _forget_files()
            kits.KITS[game] = getattr(import_module(f"companion.games.{game}.kit"), f"{game.title()}Kit")()
            yield
    finally:
        _forget_files()
        for name in [name for name in sys.modules if name.startswith(f"companion.games.{game}")]:
            del sys.modules[name]


def _forget_files():
    for cached in (art.sheets, locales.catalogue, tracks.tracks):
        cached.cache_clear()
