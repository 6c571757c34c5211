"""The system that the Imager wrote: whether it will do, and how to have it run our installer.

Trixie's cloud-init reads user-data, which is the Imager's, and vendor-data, which is free for us.
"""

import re
from pathlib import Path

from companion.card.boot_files import Edits
from wiring.fault import Fault

BY_SSH = "log in to the Pi by ssh and run `sudo bash systemd/install.sh` (see docs/card.md)"
SIGNATURE = b"Written by `companion card`"
PINNED_INSTANCE = re.compile(rb"\bds=nocloud\S*;i=[^;\s]+")


def check(boot: Path) -> None:
    if not all((boot / name).is_file() for name in ("config.txt", "cmdline.txt")):
        raise Fault(
            f"{boot} is not a Raspberry Pi's card: it has no config.txt and cmdline.txt. Write Raspberry "
            "Pi OS Lite with the Imager, plug the card in again, and name the drive called bootfs"
        )
    another_system = (boot / "vmlinuz").exists() or (boot / "current/vmlinuz").exists()  # as Ubuntu has
    if another_system or not all((boot / name).is_file() for name in ("user-data", "meta-data")):
        raise Fault(
            f"the system on {boot} cannot install the box by itself. Write the newest Raspberry Pi OS Lite "
            f"(Trixie or later) with the Imager. Or, on Bookworm, {BY_SSH}"
        )
    if (vendor_data := _read(boot / "vendor-data")).strip() and SIGNATURE not in vendor_data:
        raise Fault(f"{boot / 'vendor-data'} is another program's. Remove it, or {BY_SSH}")
    if b"overlayroot=tmpfs" in _read(boot / "cmdline.txt"):
        raise Fault(
            "this Pi's read-only overlay is on, so it would forget the install. "
            f"Take overlayroot=tmpfs out of {boot / 'cmdline.txt'}"
        )


def has_wifi(boot: Path) -> bool:
    return bool(re.search(rb"(?m)^\s*wifis:", _read(boot / "network-config")))


def hook(boot: Path, script: bytes) -> Edits:
    edits, cmdline = {}, _read(boot / "cmdline.txt")
    has_started = b"resize" not in cmdline.split()  # the first start takes that word out
    if has_started and SIGNATURE not in _read(boot / "vendor-data"):
        # While the instance keeps the name that is pinned here, cloud-init does not read the card again.
        edits[boot / "cmdline.txt"] = PINNED_INSTANCE.sub(rb"\g<0>-companion", cmdline)
    return edits | {boot / "vendor-data": b"#cloud-boothook\n" + script}


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
