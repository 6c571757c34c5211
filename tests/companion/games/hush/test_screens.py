"""Hush 'N Rush at the table: fingers in, pixels, pins and tones out."""

from random import Random

import pytest

from companion import art
from companion.box.stage import STRETCH_AT_PACE
from companion.games.hush import ANIMALS
from companion.kits import KITS
from companion.rules.game import Action
from companion.screens.die import TUMBLE_SECONDS
from companion.screens.requests import Prefer, Start
from companion.voice.wolf import occasion
from tests.gallery import shows, shows_anywhere
from tests.table import PATH

RED_AND_BLUE = {"colours": ["red", "blue"], "path": PATH.split(",")}


def stands_over_its_button(picture, animal, left):
    """The button covers its last two rows."""
    above = art.sprite(f"{animal}24").crop((0, 0, 24, 22))
    return picture.crop((left, 28, left + 24, 50)).tobytes() == above.tobytes()


def rabbit_is_led_to_its_bush(picture):
    return shows(picture, "bush_rabbit24", 61, 1) and shows(picture, "rabbit24", 45, 27)


@pytest.mark.parametrize(("pace", "most"), [("usual", 2), ("quick", 1)])
def test_a_whole_game_for_four_locks_the_buttons_only_so_long_a_roll(table, pace, most):
    table.start("hush players=4")
    rng, host, match, locked = Random(0), table.box.director.host(), table.match, 0
    while match.game.winner is None:
        action = Action(match.next_roll() if match.game.awaits_chance else rng.choice(match.game.actions()))
        before, match = match.game, match.after(action)
        scenes = KITS["hush"].scenes(host, before, action, match.game)
        while scenes and not scenes[-1].locks:
            scenes.pop()
        locked += sum(scene.seconds * (STRETCH_AT_PACE[pace] if scene.paced else 1) for scene in scenes)
    assert locked / match.rolls <= most


def test_no_choice_is_taken_while_the_die_tumbles(table):
    table.start("hush players=2", rolls=[3])
    table.tap("roll")
    table.wait(0.4)
    table.press("left")
    assert table.screen == "hush.choose" and "number.3" in table.ear.said


def test_each_animal_stands_above_its_button_and_one_that_is_home_is_left_out(table):
    table.start("hush players=2", rolls=[2], fixes=["place 0 snake 9"])
    table.press("roll")
    for animal, button, left in (("hedgehog", "left", 5), ("rabbit", "ok", 48)):
        assert stands_over_its_button(table.picture, animal, left + 4)
        assert shows(table.picture, f"button_{button}12", left + 10, 52)
    assert not table.picture.crop((88, 20, 128, 64)).getbbox()


def test_hops_are_counted_aloud_and_the_move_stays_up_before_the_next_player_is_called(make_table):
    table = make_table(every_frame=True)
    table.start("hush players=2", rolls=[3])
    table.press("roll")
    tones = table.record(table.pins.tone)
    table.ear.said.clear()
    table.tap("ok")
    table.wait(5)
    assert [hz for _, hz in tones if 0 < hz < 1400] == [523, 659, 784]
    assert table.ear.said == ["number.1", "number.2", "number.3", "go.rabbit.hedgehog"]
    assert shows_anywhere(table.picture, "shape_red16") and not shows_anywhere(table.picture, "star8")
    rabbit, bush = art.sprite("rabbit32"), art.sprite("bush_hedgehog32")  # the one overlaps the other
    assert table.picture.crop((62, 4, 94, 32)).tobytes() == rabbit.crop((0, 0, 32, 28)).tobytes()
    assert table.picture.crop((62, 38, 94, 64)).tobytes() == bush.crop((0, 6, 32, 32)).tobytes()
    assert not shows_anywhere(table.picture, "shape_blue32")
    table.wait(1)
    assert table.ear.said[4] == "turn.blue" and shows_anywhere(table.picture, "shape_blue32")


def test_a_robot_is_seen_to_throw_the_die_and_its_move_stays_up(table):
    table.start("hush players=2 bots=0:hard", rolls=[3], fixes=["place 0 snake 7"])
    assert shows_anywhere(table.picture, "throw")
    table.press("roll")
    move = table.picture
    table.wait(60)
    table.restart()
    assert (table.screen, table.picture) == ("hush.bot", move)


def test_a_turn_shows_who_sits_out_and_that_the_game_is_fast(table):
    table.start("hush players=3", fixes=["out 1", "next_home"])
    assert shows(table.picture, "shape_blue12", 116, 52) and shows(table.picture, "fast12", 92, 52)


@pytest.mark.parametrize(("seat", "colour", "lit"), [(0, "red", "r"), (1, "blue", "b"), (3, "yellow", "rg")])
def test_whose_turn_shows_as_a_shape_and_on_the_lamp(table, seat, colour, lit):
    table.start("hush players=4", fixes=[f"turn {seat}"])
    assert shows(table.picture, f"shape_{colour}32", 0, 24)
    assert "".join(name[0] for name in ("red", "green", "blue") if table.pins.light(name)) == lit
    assert table.pins.light("roll")


def test_the_wolf_snores_flashes_asks_and_then_sends_back_the_red_hedgehog(make_table):
    table = make_table(every_frame=True)
    table.start("hush players=2", rolls=[2, "eye"])
    table.press("roll", "left")  # red's hedgehog, to the rabbit's bush
    eyes = table.record(lambda: table.pins.light("eye_left"))
    tones, said = table.record(table.pins.tone), table.record(lambda: table.ear.said[-1])
    began = table.now
    table.press("roll")
    when = {phrase: time - began for time, phrase in said}
    wolfs = ["wolf.wakes", "wolf.who", "wolf.spots"]
    assert table.ear.said[-5:] == [*wolfs, "seen.red.hedgehog", "wolf.back_to_start"]
    assert when["seen.red.hedgehog"] - when["wolf.who"] > 2 and when["seen.red.hedgehog"] < 7
    assert any(hz and 1.3 < time - began < 1.6 for time, hz in tones) and len(eyes) > 8
    assert table.screen == "hush.wolf" and table.game["positions"][0] == [0, 0, 0]
    assert shows(table.picture, "shape_red32", 0, 0) and shows(table.picture, "hedgehog32", 43, 32, True)

    table.press("roll", "left")
    assert table.screen == "hush.wolf"
    table.press("ok")
    assert (table.screen, table.game["turn"], table.game["roll"]) == ("hush.roll", 0, None)
    assert not table.pins.light("eye_left")


def test_no_press_ends_a_verdict_before_it_has_been_shown(table):
    table.start("hush players=2", rolls=["eye"], fixes=["place 1 snake 2"])
    table.tap("roll")
    while "seen.blue.snake" not in table.ear.said:
        table.tap("ok")
        table.wait(0.5)
        assert table.screen == "hush.wolf"


def test_the_verdict_goes_round_the_owners_until_one_press_and_lets_the_box_sleep(table):
    exposed = ["place 1 snake 2", "place 2 rabbit 3"]
    table.start("hush players=3", rolls=["eye"], fixes=exposed)
    table.press("roll")
    assert table.state["lights"]["player"] == "red"  # for a script, the roller's, as it always was
    lamps = table.record(lambda: table.box.stage.lights.player)
    table.wait(6)
    assert {colour for _, colour in lamps} == {"blue", "green"}
    assert shows(table.picture, f"shape_{lamps[-1][1]}32", 0, 0)
    table.observers.clear()
    table.wait(1300)
    assert table.state["asleep"]
    table.press("ok")
    table.wait(1)
    table.press("ok")
    assert table.screen == "hush.roll"


def test_the_wolf_always_says_that_he_wakes_and_is_brief_when_the_path_is_empty(table):
    lengths = []
    for fixes, last in (([], "wolf.nobody"), (["place 0 snake 1"], "wolf.dozes")):
        table.start("hush players=2", rolls=["eye"], fixes=fixes)
        table.ear.said.clear()
        began = table.now
        table.press("roll")
        lengths.append(table.now - began)
        assert (occasion(table.ear.said[0]), occasion(table.ear.said[-2])) == ("wolf.wakes", last)
    assert lengths[0] < lengths[1] / 2


def test_the_wolf_does_not_wake_the_same_way_twice_running(table):
    table.start("hush players=2", rolls=["eye"] * 2, fixes=["place 0 snake 1"])
    heard = []
    for _ in range(2):
        table.tap("roll")
        heard.append([scene.tune for scene in table.box.stage._scenes])
        table.settle()
        table.press("ok")
    assert sum(first != second for first, second in zip(*heard, strict=True)) >= 3


@pytest.mark.parametrize("button", ["ok", "roll"])
def test_when_all_hid_he_dozes_and_the_press_that_dismisses_him_rolls_nothing(table, button):
    table.start("hush players=2", rolls=["eye"], fixes=["place 0 snake 4"])
    table.press("roll")
    clear_of_the_snake = art.sprite("bush_snake32").crop((0, 0, 28, 32))
    assert table.picture.crop((63, 32, 91, 64)).tobytes() == clear_of_the_snake.tobytes()
    assert shows(table.picture, "zzz16", 62, 2)
    assert table.game["positions"][0] == [0, 0, 4]
    table.press(button)
    assert (table.screen, table.game["turn"], table.game["roll"]) == ("hush.roll", 1, None)


def test_coming_home_and_winning_each_have_their_celebration(table):
    table.start("hush players=2 fast=yes", rolls=[1], fixes=["place 0 snake 8"])
    table.press("roll")
    table.tap("right")
    table.wait(2)
    assert shows(table.picture, "home48", 60, 16)
    table.wait(2)
    assert table.state["busy"] and table.screen == "hush.over" and table.pins.light("red")
    table.settle()
    assert shows(table.picture, "crown16", 17, 16)


def test_playing_on_cheers_the_first_home_and_then_everybody(table):
    near = [f"place {seat} {animal} {8 if animal == 'snake' else 9}" for seat in (0, 1) for animal in ANIMALS]
    table.start("hush players=2 play_on=yes", rolls=[1, 1], fixes=near)
    table.press("roll", "right")
    assert table.screen == "hush.roll" and "wins.red" in table.ear.said
    assert "fix next_home" not in table.match.game.fixes()
    table.press("roll", "right")
    assert table.screen == "hush.over" and table.ear.said[-4::2] == ["home.everyone", "well_played"]


def test_a_player_with_one_button_plays_a_whole_game_with_it_and_is_never_told_of_the_tick(table):
    table.do(Prefer("family.red.help", "one_button"))
    table.do(Start("hush", {**RED_AND_BLUE, "bots": [None, "easy"], "fast": True, "die": [3]}))
    for _ in range(30):
        if table.game["winner"] is None:
            table.press("roll")
    assert table.screen == "hush.over" and "robot.move" in table.ever_said
    table.do(Start("hush", {**RED_AND_BLUE, "die": [3, "eye"]}))
    table.fix("place 0 snake 2")
    table.force("eye")
    table.press("roll", "roll")
    assert (table.screen, table.game["turn"]) == ("hush.roll", 1) and "wolf.run_back" in table.ever_said
    assert not {"wolf.back_to_start", "move_for_bot", "choose"} & table.ever_said


def test_with_no_legal_move_the_turn_is_lost(table):
    places = [f"place 0 {animal} 8" for animal in ("hedgehog", "rabbit", "snake")]
    table.start("hush players=2 exact_home=yes", rolls=[2], fixes=places)
    table.press("roll")
    assert table.screen == "hush.stuck"
    table.press("roll")
    assert (table.screen, table.game["turn"]) == ("hush.roll", 1)


def test_undo_during_the_hop_shows_the_piece_going_back_and_keeps_the_roll(table):
    table.start("hush players=2", rolls=[2, 1])
    table.press("roll")
    table.tap("right")
    table.wait(0.5)
    table.tap("undo")
    table.wait(1.5)
    assert shows(table.picture, "stump24", 52, 40) and table.ear.said[-1] == "back.red.snake"
    table.settle()
    assert (table.screen, table.game["roll"], table.game["positions"][0]) == ("hush.choose", 2, [0, 0, 0])
    table.press("undo")
    assert table.screen == "hush.choose"
    table.press("left", "roll", "undo")
    assert table.game["positions"][0] == [2, 0, 0] and table.game["turn"] == 1


def test_down_shows_the_last_move_then_each_player_and_changes_nothing(table):
    table.start("hush players=3", rolls=[1])
    table.press("roll", "ok")
    before, lamps = table.game, []
    table.press("down")
    assert shows_anywhere(table.picture, "star8")  # the rabbit is hidden
    while table.screen == "hush.look":
        lamps.append(table.state["lights"]["player"])
        table.press("down")
    assert lamps == ["red", "red", "blue", "green"]
    table.press("down", "roll")
    assert (table.screen, table.game) == ("hush.roll", before)


def test_down_shows_the_verdict_again_after_it_was_dismissed(table):
    table.start("hush players=2", rolls=["eye"], fixes=["place 1 snake 2"])
    table.press("roll")
    verdict = table.picture.crop((0, 0, 100, 64))
    table.press("ok", "down")
    assert table.picture.crop((0, 0, 100, 64)) == verdict


def test_a_bot_is_picked_in_set_up_and_waits_while_its_piece_is_moved(table):
    table.pick("hush", "robot", "red", "hard", "same", "enter", *["stump"] * 8, "usual", "blue")
    table.force(2)
    table.press("roll")
    assert table.screen == "hush.bot" and sum(table.game["positions"][1]) == 2
    table.press("roll", "undo")
    assert (table.screen, table.game["turn"]) == ("hush.bot", 1)
    table.press("ok")
    assert (table.screen, table.game["turn"]) == ("hush.roll", 0)


def test_a_slow_bot_does_not_stall_the_die(make_table):
    table = make_table(every_frame=True)
    table.start("hush players=2 bots=0:hard", rolls=[2])
    table.worker.paused = True
    table.tap("roll")
    table.worker.step()  # the roll is saved, and the bot is still thinking
    frames = table.record(lambda: table.picture.tobytes())
    table.wait(3)
    assert len(frames) >= 30 * TUMBLE_SECONDS and table.state["busy"]
    table.worker.resume()
    table.settle()
    assert table.screen == "hush.bot"


def test_up_points_to_the_best_animal_and_says_why(table):
    table.start(
        "hush players=2", rolls=[2], fixes=["place 0 rabbit 0", "place 0 snake 9", "place 0 hedgehog 0"]
    )
    table.press("roll", "up")
    assert table.state["cursor"] == "rabbit" and table.ear.said[-2:] == ["hint.rabbit", "why.bush"]
    assert shows(table.picture, "button_ok12", 58, 52) and shows(table.picture, "button_left12", 15, 52)
    assert stands_over_its_button(table.picture, "hedgehog", 9)
    assert shows(table.picture, "hand_left16", 71, 48) and rabbit_is_led_to_its_bush(table.picture)
    table.press("left")
    assert table.game["positions"][0] == [2, 0, 9]


def test_marks_show_each_move_as_hidden_or_seen_and_hints_can_be_turned_off(table):
    table.start("hush players=2", rolls=[2])
    table.press("roll")
    assert shows_anywhere(table.picture, "bulb12") and not rabbit_is_led_to_its_bush(table.picture)
    table.do((Prefer("hints", False), Prefer("family.red.help", "marks")))
    table.do(Start("hush", {**RED_AND_BLUE, "die": [2]}))
    table.press("roll")
    assert rabbit_is_led_to_its_bush(table.picture) and not shows_anywhere(table.picture, "bulb12")
    assert shows(table.picture, "wolf24", 18, 1)  # over the hedgehog
    table.press("up")
    assert table.state["cursor"] is None


def test_at_the_quick_pace_the_wolf_has_time_to_ask_who_did_not_hide(make_table):
    table = make_table('language = "en"\npace = "quick"')
    table.start("hush players=2", rolls=["eye"], fixes=["place 1 snake 2"])
    said = table.record(lambda: table.ear.said[-1])
    table.press("roll")
    when = {phrase: time for time, phrase in said}
    assert when["seen.blue.snake"] - when["wolf.who"] >= 2.3


def test_steady_taps_of_the_one_button_do_not_wipe_the_verdict_away(table):
    table.do(Prefer("family.red.help", "one_button"))
    table.do(Start("hush", {**RED_AND_BLUE, "die": [3, "eye"]}))
    table.fix("place 0 snake 2")
    table.force("eye")
    for _ in range(20):
        table.tap("roll")
        table.wait(0.5)
    assert table.screen == "hush.wolf" and table.match.rolls == 1
    table.wait(1)
    table.press("roll")
    assert table.screen == "hush.roll"
