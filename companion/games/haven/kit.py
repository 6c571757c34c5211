"""Hideaway Haven's kit."""

from random import Random
from typing import ClassVar

from companion.games.haven import fixing, one_button, paper, robot, scenes, screens, setup, tabletop
from companion.games.haven.just_spinner import JustSpinnerKit
from companion.games.haven.rules import MOST_PLAYERS, Haven
from companion.games.haven.settings import SETTINGS
from companion.rules.game import Action, Setup
from companion.screens.asking import Item
from companion.screens.base import Effect, Host, HouseRules, Scene, Screen
from companion.screens.dialogue import Question
from companion.screens.helping import ONE_BUTTON, help_for
from companion.screens.kit import Kit, next_seat_first


class HavenKit(Kit[Haven]):
    rules = Haven
    options = ("players", "tiles", "map", "bots")
    picture = ("dog32", "dragonfly32", "cat32")
    settings = SETTINGS
    most_players = MOST_PLAYERS
    preferences: ClassVar = {"map_turn": (0, 1, 2, 3)}

    quick_setup = staticmethod(setup.quick_setup)
    ask_setup = staticmethod(setup.ask_setup)
    fixes = staticmethod(fixing.fixes)
    complete_fix = staticmethod(fixing.complete_fix)
    picture_of_fix = staticmethod(fixing.picture_of_fix)
    print = staticmethod(paper.draw)
    tabletop = staticmethod(tabletop.tabletop)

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

    def menu(self, host: Host, game: Haven) -> list[Item[Effect]]:
        return [*fixing.menu(host, game), JustSpinnerKit().menu_entry(game.spinner, game.spin)]

    def bot_action(self, game: Haven, rng: Random) -> str:
        return robot.choose(game, game.bot or "fair", rng)
