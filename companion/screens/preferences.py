"""What both the menu and the settings file can set."""

from collections.abc import Mapping
from typing import Any

from companion.rules.game import COLOURS

LOUDEST = 5
LONGEST_NAME = 20
PACES = ("usual", "quick", "gentle")
HELPS = ("none", "marks", "one_button")

DEFAULTS: Mapping[str, Any] = {
    "language": "en",
    "sound": True,
    "flashing": True,
    "hints": True,
    "marks": False,
    "volume": 2,
    "pace": "usual",
    "off_after": 0,
    "family": {colour: {"name": None, "help": "none"} for colour in COLOURS},
}
