"""The box that is the die, the spinner and the wolf."""

from pathlib import Path


def game_files(name: str) -> list[Path]:
    """That file or folder, from each game that has one. This is how a game's art and words are found."""
    return sorted(path for package in __path__ for path in Path(package).glob(f"games/*/{name}"))
