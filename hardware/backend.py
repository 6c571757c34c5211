"""The seam between a Pi and the mock: a pin factory and the display's bus. All above it is shared."""

import time
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from PIL.Image import Image

from wiring.fault import Fault

Device = TypeVar("Device")


class HardwareError(Fault):
    """A part that cannot be used."""

    def __init__(self, cause: str = "", fix: str = "") -> None:
        super().__init__(cause, fix)
        self.cause = cause  # the released name of `found`


class PinBusy(HardwareError):
    """Another program, or the kernel, holds a pin."""


class I2CBus(Protocol):
    """What is used of `smbus2.SMBus`."""

    def write_i2c_block_data(self, address: int, register: int, data: list[int], /) -> None: ...
    def read_byte_data(self, address: int, register: int, /) -> int: ...
    def i2c_rdwr(self, *messages: Any) -> None: ...
    def close(self) -> None: ...


class SPIBus(Protocol):
    """What is used of `spidev.SpiDev`."""

    max_speed_hz: int

    def open(self, port: int, chip_select: int, /) -> None: ...
    def writebytes(self, data: list[int], /) -> None: ...
    def close(self) -> None: ...


class Backend(Protocol):
    @property
    def pin_factory(self) -> Any:
        """The gpiozero factory that every pin comes from."""

    def i2c(self, port: int) -> I2CBus:
        """The bus, open."""

    def spi(self) -> SPIBus:
        """The bus, for luma to open."""

    def seen(self, sent: Image) -> Image:
        """The best knowledge of what the screen shows, given the last picture sent to it."""


def claim(backend: Backend, kind: Callable[..., Device], pin: int, purpose: str, **options: Any) -> Device:
    """Make a gpiozero device on a pin, or say why the pin cannot be had."""
    try:
        return kind(pin, pin_factory=backend.pin_factory, **options)
    except Exception as error:  # lgpio's own error class cannot be imported off a Pi
        if "busy" in str(error).lower() or "in use" in str(error):  # lgpio's errors have only their text
            fix = "most likely the companion service holds it: stop that with `sudo systemctl stop companion`"
            raise PinBusy(f"GPIO {pin} ({purpose}) is busy", fix) from error
        raise HardwareError(f"cannot use GPIO {pin} ({purpose}): {error}", "check the wiring file") from error


def wait(backend: Backend, seconds: float) -> None:
    """Give a part time. A back end whose parts keep a time of their own has a `wait` method."""
    getattr(backend, "wait", time.sleep)(seconds)
