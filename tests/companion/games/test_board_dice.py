from random import Random

import pytest

from companion.games.haven.just_spinner import JustSpinner
from companion.games.hush.just_die import JustDie
from companion.rules.game import RuleError


def test_the_die_shows_what_it_took_over_and_then_each_roll():
    game = JustDie.start({"die": [4, "eye"], "showing": 4}, Random(0))
    assert game.public() == {"name": "die", "roll": 4}
    assert [game.apply(face).public()["roll"] for face in game.actions()] == [4, "eye"]


def test_the_spinner_shows_what_it_took_over_and_then_each_spin():
    game = JustSpinner.start({"spinner": ["cat 3", "peek"], "showing": "peek"}, Random(0))
    assert game.public() == {"name": "spinner", "spin": "peek"}
    assert [game.apply(face).public()["spin"] for face in game.actions()] == ["cat 3", "peek"]


def test_a_bad_die_or_spinner_is_refused_here_too():
    with pytest.raises(RuleError, match="not a face"):
        JustDie.start({"die": [9]}, Random(0))
    with pytest.raises(RuleError, match="not a sector"):
        JustSpinner.start({"spinner": ["fox 1"]}, Random(0))
