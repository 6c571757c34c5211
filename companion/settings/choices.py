"""What both the buttons and the settings file can set. Whichever was changed last wins."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from companion.screens.setting import Choice
from companion.settings import Settings
from companion.settings.table import TABLE
from wiring.fault import Fault
from wiring.tomlfile import Section

log = logging.getLogger(__name__)

NOTE = "menu."  # and then the key
EARLIER_VOLUME = 2  # a box that was begun with this default keeps it, since its family is used to it


class Choices:
    """A choice is noted with what the file said then, and lapses once the file says otherwise.

    The keys are like "volume", "family.red.name" and "hush.die". `preferences` and `house_rules` follow them.
    """

    def __init__(
        self,
        settings: Settings,
        notes: Mapping[str, Any],
        note: Callable[[str, Any], None] = lambda key, value: None,
    ) -> None:
        self.settings, self._note = settings, note
        self._on_buttons = {key: setting for key, setting in TABLE.items() if setting.picture}
        for kit in settings.kits.values():
            self._on_buttons |= {
                key: Choice(key, them[0], values=them) for key, them in kit.preferences.items()
            }
        self.preferences = {key: row.default for key, row in (TABLE | self._on_buttons).items()}
        if notes and "begun_loud" not in notes:
            self.preferences["volume"] = EARLIER_VOLUME
        self.preferences.update(settings.given)
        self.house_rules = dict(settings.house_rules)
        self._file_said: dict[str, Any] = {}  # for each key that is chosen
        chosen = {name: note for name, note in notes.items() if isinstance(note, dict) and "value" in note}
        # What was removed comes first, since a full shelf may need its room.
        for name in sorted(chosen, key=lambda name: chosen[name]["value"] is not False):
            if name.startswith(NOTE):
                self._take_up(name.removeprefix(NOTE), chosen[name]["value"], chosen[name].get("file"))

    def is_set(self, key: str) -> bool:
        return key in self._file_said or self._file_says(key) is not None

    def choose(self, key: str, value: Any, noted: bool = True) -> None:
        """Put it in force and note it, or raise a Fault and change nothing."""
        value = _as_stored(value)
        key = next((chosen for chosen in self._file_said if chosen.lower() == key.lower()), key)
        game, _, rule = key.partition(".")
        if value is None and game in self.house_rules:
            self._take_back(game, rule)
            return
        self._apply(key, value)
        if key not in self._file_said or not self.settings.dropped.may_have_set(key):
            self._file_said[key] = self._file_says(key)
        if noted:
            self._note(NOTE + key, {"value": value, "file": self._file_said[key]})

    def words(self) -> list[str]:
        """The words that have no phrase, such as the family's own, which the voice needs clips for."""
        words = [name for key, name in self.preferences.items() if key.endswith(".name") and name]
        for name, kit in self.settings.kits.items():
            words += kit.words(self.house_rules.get(name, {}))
        return list(dict.fromkeys(words))

    def in_force(self) -> dict[str, Any]:
        return replace(self.settings, given=self.preferences, house_rules=self.house_rules).in_force()

    def _take_back(self, game: str, rule: str) -> None:
        """Go back to what the file says."""
        in_file = self.settings.house_rules[game].items()
        others = {
            name: value for name, value in self.house_rules[game].items() if name.lower() != rule.lower()
        }
        self.house_rules[game] = others | {
            name: value for name, value in in_file if name.lower() == rule.lower()
        }
        self._file_said.pop(f"{game}.{rule}", None)
        self._note(f"{NOTE}{game}.{rule}", None)

    def _take_up(self, key: str, value: Any, file_said: Any) -> None:
        """A noted choice. A typo in the file is no change of mind, but cannot switch flashing on."""
        mistyped = self.settings.dropped.may_have_set(key)
        if file_said != self._file_says(key) and not mistyped:
            self._note(NOTE + key, None)
            return
        self._file_said[key] = file_said
        try:
            if not (mistyped and key == "flashing"):
                self._apply(key, value)
        except Fault as fault:
            del self._file_said[key]
            log.warning("%s, entered from the buttons: %s. Playing without it", key, fault)

    def _file_says(self, key: str) -> Any:
        game, _, rule = key.partition(".")
        if game in self.settings.written:
            return _as_stored(Section(self.settings.written[game], "").raw(rule))
        return self.settings.given.get(key)

    def _apply(self, key: str, value: Any) -> None:
        game, _, rule = key.partition(".")
        if key in self._on_buttons:
            self.preferences[key] = self._on_buttons[key].checked(value)
        elif game in self.house_rules:
            kit, folder = self.settings.kits[game], self.settings.file and self.settings.file.parent
            self.house_rules[game] = kit.with_choice(self.house_rules[game], rule, value, folder)
        else:
            raise Fault("the buttons cannot set this")


def _as_stored(value: Any) -> Any:
    """The value as it comes back from the saves, where a tuple is a list."""
    return json.loads(json.dumps(value, default=str))
