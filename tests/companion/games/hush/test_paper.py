"""The paper agrees with the settings and the rules."""

from itertools import product

import pytest

from companion.games.hush import ANIMALS, PARTS
from companion.printing.palette import PLAYERS
from companion.rules.game import COLOURS
from tests.companion.printing.reading import footprint, game_pages, pieces_on, usual


def spaces_on(pages, title):
    """Each piece's spaces from left to right, as seen from one side of the table."""
    return [
        tuple(name.removeprefix("bush_").removesuffix("32") for name in page.names("sprite", piece)[::2])
        for page, piece in pieces_on(pages, title)
    ]


def test_the_parts_are_those_of_the_settings():
    assert spaces_on(usual("hush"), "Parts") == list(PARTS)
    parts = [("stump", "stump"), ("snake", "open"), ("rabbit", "hedgehog"), ("snake", "snake")]
    assert spaces_on(game_pages("hush", parts=parts, open_spaces=[3, 6]), "Parts") == parts


def test_a_part_looks_the_same_either_way_round():
    for page, part in pieces_on(usual("hush"), "Parts"):
        near, far = page.all("sprite", part)[::2], page.all("sprite", part)[1::2]
        assert [mark.name for mark in near] == [mark.name for mark in far]
        assert [part.bottom - a.bottom for a in near] == pytest.approx([b.top - part.top for b in far])


def test_open_spaces_and_a_fixed_path_are_numbered_as_on_the_screen():
    pages = game_pages("hush", path=["snake", "stump"] * 4, open_spaces=[2, 10])
    assert spaces_on(pages, "Parts") == [(space,) for part in PARTS for space in part]  # 2 splits a part
    assert [page.names("text", piece) for page, piece in pieces_on(pages, "Open")] == [["2"], ["10"]]
    path = [space for strip in spaces_on(pages, "The usual") for space in strip]
    assert path == ["snake", "open", "stump", *["snake", "stump"] * 3, "open"]
    numbers = [text for page, strip in pieces_on(pages, "The usual") for text in page.names("text", strip)]
    assert numbers == [str(place) for place in range(1, 11)]


def test_twelve_animals_show_their_colour_shape_and_name_on_both_sides():
    found = []
    for page, strip in pieces_on(usual("hush"), "The animals"):
        animal, shape, *other_side = page.all("sprite", strip)
        colour = shape.name.removeprefix("shape_").removesuffix("32")
        assert [mark.name for mark in other_side] == [animal.name, shape.name]
        assert f"#{animal.tint}" == PLAYERS[colour] and page.names("text", strip).count(colour.upper()) == 2
        found.append((colour, animal.name.removesuffix("32")))
    assert found == list(product(COLOURS[:4], ANIMALS))


def test_three_animals_stand_on_a_space_and_all_twelve_at_each_end():
    width, depth = footprint(*pieces_on(usual("hush"), "The animals")[0])
    page, part = pieces_on(usual("hush"), "Parts")[0]
    near, far = page.all("sprite", part)[:2]
    assert part.size[0] / 2 > width and near.top - far.bottom > 3 * depth
    ends = pieces_on(usual("hush"), "Start and home")
    assert [page.names("text", end) for page, end in ends] == [["Start"], ["Home"]]
    for page, end in ends:
        assert [mark.size for mark in page.all("ink", end)].count((width, round(depth, 1))) == 12
