"""Lines in, replies out: the console's transports, each on a thread of its own.

    port = SerialPort("/dev/ttyUSB0", answer)
    port.start()

`answer(line)` is called on that thread and may block. It gets None in place of a line that was too long,
and returns the reply, or None for no reply.
"""

import logging
import os
import select
import stat
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Protocol

import serial
from serial import SerialTimeoutException

from hardware.backend import HardwareError

LONGEST_LINE = 4096
BAUD = 115200
READ_SECONDS = 1.0  # how long a port that cannot be interrupted takes to see that it is closed
WRITE_SECONDS = 1.0
REOPEN_SECONDS = 0.5

Answer = Callable[[bytes | None], str | None]

log = logging.getLogger(__name__)


class LinePort(Protocol):
    def start(self) -> None: ...
    def close(self) -> None: ...


class LineSplitter:
    """Cuts a stream at LF, CR or CRLF, and keeps little more than one line's worth of it."""

    def __init__(self) -> None:
        self._line = b""
        self._after_cr = False

    def feed(self, chunk: bytes) -> Iterator[bytes | None]:
        if not chunk:
            return
        pieces = (chunk.removeprefix(b"\n") if self._after_cr else chunk).splitlines(keepends=True)
        self._after_cr = chunk.endswith(b"\r")
        for piece in pieces:
            text = piece.rstrip(b"\r\n")
            self._line = (self._line + text)[: LONGEST_LINE + 1]
            if text != piece:
                yield self._take()

    def finish(self) -> Iterator[bytes | None]:
        if self._line:
            yield self._take()

    def _take(self) -> bytes | None:
        line, self._line = self._line, b""
        return line if len(line) <= LONGEST_LINE else None


def _reply(answer: Answer, line: bytes | None) -> bytes:
    try:
        reply = answer(line)
    except Exception:  # a bug in one command must not end the console
        log.exception("the console could not answer a line")
        return b""
    return b"" if reply is None else reply.encode(errors="replace") + b"\n"


class StdioPort:
    """Uses the bare descriptors: a thread waiting in `sys.stdin` holds a lock that Python needs to exit."""

    def __init__(
        self, answer: Answer, on_end: Callable[[], None], *, stdin: int = 0, stdout: int = 1
    ) -> None:
        self._answer, self._on_end = answer, on_end
        self._stdin, self._stdout = stdin, stdout
        self._closed = False

    def start(self) -> None:
        threading.Thread(target=self._run, name="console", daemon=True).start()

    def close(self) -> None:
        self._closed = True

    def _run(self) -> None:
        with suppress(OSError):  # either end has gone
            for line in self._lines():
                if self._closed:
                    break
                reply = _reply(self._answer, line)
                while reply:
                    select.select([], [self._stdout], [])
                    reply = reply[os.write(self._stdout, reply) :]
        if not self._closed:
            self._on_end()

    def _lines(self) -> Iterator[bytes | None]:
        splitter = LineSplitter()
        # Waiting first makes this work on a descriptor that the parent left non-blocking.
        while select.select([self._stdin], [], []) and (chunk := os.read(self._stdin, LONGEST_LINE)):
            yield from splitter.feed(chunk)
        yield from splitter.finish()


class SerialPort:
    """A device path or a pyserial URL. A device that is absent, or goes, is waited for."""

    def __init__(self, url: str, answer: Answer) -> None:
        self._url, self._answer = url, answer
        self._port = _make_port(url)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="console", daemon=True)
        self._torn = False  # the last reply was cut short, and its line is not ended yet

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if not self._thread.is_alive():
            self._port.close()
            return
        with suppress(Exception):  # not every kind of port can be interrupted, and it may be closing
            self._port.cancel_read()
            self._port.cancel_write()
        self._thread.join(0.2)  # it may be waiting for an answer from the very caller

    def _run(self) -> None:
        warned = False
        while not self._closed.is_set():
            try:
                if not self._port.is_open:
                    self._port.open()
                for line in self._lines():
                    warned = False
                    self._write(_reply(self._answer, line))
            except Exception as error:  # SerialException, OSError, termios.error, or a URL handler's own
                if not warned:
                    log.warning("waiting for the console's port %s (%s)", self._url, error)
                warned = True
            with suppress(Exception):
                self._port.close()
            self._closed.wait(REOPEN_SECONDS)

    def _lines(self) -> Iterator[bytes | None]:
        splitter = LineSplitter()  # a new one each time: half a command from before a break is never run
        while not self._closed.is_set():
            for line in splitter.feed(self._port.read(min(self._port.in_waiting, LONGEST_LINE) or 1)):
                if self._closed.is_set():
                    return
                yield line

    def _write(self, reply: bytes) -> None:
        if reply and not self._try_write(b"\n" + reply if self._torn else reply):
            # Nobody reads. Drop what waits, and end the torn line so that the next one is whole.
            self._port.reset_output_buffer()
            self._try_write(b"\n")

    def _try_write(self, data: bytes) -> bool:
        with suppress(OSError):  # a port with no descriptor
            if not select.select([], [self._port.fileno()], [], WRITE_SECONDS)[1]:
                return False  # pyserial would spin on a full buffer
        try:
            self._port.write(data)
            self._torn = False
        except SerialTimeoutException:
            self._torn = True
        return not self._torn


def _make_port(url: str) -> Any:
    """The port; already open if it is a device that is there, so that nothing sent from now on is lost."""
    hint = "give a device such as /dev/ttyUSB0, a pyserial URL, or - for standard input and output"
    try:
        port: Any = serial.serial_for_url(
            url, BAUD, timeout=READ_SECONDS, write_timeout=WRITE_SECONDS, do_not_open=True
        )
        if hasattr(port, "from_url") and port.port == url:
            port.from_url(url)  # these handlers would not read it until they open
    except Exception as error:  # a malformed URL raises anything from ValueError to KeyError
        raise HardwareError(f"{url!r} is not a serial URL that pyserial can use", hint) from error
    not_serial = HardwareError(f"{url!r} is not a serial device", hint)
    if not url or (os.path.exists(url) and not stat.S_ISCHR(os.stat(url).st_mode)):
        raise not_serial
    if os.path.exists(url):
        try:
            port.open()
        except OSError as error:
            if "Inappropriate ioctl" in str(error) or "not supported" in str(error):
                raise not_serial from error
    return port
