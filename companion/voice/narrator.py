"""Speaks phrases one after another, on a thread of its own."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence

from companion.locales import Word
from companion.settings.table import LOUDEST
from companion.voice import wolf
from companion.voice.clips import Clips
from hardware.speakers import Clip, NoSuchTrack, Speaker, SpeakerError

log = logging.getLogger(__name__)

LONGEST_QUEUE = 32
GRACE_SECONDS = 2.0  # how long past its time a clip still counts as speech
CLOSE_SECONDS = 1.0  # how long a hung output may hold up the exit


def gain(volume: int) -> float:
    return (volume / LOUDEST) ** 2


class Narrator:
    def __init__(self, clips: Clips, speaker: Speaker, clock: Callable[[], float] = time.monotonic) -> None:
        self._clips, self._speaker, self._clock = clips, speaker, clock
        self._changed = threading.Condition()
        self._queue: deque[tuple[str, str, int]] = deque(maxlen=LONGEST_QUEUE)
        self._cut_off: threading.Event | None = None  # that of the clip now playing
        self._due = 0.0  # when that clip must be over
        self._closed = False
        self._working = False
        self._complaint = ""
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def speaking(self) -> bool:
        """Never on an output that is in doubt, or the buzzer would yield to silence."""
        with self._changed:
            if not self._cut_off:
                return self._working and bool(self._queue)
            wanted = bool(self._queue) or not self._cut_off.is_set()
            return self._working and wanted and self._clock() < self._due

    def say(self, phrases: Sequence[str], language: str, volume: int) -> None:
        with self._changed:
            self._queue.extend((language, phrase, volume) for phrase in phrases)
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._queue.clear()
            if self._cut_off:
                self._cut_off.set()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.stop()
            self._changed.notify()
        self._thread.join(CLOSE_SECONDS)

    def _run(self) -> None:
        self._check()
        while True:
            with self._changed:
                self._cut_off = None
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    break
                wish = self._queue.popleft()
                self._cut_off, self._due = threading.Event(), self._clock() + GRACE_SECONDS
            try:
                self._speak(*wish, self._cut_off)
            except Exception as error:  # even a bug costs only this sentence
                self._failed(error)
        self._speaker.close()

    def _check(self) -> None:
        try:
            self._speaker.check()
            self._working, self._complaint = True, ""
        except Exception as error:
            self._failed(error)

    def _speak(self, language: str, phrase: str, volume: int, cut_off: threading.Event) -> None:
        for part in self._clips.to_say(language, phrase):
            try:
                self._play(self._clips.get(language, part), volume, cut_off)
            except NoSuchTrack:
                older = part.stands_for if isinstance(part, Word) else wolf.occasion(part)
                if older in ("", part):
                    raise
                self._play(self._clips.get(language, older), volume, cut_off)  # an older card has this one

    def _play(self, clip: Clip | None, volume: int, cut_off: threading.Event) -> None:
        if not clip or cut_off.is_set():
            return
        self._due = self._clock() + clip.seconds + GRACE_SECONDS
        self._speaker.play(clip, gain(volume), cut_off)
        if not cut_off.is_set():  # a clip cut short proves nothing
            self._working, self._complaint = True, ""

    def _failed(self, error: Exception) -> None:
        self._working = False
        if str(error) != self._complaint:
            log.warning("voice: %s", error, exc_info=not isinstance(error, SpeakerError))
        self._complaint = str(error)
