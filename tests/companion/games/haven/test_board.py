import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.haven.board import MAP, grid_of, read_board
from companion.rules.game import RuleError
from tests.companion.games.tables import ODD_MAP

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def test_the_usual_board():
    board = read_board(MAP)
    assert (board.size, len(board.spaces)) == ((6, 6), 32)
    assert board.shop == ("c3", "c4", "d3", "d4")
    assert board.corners == ("a1", "f1", "f6", "a6")
    for kind, spaces in board.areas.items():
        quarters = {(x // 3, y // 3) for x, y in map(grid_of, spaces)}
        assert (len(spaces), len(quarters), {board.kind_at(space) for space in spaces}) == (7, 1, {kind})


@pytest.mark.parametrize(
    ("text", "origin", "end", "steps"),
    [
        (MAP, "a1", "b2", 2),
        (MAP, "b3", "e3", 5),
        (MAP, "c2", "c5", 5),
        (MAP, "a1", "f6", 10),
        (ODD_MAP, "c2", "c4", 6),
        (ODD_MAP, "a6", "c6", 4),
    ],
)
def test_a_walk_goes_round_the_shop_and_the_gaps(text, origin, end, steps):
    board = read_board(text)
    assert board.distances(origin)[end] == board.distances(end)[origin] == steps


def test_case_spacing_and_line_ends_do_not_matter():
    sloppy = "\r\n\t" + MAP.lower().replace(" ", "").replace("\n", " \r\n\r\n  ")
    assert str(read_board(sloppy)) == MAP


def test_a_board_may_be_eight_by_eight():
    rows = [f"{row} . ." for row in MAP.splitlines()] + ["........"] * 2
    assert read_board("\n".join(rows)).distances("a1")["h8"] == 14


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (MAP.replace("C", "."), "one C, the cat's corner, and has 0"),
        (MAP.replace("S", "Y", 1), "one Y, the dragonfly's corner, and has 2"),
        (MAP.replace("3", ".", 1), "area 3 needs 7 tile spaces and has 6"),
        (MAP.replace("S", "2", 1), "area 2 needs 7 tile spaces and has 8"),
        (MAP.replace("S", "X", 1), "row 3 of the map has 'X'"),
        (MAP.replace("S S", "S", 1), "row 3 of the map has 5 cells and row 1 has 6"),
        (MAP + "\n......" * 3, "larger than 8 by 8"),
        (MAP.replace("\n", "...\n") + "...", "larger than 8 by 8"),
        (MAP.replace("\n3 3 S", "\n------\n3 3 S"), "cut in two: no pet can walk from a1 to a5"),
        (MAP + "\nSSSSSS\n.-----", "cut in two"),
    ],
    ids=lambda value: value if "\n" not in value else "map",
)
def test_a_board_that_cannot_be_played_is_refused_with_the_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        read_board(text)


@st.composite
def scrambled_maps(draw):
    marks = draw(st.permutations(ODD_MAP.split()))
    return "\n".join("".join(marks[i : i + 8]) for i in range(0, len(marks), 8))


# Not st.text(), which spends seconds on a table of Unicode in every fresh checkout.
texts = st.lists(st.integers(0, 0x7F) | st.integers(0, 0x10FFFF)).map(lambda codes: "".join(map(chr, codes)))
slips = st.builds(lambda at, slip: MAP[:at] + slip[:2] + MAP[at + 1 :], st.integers(0, 70), texts)


@seeded
@given(texts | slips | scrambled_maps())
def test_any_text_is_a_playable_board_or_a_plain_refusal(text):
    try:
        board = read_board(text)
    except RuleError as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert read_board(str(board)) == board
        assert [len(spaces) for spaces in board.areas.values()] == [7] * 4
        assert all(set(board.distances(corner)) == set(board.spaces) for corner in board.corners)


def test_a_comment_on_a_row_of_the_map_is_no_part_of_it():
    commented = "# ours\n" + MAP.replace("\n", "  # dog's side 1 2\n", 1) + " #last"
    assert read_board(commented) == read_board(MAP)
