"""The real back end: gpiozero on rpi-lgpio, and the kernel's I2C and SPI devices."""

import atexit
import contextlib
import importlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from PIL.Image import Image
from smbus2 import SMBus

from hardware.backend import HardwareError, I2CBus, SPIBus

REVISION_FILE = Path("/proc/device-tree/system/linux,revision")
DEVICES = Path("/dev")
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
GPIO_GET_CHIPINFO = 0x8044B401  # fills in a name (32 bytes), a label (32) and the number of lines (4)
INSTALL_LGPIO = "`sudo apt install python3-rpi-lgpio`, and use a venv made with --system-site-packages"


class PiBackend:
    def __init__(self) -> None:
        if not is_pi():
            raise HardwareError("this is not a Raspberry Pi", "try `companion run --mock` or `companion sim`")
        chip = os.environ["RPI_LGPIO_CHIP"] = str(find_chip())
        load_gpio()
        from gpiozero.pins.rpigpio import RPiGPIOFactory  # imports only on a Pi

        try:
            self.pin_factory = RPiGPIOFactory()
        except Exception as error:  # lgpio.error, or whatever rpi-lgpio makes of it
            raise HardwareError(f"cannot open gpiochip{chip}: {error}", "run `companion doctor`") from error

    def i2c(self, port: int) -> I2CBus:
        return SMBus(port)

    def spi(self) -> SPIBus:
        try:
            from spidev import SpiDev
        except ImportError as error:
            raise HardwareError("spidev is missing", "run `sudo apt install python3-spidev`") from error
        bus: SPIBus = SpiDev()
        return bus

    def seen(self, sent: Image) -> Image:
        return sent


def is_pi() -> bool:
    return REVISION_FILE.exists()


def find_chip() -> int:
    """The number of the header's gpiochip. On a Pi 5 it has been 4, 0 and 15, so go by its label."""
    denied = False
    for path in sorted(DEVICES.glob("gpiochip[0-9]*")):
        try:
            if not path.is_symlink() and _label(path) in HEADER_LABELS:
                return int(path.name.removeprefix("gpiochip"))
        except PermissionError:
            denied = True
        except OSError:
            continue
    if denied:
        raise HardwareError(
            "no permission to use the pins", "run `sudo adduser $USER gpio`, then log in again"
        )
    raise HardwareError(
        f"no {DEVICES}/gpiochip* is the Pi's header ({', '.join(HEADER_LABELS)})",
        "a container or a service must be given that device",
    )


def load_gpio() -> None:
    """Import rpi-lgpio, or say what is in its way."""
    try:
        _import_lgpio()
        ours = hasattr(importlib.import_module("RPi.GPIO"), "lgpio")
    except ImportError as error:
        raise HardwareError(f"rpi-lgpio is missing ({error})", f"run {INSTALL_LGPIO}") from error
    except NotImplementedError as error:
        raise HardwareError(f"this Pi is too old for rpi-lgpio ({error})", "use a Zero or later") from error
    except RuntimeError:  # the old package does not know this board
        ours = False
    if not ours:
        raise HardwareError(
            "the old RPi.GPIO is in the way of rpi-lgpio",
            "remove it with `pip uninstall RPi.GPIO` "
            f"or `sudo apt remove python3-rpi.gpio`, then run {INSTALL_LGPIO}",
        )


def _import_lgpio() -> None:
    """lgpio makes a pipe in $LG_WD as it loads, and moves the whole process there: move back."""
    if "lgpio" in sys.modules:
        return
    folder = os.environ.get("LG_WD") or os.environ.get("RUNTIME_DIRECTORY", "").split(":")[0]
    if not folder:
        folder = tempfile.mkdtemp(prefix="companion-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    os.environ["LG_WD"] = folder
    here = os.getcwd()
    try:
        importlib.import_module("lgpio")
    except OSError as error:
        raise HardwareError(
            f"lgpio cannot make its pipe in {folder}", "set LG_WD to a writable one"
        ) from error
    finally:
        with contextlib.suppress(OSError):  # a user may start in a folder that it cannot enter
            os.chdir(here)


def _label(chip: Path) -> str:
    import fcntl  # not on every desktop

    with chip.open("r+b", buffering=0) as device:
        info = fcntl.ioctl(device, GPIO_GET_CHIPINFO, bytes(68))
    return info[32:64].split(b"\0")[0].decode(errors="replace")
