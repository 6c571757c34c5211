"""Writing a file so that a pulled card or plug leaves either the old one or the new."""

import os
from pathlib import Path

from wiring.fault import Fault


def write_whole(path: Path, content: bytes) -> None:
    unfinished = path.with_name(".unfinished")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        raise Fault(f"cannot write {path}: {error.strerror}") from None
    finally:
        if unfinished.exists():
            unfinished.unlink()
