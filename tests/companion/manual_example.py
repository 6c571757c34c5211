"""The game in docs/dev/third-game.md, taken from the page itself."""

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
FILES = dict(re.findall(r"```\w+\n# companion/games/(\S+)\n(.*?)```", PAGE.read_text(), re.DOTALL))


def rules():
    names = {"__name__": __name__}
    exec(FILES["rainbow/rules.py"], names)
    return names["Rainbow"]


@contextmanager
def installed(folder):
    """Its folder among the games, and its line in the list."""
    for name, text in FILES.items():
        (folder / "games" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "games" / name).write_text(text)
    try:
        with (
            patch.object(companion, "__path__", [*companion.__path__, str(folder)]),
            patch.object(games, "__path__", [*games.__path__, str(folder / "games")]),
            patch.dict(kits.KITS),
        ):
            _forget_files()
            kits.KITS["rainbow"] = import_module("companion.games.rainbow.kit").RainbowKit()
            yield
    finally:
        _forget_files()
        for name in [name for name in sys.modules if name.startswith("companion.games.rainbow")]:
            del sys.modules[name]


def _forget_files():
    for cached in (art._read_sheets, locales.catalogue, tracks.tracks):
        cached.cache_clear()
