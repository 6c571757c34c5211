"""Hideaway Haven's kit."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from companion.games.haven import fixing, one_button, paper, robot, scenes, screens, setup, tabletop
from companion.games.haven.just_spinner import JustSpinnerKit
from companion.games.haven.rules import MOST_PLAYERS, Haven
from companion.games.haven.settings import SETTINGS
from companion.printing.sheet import Sheet
from companion.rules.game import Action, Setup
from companion.screens.asking import Item
from companion.screens.base import Effect, Host, HouseRules, Scene, Screen
from companion.screens.dialogue import Dialogue, Question
from companion.screens.helping import ONE_BUTTON, help_for
from companion.screens.kit import Fix, Kit, next_seat_first
from companion.screens.tabletop import Tabletop


class HavenKit(Kit[Haven]):
    rules = Haven
    options = ("players", "tiles", "map", "bots")
    picture = ("dog32", "dragonfly32", "cat32")
    settings = SETTINGS
    most_players = MOST_PLAYERS
    preferences: ClassVar = {"map_turn": (0, 1, 2, 3)}

    def quick_setup(self, host: Host, options: Mapping[str, str]) -> Setup:
        return setup.quick_setup(host, options)

    def ask_setup(self, host: Host) -> Dialogue[Setup]:
        return setup.ask_setup(host)

    def again(self, house_rules: HouseRules, setup: Setup) -> Setup:
        return {**next_seat_first(setup), **house_rules["haven"]}

    def screen(self, host: Host, game: Haven) -> Screen:
        if help_for(host, game) == ONE_BUTTON:
            return one_button.screen(host, game)
        return screens.screen(host, game)

    def opening(self, host: Host, game: Haven) -> list[Scene]:
        return scenes.opening(screens.map_of(host, game), game)

    def scenes(self, host: Host, before: Haven, action: Action, after: Haven) -> list[Scene]:
        return scenes.scenes(screens.map_of(host, before), before, action, after)

    def taken_back(self, host: Host, game: Haven, action: Action) -> Scene:
        return scenes.taken_back(screens.map_of(host, game), game, action)

    def laying(self, host: Host, game: Haven, whole: bool) -> list[Question]:
        return fixing.laying(host, game)

    def fixes(self, host: Host, game: Haven) -> list[Fix]:
        return fixing.fixes(host, game)

    def menu(self, host: Host, game: Haven) -> list[Item[Effect]]:
        return [*fixing.menu(host, game), JustSpinnerKit().menu_entry(game.spinner, game.spin)]

    def bot_action(self, game: Haven, rng: Random) -> str:
        return robot.choose(game, game.bot or "fair", rng)

    def print(self, sheet: Sheet, house_rules: Mapping[str, Any]) -> None:
        paper.draw(sheet, house_rules)

    def tabletop(self, game: Haven) -> Tabletop:
        return tabletop.tabletop(game)
