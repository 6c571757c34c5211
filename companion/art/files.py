"""Finds a family's picture by the name that they typed, which is seldom exactly the file's."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path, PureWindowsPath

ENDING = r"\.(?:png|jpe?g|webp|gif|bmp|heic|heif|svg)"  # the last three are refused, with advice


def is_a_picture(name: str) -> bool:
    return bool(re.search(f"{ENDING}$", name, re.IGNORECASE))


def find(folder: Path, name: str) -> Path | None:
    """Letter case, kinds of space and a Mac's way with accents do not matter, nor does an ending twice."""
    for part in PureWindowsPath(name).parts:  # which takes either slash
        found = folder / part
        with suppress(OSError):
            if not found.exists():
                spelt_so = re.compile(f"{re.escape(_plain(part))}(?:{ENDING})*")
                found = min(
                    (path for path in folder.iterdir() if spelt_so.fullmatch(_plain(path.name))),
                    default=found,
                )
        folder = found
    return folder if os.path.isfile(folder) else None  # and not a pipe, which would be waited on for ever


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
