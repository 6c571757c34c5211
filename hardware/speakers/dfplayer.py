"""A DFPlayer Mini, which plays tracks from its own card.

Some clones never reply, so every command is sent regardless. Silence is still reported,
because a module that is missing looks just the same.
"""

import re
import select
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event

import serial

from hardware.speakers import Clip, NoSuchTrack, SpeakerError

BAUD = 9600
GAP_SECONDS = 0.1  # clones drop commands that come closer together
SETTLE_SECONDS = 0.3  # and some drop any that comes sooner after PLAY
TRIES = 3
REPLY_SECONDS = 0.5
WRITE_SECONDS = 0.5
POLL_SECONDS = 0.02
LOUDEST = 25  # of 30, to spare the small speaker and the Pi's supply

SET_VOLUME, PLAY, STOP, STATUS = 0x06, 0x0F, 0x16, 0x42
CARD_IN, CARD_OUT, FINISHED, STARTED, ERROR = 0x3A, 0x3B, 0x3D, 0x3F, 0x40
ENDED = (FINISHED, 0x4C)  # the second is the MH2024K's
NO_CARD, GARBLED, NO_TRACK = (1, 8), (3, 4), (5, 6)  # among ERROR's values
# Some clones get the checksum wrong, and some leave it out.
REPLY = re.compile(rb"\x7e\xff\x06(.).(..)(?:..)??\xef", re.DOTALL)
CHECK = "Check its leads and its card"
LAY_OUT = "Lay out its card with `companion voice --card DIR`, and push the card in"


def frame(command: int, value: int = 0, ack: bool = False, checksum: bool = True) -> bytes:
    body = bytes([0xFF, 0x06, command, ack]) + value.to_bytes(2)
    return b"\x7e" + body + ((-sum(body) & 0xFFFF).to_bytes(2) if checksum else b"") + b"\xef"


class _NotUnderstood(SpeakerError):
    """Perhaps because it wants the other kind of frame."""


class DFPlayer:
    def __init__(self, device: str) -> None:
        self._device = device
        self._port: serial.Serial | None = None
        self._received = b""
        self._next_command = self._settled = 0.0
        self._volume: int | None = None  # what the module is known to be set to
        self._checksum = True
        self._asked = False  # whether it has been asked which kind of frame it takes, since it started

    def check(self) -> str:
        with self._connected() as port:
            if self._answers(port, self._checksum) or self._takes_the_other_frames(port):
                return f"the DFPlayer on {self._device}"
            raise self._unanswered()

    def play(self, clip: Clip, gain: float, cut_off: Event) -> None:
        if not all(clip.place):  # it is on no card
            return
        with self._connected() as port:
            try:
                self._play(port, clip, gain, cut_off)
            except _NotUnderstood:
                if self._asked or not self._takes_the_other_frames(port):
                    raise
                self._play(port, clip, gain, cut_off)

    def close(self) -> None:
        if self._port:
            self._port.close()
        self._port, self._received, self._volume, self._asked = None, b"", None, False

    def _answers(self, port: serial.Serial, checksum: bool) -> bool:
        for _ in range(TRIES):
            self._pace(port)
            # Ten bytes either way, so that a module which counts them stays in step.
            self._write(port, frame(STATUS, checksum=checksum).ljust(10, b"\0"))
            deadline = time.monotonic() + REPLY_SECONDS
            replies: list[tuple[int, int]] = []
            while not replies and time.monotonic() < deadline:
                time.sleep(POLL_SECONDS)
                replies = [reply for reply in self._replies(port) if reply[0] in (STATUS, ERROR)]
            if not _garbled(replies):
                return bool(replies)
        return False

    def _takes_the_other_frames(self, port: serial.Serial) -> bool:
        answers, self._asked = self._answers(port, not self._checksum), True
        if answers:
            self._checksum, self._volume = not self._checksum, None
        return answers

    def _play(self, port: serial.Serial, clip: Clip, gain: float, cut_off: Event) -> None:
        volume = round(LOUDEST * gain**0.5)
        self._pace(port)
        if volume != self._volume:
            self._volume = volume
            self._command(port, SET_VOLUME, volume)
        for _ in range(TRIES):
            self._pace(port)
            if cut_off.is_set():
                return
            self._write(port, frame(PLAY, clip.place[0] << 8 | clip.place[1], True, self._checksum))
            self._settled = time.monotonic() + SETTLE_SECONDS
            if not (error := self._await_end(port, clip, cut_off)):
                return
        raise _NotUnderstood(f"the DFPlayer reports error {error}", CHECK)

    def _await_end(self, port: serial.Serial, clip: Clip, cut_off: Event) -> int | None:
        """Returns the error, if the module wants the command again."""
        start, answered = time.monotonic(), False
        # A module that answers says when it has finished, and its card may hold a slower voice than ours.
        while time.monotonic() - start < clip.seconds * (1.5 if answered else 1) + REPLY_SECONDS:
            if cut_off.wait(POLL_SECONDS):
                self._volume = self._volume if answered else None
                self._stop(port)
                return None
            for command, value in self._replies(port):
                answered = True
                # Many report an end twice. The copy must pass before the next clip, or come too soon for it.
                if command in ENDED and time.monotonic() - start >= min(SETTLE_SECONDS, clip.seconds / 2):
                    self._next_command = time.monotonic() + GAP_SECONDS
                    return None
                if command == ERROR and value in GARBLED:
                    return value
                if command == ERROR and value in NO_TRACK:
                    track = "{:02}/{:03}.wav".format(*clip.place)
                    raise NoSuchTrack(f"the DFPlayer's card lacks {track} ({clip.name})", LAY_OUT)
                if command == ERROR:
                    raise SpeakerError(f"the DFPlayer reports error {value}", CHECK)
        if not answered:
            raise self._unanswered()
        return None

    def _stop(self, port: serial.Serial) -> None:
        _sleep_until(self._next_command)
        if time.monotonic() < self._settled:  # most modules obey at once, and the rest get it again
            self._write(port, frame(STOP, checksum=self._checksum))
        self._command(port, STOP)

    def _unanswered(self) -> SpeakerError:
        return _NotUnderstood(
            f"the DFPlayer on {self._device} does not answer",
            "Check its power, and that RX and TX cross over. If it speaks, it is a clone that never answers",
        )

    @contextmanager
    def _connected(self) -> Iterator[serial.Serial]:
        try:
            if not self._port:
                self._port = serial.Serial(self._device, BAUD, timeout=0, write_timeout=WRITE_SECONDS)
            yield self._port
        except SpeakerError:
            self._volume = None  # it may lose power unseen, and it starts at full volume
            raise
        except (OSError, ValueError, termios.error) as error:
            self.close()
            raise SpeakerError(
                f"the DFPlayer's port {self._device} does not work ({error})",
                "Plug it in again; for the header's port, run the installer again and restart the Pi",
            ) from None

    def _pace(self, port: serial.Serial) -> None:
        """Wait until a command may go, and take in the replies to earlier ones."""
        _sleep_until(max(self._next_command, self._settled))
        self._read(port)

    def _command(self, port: serial.Serial, command: int, value: int = 0) -> None:
        """One that has no reply unless it fails."""
        for _ in range(TRIES):
            self._pace(port)
            self._write(port, frame(command, value, checksum=self._checksum))
            _sleep_until(self._next_command)
            if not (error := _garbled(self._read(port))):
                return
        raise _NotUnderstood(f"the DFPlayer reports error {error}", CHECK)

    def _write(self, port: serial.Serial, data: bytes) -> None:
        if not select.select([], [port], [], WRITE_SECONDS)[1]:  # pyserial would spin on a full buffer
            port.reset_output_buffer()
            raise serial.SerialTimeoutException("it takes no more bytes")
        port.write(data)
        self._next_command = time.monotonic() + GAP_SECONDS

    def _replies(self, port: serial.Serial) -> list[tuple[int, int]]:
        replies = self._read(port)
        if any(command == CARD_OUT or (command == ERROR and value in NO_CARD) for command, value in replies):
            raise SpeakerError("the DFPlayer cannot read a card", LAY_OUT)
        return replies

    def _read(self, port: serial.Serial) -> list[tuple[int, int]]:
        data, replies = self._received + port.read(4096), []
        while reply := REPLY.search(data):
            replies.append((reply[1][0], int.from_bytes(reply[2])))
            data = data[reply.end() :]
        self._received = data[-9:]
        if any(command in (STARTED, CARD_IN) for command, _ in replies):
            self._volume, self._asked = None, False
        return replies


def _garbled(replies: list[tuple[int, int]]) -> int | None:
    return next((value for command, value in replies if command == ERROR and value in GARBLED), None)


def _sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))
