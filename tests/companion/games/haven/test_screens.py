"""Hideaway Haven at the table, and the modes that track nothing."""

from itertools import combinations, product
from random import Random

import pytest

from companion import art
from companion.games.haven import SPINNER
from companion.games.haven.board import KINDS, MAP, PAWNS, Board, read_board
from companion.games.haven.close_up import CloseUp
from companion.games.haven.map import DIRECTIONS, Map
from companion.games.haven.map_pages import LEFT, RIGHT
from companion.games.haven.pets import pet_of
from companion.games.haven.rules import MOST_STEPS
from companion.games.haven.screens import screen
from companion.kits import KITS
from companion.locales import catalogue
from companion.rules.game import COLOURS, Action
from companion.screens.base import Host
from companion.screens.requests import Start
from tests.companion.games.tables import haven, haven_setup, play, spaces_of
from tests.gallery import shows, shows_anywhere


def space_of(table, tile):
    return min(space for space, dealt in table.match.game.deal.items() if dealt == tile)


def test_a_whole_game_with_the_tiles_on_the_table(table):
    table.pick("haven", "table", "2")
    prompts = []
    while table.screen != "setup.pets":
        prompts.append(table.screen.removeprefix("setup."))
        table.press("ok")
    assert prompts == ["spinner", "lay_tiles", "cards", "corners"]
    table.pick("blue")
    assert table.game["turn"] == 1
    table.play_out(Random(2))
    assert table.screen == "haven.over" and table.game["collected"][table.game["winner"]] == 4
    table.press("roll")
    assert (table.screen, table.game["turn"], len(table.game["covered"])) == ("haven.spin", 0, 28)


def test_a_whole_game_against_the_box_with_its_tiles(table):
    table.pick("haven", "box", "robot", "red", "hard")
    table.press("ok")
    assert table.screen == "setup.card" and shows(table.picture, "elephant24", 67, 40)
    assert table.ear.said[-4:] == ["pet.pig", "pet.snail", "pet.fish", "pet.elephant"]
    table.press("ok", "ok", "ok")
    table.pick("red")
    assert table.game["bots"] == [None, "hard"]
    table.play_out(Random(3))
    assert table.screen == "haven.over" and table.game["collected"][table.game["winner"]] == 4


@pytest.mark.parametrize(
    ("sector", "tip"),
    [("dog 2", (63, 20)), ("ferret 2", (80, 31)), ("dog 4", (63, 43)), ("ferret 4", (47, 31))],
)
def test_the_arrow_stops_on_the_sector_that_was_drawn(table, sector, tip):
    tips = {(63, 20), (80, 31), (63, 43), (47, 31)}
    table.start("haven players=2", rolls=[sector])
    table.tap("roll")
    table.wait(1.05)
    assert {point for point in tips if table.picture.getpixel(point)} == {tip}
    table.wait(0.5)
    assert shows_anywhere(table.picture, f"{sector.split()[0]}32")


def test_staying_put_is_one_press_and_collects_a_tile_underfoot(table):
    table.start("haven players=2", rolls=["cat 2"], fixes=["pawn cat e2"])
    table.press("roll")
    assert table.state["cursor"] == "e2"
    table.press("ok", "left")
    assert table.game["collected"] == [1, 0] and "e2" not in table.game["covered"]


def test_oh_no_flashes_and_waits_for_ok(make_table):
    table = make_table(every_frame=True)
    table.start("haven players=2", rolls=["dog 2"], fixes=["pawn dragonfly c2"])
    table.press("roll", "down", "ok")
    eyes, tones = table.record(lambda: table.pins.light("eye_left")), table.record(table.pins.tone)
    table.press("right", "roll")
    assert len(eyes) >= 7 and any(hz == 440 for _, hz in tones)
    assert table.screen == "haven.oh_no" and list(table.game["pawns"].values()) == ["a1", "f1", "f6", "a6"]
    table.press("ok")
    assert (table.screen, table.game["turn"]) == ("haven.spin", 1)


def test_the_impossible_is_not_offered(table):
    table.start("haven players=2", rolls=["dog 2"], fixes=["pets 0 4", "oh_nos 0"])
    table.press("roll", "down", "ok", "left", "right")
    assert (table.screen, table.state["choices"]) == ("haven.tile", ["other"])


def test_undo_mends_a_wrong_answer_and_then_the_move(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll")
    before = table.game
    table.press("down", "ok", "right", "ok", "undo")
    assert table.screen == "haven.tile" and table.game["pawns"]["dog"] == "a2"
    table.press("undo")
    assert (table.screen, table.game) == ("haven.move", before)


def test_the_menu_fixes_pawns_tiles_counts_and_the_turn(table):
    table.start("haven players=3")
    table.menu(
        "fix", "ferret", "b5", "tiles", "e2", "no_count", "blue_pets", "1", "oh_nos", "3", "turn", "green"
    )
    table.press("undo")
    game = table.game
    assert (game["pawns"]["ferret"], game["collected"], game["turn"]) == ("b5", [0, 1, 0], 2)
    assert "e2" not in game["covered"] and table.screen == "haven.spin"


def test_a_peek_shows_only_while_ok_is_held(table):
    table.start("haven players=2 tiles=box", rolls=["peek", "cat 2"])
    ready_to_spin = table.picture
    table.press("roll")
    table.pick(space_of(table, "red"))
    assert table.screen == "haven.secret" and table.game["shown"] is None
    table.pins.press("ok")
    table.wait(1)
    assert table.game["shown"] == "mine" and shows_anywhere(table.picture, "pig32")
    table.pins.release("ok")
    table.wait(0.5)
    assert table.game["shown"] is None and table.picture == ready_to_spin
    table.press("undo", "roll")
    assert (table.screen, table.game["turn"]) == ("haven.move", 0)


def test_nothing_but_the_held_screen_tells_one_peeked_tile_from_another(make_table):
    def signs(tile):
        table = make_table()
        table.start("haven players=2 tiles=box", rolls=["peek"])
        table.press("roll")
        table.go_to(space_of(table, tile))
        table.ear.said.clear()
        pins = table.record(lambda: (table.pins.tone(), table.state["lights"]))
        table.press("ok", "ok")
        pictures = [table.picture.tobytes()]
        for _ in range(2):
            table.press("down")
            pictures.append(table.picture.tobytes())
        return [value for _, value in pins], table.ear.said, pictures, table.game

    assert signs("red") == signs("blue") == signs("oh_no")


def test_the_hunt_a_miss_and_the_catch(table):
    spins = ["dog 2", "peek", "cat 2", "dog 4", "dog 2"]
    table.start("haven players=2", rolls=spins, fixes=["pets 0 4", "pawn dragonfly b1"])
    table.press("roll", "right", "ok")
    assert table.screen == "haven.catch"
    table.press("roll")
    assert table.screen == "haven.missed"
    table.press("roll", "roll", "ok", "roll", "ok", "roll")
    assert (table.screen, table.game["winner"]) == ("haven.over", 0)


def test_roll_turns_to_the_second_page_without_losing_the_cursor(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll", "right")
    first_page, state = table.picture, table.state
    table.press("roll")
    assert shows(table.picture, "ferret16", 0, 48) and table.state == state
    table.press("roll")
    assert table.picture == first_page


def test_the_map_turns_to_match_the_table_and_the_arrows_follow(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.menu("turn_map")
    table.press("right", "ok")
    table.restart()
    table.force("dog 2")
    table.press("roll", "left")  # the dog's corner is now at the top right
    assert table.state["cursor"] == "a2"


def test_the_arrows_reach_every_space_of_any_scattering():
    small, usual, rng = Map(Board(("...",) * 3)), read_board(MAP), Random(4)
    cases = [(small, spaces) for size in range(2, 10) for spaces in combinations(small.board.spaces, size)]
    cases += [
        (Map(usual, rng.randrange(4)), rng.sample(usual.spaces, rng.randint(2, 20))) for _ in range(200)
    ]
    for map, legal in cases:
        steps = {space: {map.step(space, arrow, tuple(legal)) for arrow in DIRECTIONS} for space in legal}
        for origin in legal:
            reached = {origin}
            while more := set().union(*(steps[space] for space in reached)) - reached:
                reached |= more
            assert reached == set(legal)


@pytest.mark.parametrize("turns", range(4))
def test_an_arrow_jumps_the_shop_in_its_own_line_and_the_opposite_one_comes_back(turns):
    map, back = Map(read_board(MAP), turns), {"left": "right", "right": "left", "up": "down", "down": "up"}
    spaces = map.board.spaces
    assert {map.step("b3", arrow, tuple(spaces)) for arrow in back} == {"a3", "e3", "b2", "b4"}
    for space, arrow in product(spaces, back):
        to = map.step(space, arrow, tuple(spaces))
        assert to == space or map.step(to, back[arrow], tuple(spaces)) == space
    near = [space for space, far in map.board.distances("b3").items() if far <= 4]
    assert {map.step("b3", arrow, tuple(near)) for arrow in back} == {"a3", "b3", "b2", "b4"}


def test_pawns_that_share_a_space_are_all_on_the_map(table):
    table.start("haven players=2", fixes=[f"pawn {pawn} e5" for pawn in PAWNS])
    table.press("down")
    corners = [(left, top) for top in (39, 47) for left in (83, 91)]
    assert all(shows(table.picture, f"{pawn}8", *at) for pawn, at in zip(PAWNS, corners, strict=True))


def test_steering_shows_the_pawn_large_and_only_what_it_can_reach(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll", "right")
    view = CloseUp(table.box.stage.screen.map, ["b1"], table.match.game.reach(), LEFT, RIGHT)
    lit = {
        space
        for space in table.match.game.board.spaces
        for x, y in [view.centre(space)]
        if view.shows(space) and table.picture.crop((x - 6, y - 6, x + 6, y + 6)).getbbox()
    }
    assert view.cell >= 21 and {"b1", "b2", "c1"} <= lit <= set(table.state["choices"])


@pytest.mark.parametrize("turns", range(4))
def test_a_close_up_holds_any_walk_on_the_largest_board(turns):
    map, rng = Map(Board(("." * 8,) * 8), turns), Random(turns)
    for origin in map.board.spaces:
        near = [space for space, far in map.board.distances(origin).items() if far <= MOST_STEPS]
        route = map.board.route(origin, rng.choice(near))
        view = CloseUp(map, route, map.board.spaces, 38, 108)
        assert all(38 < x < 108 and 0 < y < 64 for x, y in (view.centre(space) for space in route))


def test_a_hunter_sees_that_the_dragonfly_is_reached_and_can_step_off(table):
    table.start("haven players=2", rolls=["cat 2"], fixes=["pets 0 4", "pawn dragonfly e1"])
    table.press("roll", "left")
    assert shows_anywhere(table.picture, "cat32") and shows_anywhere(table.picture, "dragonfly32")
    table.press("left")
    assert table.state["cursor"] == "d1" and not shows_anywhere(table.picture, "dragonfly32")


def test_a_robots_turn_shows_a_large_robot_while_it_spins_peeks_and_moves(table):
    table.start("haven players=2 tiles=box bots=0:hard", rolls=["peek", "cat 4"])
    head = art.sprite("hard32").crop((0, 0, 32, 19))  # its badge covers the rest
    for button, top in (("roll", 24), ("ok", 16), ("roll", 24), ("ok", 0)):
        assert table.picture.crop((0, top, 32, top + 19)).tobytes() == head.tobytes(), table.screen
        table.press(button)


def test_only_the_arrows_are_offered_until_the_pawn_has_moved(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll")
    tick = (112, 0, 128, 12)
    assert shows_anywhere(table.picture, "button_left12") and not table.picture.crop(tick).getbbox()
    table.press("right")
    assert shows_anywhere(table.picture, "button_left12") and table.picture.crop(tick).getbbox()


def test_a_hunter_sees_which_way_a_far_dragonfly_is(table):
    table.start("haven players=2", rolls=["dog 2"], fixes=["pets 0 4", "pawn dragonfly f6"])
    table.press("roll")
    assert shows(table.picture, "dragonfly16", 74, 48)


def test_roll_is_lit_at_a_peek_only_once_the_child_has_looked(table):
    table.start("haven players=2 tiles=box", rolls=["peek"])
    table.press("roll", "ok")
    assert (table.screen, table.state["lights"]["roll"]) == ("haven.secret", 0)
    table.press("ok")
    assert table.state["lights"]["roll"] == 1


def test_roll_cannot_spin_a_peek_away_unseen(table):
    table.do(Start("haven", haven_setup(tiles="box")))
    table.settle()
    table.force("peek", "cat 2")
    table.press("roll", "ok", "roll", "roll")
    assert table.screen == "haven.secret"
    table.press("ok", "roll")
    assert (table.screen, table.game["spin"]) == ("haven.move", "cat 2")


def test_going_back_buys_no_other_peek_and_counts_no_peek_as_a_turn(table):
    table.start("haven players=2 tiles=box bots=1:easy", rolls=["peek", "dog 2", "peek", "cat 2"])
    table.press("roll")
    table.pick("b2")
    table.press("roll", "ok", "roll", "ok", "roll")
    table.menu("back")
    assert table.state["choices"] == ["1", "2"]
    table.pick("2")
    table.restart()
    while table.screen != "haven.spin":
        table.press("ok")
    table.force("peek")
    table.press("roll")
    assert (table.screen, table.state["choices"]) == ("haven.peek", ["b2"])


def test_sitting_out_at_oh_no_costs_the_next_player_nothing(table):
    table.start("haven players=3 map=no", rolls=["dog 2"])
    table.press("roll", "right")
    table.menu("sit", "red")
    table.wait(1)  # it stays until the taps pause
    table.press("ok")
    assert (table.screen, table.game["turn"]) == ("haven.spin", 1)


def test_the_menu_puts_back_a_wrong_oh_no_with_its_count(table):
    table.start("haven players=2", rolls=["dog 2"])
    table.press("roll", "down", "ok", "right", "ok")
    table.menu("fix", "tiles", "a2")
    assert table.match.game.oh_nos == 4 and "a2" in table.game["covered"]


def test_a_robots_find_is_said_as_the_robots():
    robot = play(haven(tiles="box", bots=["easy", None]), "spin dragonfly")
    said = {}
    for tile in ("red", "blue"):
        game = play(robot, f"move {spaces_of(robot, tile)[0]}", "next")
        scenes = KITS["haven"].scenes(Host(), game, Action("next"), game.apply("next"))
        said[tile] = (*screen(Host(), game).speech, *(word for scene in scenes for word in scene.speech))
    assert said == {
        "red": ("pet.pig", "robot.mine", "press_ok", "robot.found"),
        "blue": ("pet.cow", "wanted.blue", "press_ok"),
    }


def test_there_are_24_pets_each_with_its_own_pictures_and_its_name():
    pets = {pet_of(kind, colour) for kind, colour in product(KINDS, COLOURS)}
    assert len({art.sprite(f"{pet}{size}").tobytes() for pet in pets for size in (24, 32)}) == 48
    assert {f"pet.{pet}" for pet in pets} <= catalogue("en", "voice").keys()


def test_just_the_die_is_one_press_a_turn_and_wakes_the_wolf(table):
    table.start("die")
    table.force(2, "eye", 1)
    rolls = []
    for _ in range(3):
        table.press("roll")
        rolls.append((table.game["roll"], table.pins.light("eye_left")))
    assert rolls == [(2, 0), ("eye", 1), (1, 0)]


def test_just_the_spinner_has_a_button_for_oh_no(table):
    table.start("spinner")
    table.press("roll")
    spun = table.game["spin"]
    table.tap("right")
    assert table.pins.light("eye_left") and table.ear.said[-1] == "oh_no"
    table.settle()
    assert table.game["spin"] == spun and spun in SPINNER


@pytest.mark.parametrize(("game", "key", "face"), [("hush", "roll", 3), ("haven", "spin", "cat 4")])
def test_a_tracked_game_carries_on_untracked_with_the_roll_in_hand(table, game, key, face):
    table.start(f"{game} players=2", rolls=[face])
    table.press("roll")
    table.menu("untracked")
    assert table.game == {"name": {"hush": "die", "haven": "spinner"}[game], key: face}
