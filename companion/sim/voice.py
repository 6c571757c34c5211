"""The page as the box's speaker. A sound takes its time whether or not any page is open to hear it."""

from base64 import b64encode
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from threading import Event

from companion.locales import text_of
from companion.sim.feed import Feed
from companion.voice import wolf
from companion.voice.clips import Clips, has_clips
from companion.voice.performer import Performer
from companion.voice.recordings import Recordings
from hardware.speakers import RATE, Clip

SLACK = 0.05  # seconds; the page starts a little late, and must not lose the last sound
WOLFS_PITCH = 0.5  # on the browser's scale, where 1 is the usual
LETTER_SECONDS = 0.06  # a little fast for a browser's voice; the page queues what comes too soon


@dataclass(frozen=True)
class Script(Clip):
    """Words in place of samples, for the browser to read out."""

    text: str
    language: str

    @property
    def seconds(self) -> float:
        return LETTER_SECONDS * len(self.text)


class ClipsOrScripts(Clips):
    """Until `companion voice` has been run, whatever the family has not recorded is a script."""

    def to_say(self, language: str, phrase: str) -> list[str]:
        """A browser can read any name."""
        if has_clips(self._folder):
            return super().to_say(language, phrase)
        return [phrase, *self._kept(language, phrase)]

    def get(self, language: str, phrase: str) -> Clip | None:
        clip = super().get(language, phrase)
        if clip or has_clips(self._folder):
            return clip
        return Script(phrase, b"", (0, 0), text_of(phrase, language), language)


class PageSpeaker:
    """A mixer: the page plays `speech` and `tune` at once."""

    ready = True

    def __init__(self, feed: Feed) -> None:
        self._feed, self._numbers = feed, count()  # so that the same clip twice is news twice

    def check(self) -> str:
        return "the table's page"

    def play(self, clip: Clip, gain: float, cut_off: Event) -> None:
        self._offer("script" if isinstance(clip, Script) else "speech", clip, gain, cut_off)

    def play_tune(self, clip: Clip, gain: float, cut_off: Event) -> None:
        self._offer("tune", clip, gain, cut_off)

    def close(self) -> None:
        """It holds nothing."""

    rest = close

    def _offer(self, part: str, clip: Clip, gain: float, cut_off: Event) -> None:
        sound = {"number": next(self._numbers), "gain": gain}
        if isinstance(clip, Script):
            pitch = WOLFS_PITCH if wolf.is_his(clip.name) else 1
            self._feed.publish(
                **{part: {**sound, "text": clip.text, "language": clip.language, "pitch": pitch}}
            )
        else:
            self._feed.publish(**{part: {**sound, "samples": b64encode(clip.samples).decode(), "rate": RATE}})
        cut_off.wait(clip.seconds + SLACK)
        self._feed.publish(**{part: None})


class PageVoice(Performer):
    def __init__(self, feed: Feed, folder: Path, recordings: Recordings) -> None:
        self._feed, self._stops = feed, count()
        super().__init__(ClipsOrScripts(folder, recordings), PageSpeaker(feed))

    def stop(self) -> None:
        """The browser may still be reading a script whose time has run out."""
        super().stop()
        self._feed.publish(script=None, stops=next(self._stops))
