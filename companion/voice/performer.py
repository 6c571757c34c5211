"""A narrator who also plays the tunes, on a speaker that mixes the two."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from companion.art.tunes import Note
from companion.voice import synth
from companion.voice.clips import Clips
from companion.voice.narrator import Narrator, gain
from hardware.speakers import Clip, Mixer


class Performer(Narrator):
    def __init__(self, clips: Clips, mixer: Mixer) -> None:
        self._mixer, self._musician, self._tune_off = mixer, ThreadPoolExecutor(1, "tunes"), Event()
        self._opening: Future[None] | None = None
        super().__init__(clips, mixer)

    def play(self, tune: Sequence[Note], volume: int) -> bool:
        self._tune_off.set()
        self._tune_off, ready = Event(), self._mixer.ready
        if tune and ready:
            self._musician.submit(self._perform, tune, volume, self._tune_off)
        elif tune:
            self.set_awake(True)  # a speaker may have been plugged in
        return ready

    def set_awake(self, awake: bool) -> None:
        if not awake:
            self.stop()
            self._tune_off.set()
            self._musician.submit(self._mixer.rest)
            self._opening = None
        elif not self._mixer.ready and (self._opening is None or self._opening.done()):
            self._opening = self._musician.submit(self._check)

    def close(self) -> None:
        self.set_awake(False)
        self._musician.shutdown(wait=False)
        super().close()

    def _perform(self, tune: Sequence[Note], volume: int, cut_off: Event) -> None:
        try:
            if not cut_off.is_set():
                self._mixer.play_tune(Clip("tune", synth.samples(tune), (0, 0)), gain(volume), cut_off)
        except Exception as error:  # even a bug costs only this tune
            self._failed(error)
