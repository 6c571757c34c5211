"""Hideaway Haven's kit. It loads each part where it is used, so a start pays only for the game in play."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from companion.games.haven.rules import MOST_PLAYERS, Haven
from companion.games.haven.settings import read_settings
from companion.games.haven.untracked import JustSpinnerKit
from companion.rules.game import Action, Setup
from companion.screens.asking import Dialogue, Item, Question
from companion.screens.base import Host, HouseRules, Scene, Screen
from companion.screens.kit import Kit, next_seat_first
from wiring.tomlfile import Section

if TYPE_CHECKING:
    from companion.printing.sheet import Sheet
    from companion.screens.tabletop import Tabletop


class HavenKit(Kit[Haven]):
    rules = Haven
    options = ("players", "tiles", "map", "bots")
    picture = ("dog32", "dragonfly32", "cat32")
    untracked = JustSpinnerKit()
    most_players = MOST_PLAYERS
    preferences: ClassVar = {"map_turn": (0, 1, 2, 3)}

    def read_settings(self, section: Section) -> dict[str, Any]:
        return read_settings(section)

    def quick_setup(self, host: Host, options: Mapping[str, str]) -> Setup:
        from companion.games.haven import setup

        return setup.quick_setup(host, options)

    def ask_setup(self, host: Host) -> Dialogue[Setup]:
        from companion.games.haven import setup

        return setup.ask_setup(host)

    def again(self, house_rules: HouseRules, setup: Setup) -> Setup:
        return {**next_seat_first(setup), **house_rules["haven"]}

    def carry_on(self, game: Haven) -> Setup:
        return {"spinner": list(game.spinner), "showing": game.spin}

    def screen(self, host: Host, game: Haven) -> Screen:
        from companion.games.haven import screens

        return screens.screen(host, game)

    def opening(self, host: Host, game: Haven) -> list[Scene]:
        from companion.games.haven import scenes, screens

        return scenes.opening(screens.map_of(host, game), game)

    def scenes(self, host: Host, before: Haven, action: Action, after: Haven) -> list[Scene]:
        from companion.games.haven import scenes, screens

        return scenes.scenes(screens.map_of(host, before), before, action, after)

    def taken_back(self, host: Host, game: Haven, action: Action) -> Scene:
        from companion.games.haven import scenes, screens

        return scenes.taken_back(screens.map_of(host, game), game, action)

    def laying(self, host: Host, game: Haven, whole: bool) -> list[Question]:
        from companion.games.haven import fixing

        return fixing.laying(host, game)

    def fixes(self, host: Host, game: Haven) -> list[Item]:
        from companion.games.haven import fixing

        return fixing.fixes(host, game)

    def menu(self, host: Host, game: Haven) -> list[Item]:
        from companion.games.haven import fixing

        return fixing.menu(host, game)

    def my_set(self, host: Host) -> list[Item]:
        from companion.games.haven import my_set

        return my_set.items(host)

    def bot_action(self, game: Haven, rng: Random) -> str:
        from companion.games.haven import robot

        return robot.choose(game, game.bot or "hard", rng)

    def print(self, sheet: "Sheet", house_rules: Mapping[str, Any]) -> None:
        from companion.games.haven import paper

        paper.draw(sheet, house_rules)

    def tabletop(self, game: Haven) -> "Tabletop":
        from companion.games.haven import tabletop

        return tabletop.tabletop(game)
