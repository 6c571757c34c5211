"""Help for reading a game's section of the settings."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from companion.rules.game import RuleError
from wiring.tomlfile import Section, show, suggest, whole_number

LONGEST_LIST = 24


@contextmanager
def blamed_on(section: Section, key: str) -> Iterator[None]:
    """What the rules refuse becomes a fault of that key."""
    try:
        yield
    except RuleError as error:
        raise section.error(key, error.found, error.fix) from error


def words(
    section: Section, key: str, default: Sequence[Any], known: Sequence[str], listed: object = None
) -> list[Any]:
    """A list of numbers and known words, however they were typed. `listed` stands in for the key's value."""
    if key not in section and listed is None:
        return list(default)
    listed = section.raw(key) if listed is None else listed
    if not isinstance(listed, list) or len(listed) > LONGEST_LIST:
        raise section.error(key, f"write a list of at most {LONGEST_LIST} in square brackets, with commas")
    by_spelling = {word.replace(" ", ""): word for word in known}
    tidied: list[Any] = []
    for value in listed:
        spelling = "".join(value.casefold().split()) if isinstance(value, str) else ""
        number = whole_number(value)
        if number is None and spelling not in by_spelling:
            advice = suggest(spelling, known) if known else "use whole numbers"
            raise section.error(key, f"{show(value)} does not belong here", advice)
        tidied.append(by_spelling[spelling] if number is None else number)
    return tidied
