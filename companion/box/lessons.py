"""Who has been told what, so that the box explains a thing and then trusts them with it."""

from collections import Counter

from companion.locales import Instruction, Speech

LEARNING_TURNS = 3  # each player's first; after those they are told only what nobody has heard yet
TIMES_EACH, TIMES_IN_ALL = 2, 6  # the others hear it too


class Lessons:
    """They are forgotten when the box is switched off, as they may be by next week's players."""

    def __init__(self) -> None:
        self._told: dict[str, Counter[str | None]] = {}
        self._turns: Counter[str | None] = Counter()

    def forget(self) -> None:
        self._told.clear()
        self._turns.clear()

    def still_needed(self, speech: Speech, player: str | None) -> Speech:
        """The speech without what that player has learnt. What is left counts as told."""
        self._turns[player] += speech.count(f"turn.{player}")
        return tuple(phrase for phrase in speech if self._tells(phrase, player))

    def _tells(self, phrase: str, player: str | None) -> bool:
        if not isinstance(phrase, Instruction):
            return True
        told = self._told.setdefault(phrase.lesson, Counter())
        most = TIMES_IN_ALL if self._turns[player] <= LEARNING_TURNS else 1
        if told[player] >= TIMES_EACH or told.total() >= most:
            return False
        told[player] += 1
        return True
