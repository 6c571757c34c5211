"""The folder that holds the saves, and one box's claim on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wiring.fault import Fault

SERVICE_FOLDER = Path("/var/lib/companion")


def default_folder(access: int = os.W_OK) -> Path:
    """The service's folder for whoever has that access to it, else the user's own."""
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    # Files that root left there would lock the service out.
    if os.access(SERVICE_FOLDER, access) and (access == os.R_OK or os.geteuid() != 0):
        return SERVICE_FOLDER
    return Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share"), "companion")


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep any second box out. The lock is on the folder itself, so it works on a read-only disk."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
    except (FileExistsError, NotADirectoryError):
        raise Fault(f"{folder} is not a folder, so it cannot hold the saves") from None
    except OSError:
        handle = None  # the store reports it, and the box plays from memory
    try:
        if handle is not None:
            _lock(handle, folder)
        yield
    finally:
        if handle is not None:
            os.close(handle)


def _lock(handle: int, folder: Path) -> None:
    import fcntl  # only here: Windows has none, and runs the commands that only read

    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Fault(
            f"another companion is already using {folder}; stop it, or give this one its own --data-dir"
        ) from None


class Attempts:
    """Counts the starts that died while opening a game: a hang or a crash that no `except` can see."""

    def __init__(self, folder: Path, number: int) -> None:
        self._path = folder / f"opening-{number}"

    def begin(self) -> int:
        """Note one more attempt, and return how many died before it."""
        with suppress(OSError), self._path.open("ab") as marks:
            return marks.tell() + marks.write(b".") - 1
        return 0

    def end(self) -> None:
        with suppress(OSError):
            self._path.unlink()
