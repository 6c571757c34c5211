"""Decides what is said: names in place of colours, and instructions only to those who need them."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from companion.box.lessons import Lessons
from companion.box.loop import Loop
from companion.box.names import Names
from companion.box.sound import Sound
from companion.locales import Instruction, Speech, text_of
from companion.screens.base import Screen

MOST_LATELY, MOST_RECORDED = 24, 200  # phrases
CORRECTION_SECONDS = 6.0  # between two on one screen, however many wrong buttons are pressed


class Prompter:
    def __init__(self, loop: Loop, sound: Sound, preferences: Mapping[str, Any]) -> None:
        self._loop, self._sound, self._preferences = loop, sound, preferences
        self.names = self.family_names = Names(preferences)  # the first leaves out the game's robots
        self.lessons = Lessons()
        self.lately: Speech = ()  # since the last press, even with the sound off
        self._record: deque[tuple[str, str]] = deque(maxlen=MOST_RECORDED)  # each with its language
        self._corrected: tuple[Screen | None, float] = (None, 0)

    def names_on(self, screen: Screen) -> Names:
        return self.family_names if screen.of_the_family else self.names

    def say(self, screen: Screen, speech: Speech, player: str | None, *, instead: bool = False) -> None:
        self._speak(screen, self.lessons.still_needed(speech, player), instead)

    def remind(self, screen: Screen) -> None:
        """Nobody has pressed anything for a while."""
        if not self._sound.speaking:
            self.lately = ()
            self._speak(screen, screen.reminder or screen.speech)

    def correct(self, screen: Screen) -> None:
        """Somebody has pressed a button that means nothing."""
        last_screen, last_time = self._corrected
        if screen is not last_screen or self._loop.now() - last_time >= CORRECTION_SECONDS:
            self._corrected = (screen, self._loop.now())
            speech = screen.reminder or screen.speech
            instructions = tuple(phrase for phrase in speech if isinstance(phrase, Instruction))
            if not (self._sound.speaking and set(instructions) <= set(self.lately)):
                self._speak(screen, instructions)

    def take_record(self) -> list[str]:
        """The sentences since this was last called."""
        sentences = [text_of(phrase, language) for phrase, language in self._record]
        self._record.clear()
        return sentences

    def _speak(self, screen: Screen, speech: Speech, instead: bool = False) -> None:
        spoken = self.names_on(screen).spoken(speech)
        language = screen.language or self._preferences["language"]
        self.lately = (*self.lately, *spoken)[-MOST_LATELY:]
        self._record.extend((phrase, language) for phrase in spoken)
        self._sound.say(spoken, instead=instead, language=language)
