"""Talking to the service manager: ready, still alive, and power off."""

import logging
import os
import socket
import subprocess
from contextlib import suppress

from companion.box.loop import Loop

log = logging.getLogger(__name__)


def notify(message: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.setblocking(False)
        manager.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)


def feed_watchdog(loop: Loop) -> None:
    """Fed from the game's own loop, so that a hung loop gets the box restarted."""
    if microseconds := int(os.environ.get("WATCHDOG_USEC") or 0):
        notify("WATCHDOG=1")
        loop.after("watchdog", microseconds / 2e6, lambda: feed_watchdog(loop))


def power_off() -> bool:
    try:
        subprocess.run(["systemctl", "poweroff"], check=True, timeout=30, stdout=subprocess.DEVNULL)
    except (OSError, subprocess.SubprocessError) as error:
        log.error("cannot switch off: %s", error)
        return False
    return True
