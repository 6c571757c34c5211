import os
import tomllib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from wiring.tomlfile import FileError, parse, read, read_text

CLEAN = """# Zoë's box
language = "Français"
sound = true
volume = 3
[hush]
die = [1, "eye"]  # it's short
"""
SAVED = {
    "clean": CLEAN.encode(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")},
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "curly": CLEAN.replace('"Français"', "“Français”").replace('"eye"', "\u2018eye\u2019").encode("cp1252"),
    "half curly": CLEAN.replace('ais"', "ais”").encode(),
    "guillemets": CLEAN.replace('"Français"', "«\u202fFrançais\u202f»").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "capitals": CLEAN.replace("sound = true", "SOUND = True").replace("hush", "Hush").encode(),
    "quoted": CLEAN.replace("3", '"3"').replace("true", '"Yes"').replace("volume", '"Volume"').encode(),
    "unquoted": CLEAN.replace('"Français"', "Français").replace("true", "ON").replace("3", "03").encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(data):
    file = parse(data, "f.toml")
    file.only("language", "sound", "volume", "hush")
    assert file.text("language") == "Français"
    assert file.word("language", ["english", "français"], None) == "français"
    assert file.flag("sound", False) is True
    assert file.number("volume", 0, 5, 0) == 3
    assert file.section("hush").raw("die") == [1, "eye"]


def test_text_in_quotes_is_left_alone():
    text = "Zoë\u2019s #1 = [BOX] 👩\u200d💻.toml"
    assert parse(f'a = "{text}"'.encode(), "f").text("a") == text


TEXTS = st.text(alphabet="ab é猫🐘#=,.[]{}\\\"'“”«»\u2018\u2019\u00a0\u202f", max_size=12)
FORMS = ('"{}"', "'{}'", '"""{}"""', "'''{}'''")


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.builds(str.format, st.sampled_from(FORMS), TEXTS), min_size=1, max_size=3))
@example(['"Dis « miaou »"', "'l\u2019oiseau'"])
@example(['"«««"', r'"""a\"""b"""'])
def test_what_tomllib_accepts_means_what_it_says(strings):
    for text in (
        f"die = [{', '.join(strings)}]",
        f"[shelf.{strings[0]}]\ndeck = {{ {strings[-1]} = 1 }} # it's",
    ):
        try:
            meant = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            continue
        assert parse(text.encode(), "f").written == meant


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["ÉÀÇ", "±×÷§", "“CAFÉ”", "é"])  # noqa: RUF001
def test_a_short_file_full_of_accents_is_not_taken_for_another_encoding(name, encoding):
    assert parse(f'[hush]\nname = "{name}"'.encode(encoding), "f").written == {"hush": {"name": name}}


def test_a_familys_words_keep_their_spelling_with_or_without_quotes():
    text = (
        "[Shelf.Forêt]\nDie = [Fée, ice cream, D'Arcy, cat.png, 2]\ndeck = {\n  Éclair = 1,\n  'Red' = 2,\n}"
    )
    shelf = parse(text.encode(), "f").section("shelf")
    deck = {"Éclair": 1, "Red": 2}
    assert shelf.written == {"Forêt": {"Die": ["Fée", "ice cream", "D'Arcy", "cat.png", 2], "deck": deck}}
    assert shelf.section("FORÊT").raw("deck") == {"éclair": 1, "red": 2}


def test_a_section_knows_its_folder(tmp_path):
    (tmp_path / "f").touch()
    assert read(tmp_path / "f").section("a").section("b").folder == tmp_path


def test_absent_keys_give_their_defaults():
    file = parse(b"", "f").section("hush")
    assert "a" not in file
    assert (file.text("a"), file.number("a", 0, 1, 7), file.flag("a", True)) == (None, 7, True)


def use(data):
    file = parse(data, "f.toml")
    file.only("volume", "sound", "speaker", "console", "hush")
    file.section("hush").only("die")
    file.number("volume", 0, 5, 2)
    file.flag("sound", True)
    file.word("speaker", ["alsa", "dfplayer"], None)
    file.text("console")


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        ("volum = 1", "volum", 'did you mean "volume"?'),
        ("[hush]\nxyz = 1", "hush.xyz", "choose from die"),
        ("[hush]\nvolume = 1", "hush.volume", "move this line above"),
        ("hush = 1", "hush", "write [hush]"),
        ("volume = 6", "volume", "from 0 to 5"),
        ("volume = 2.5", "volume", "whole number"),
        ("volume = true", "volume", "whole number"),
        ("volume = 0x" + "f" * 9000, "volume", "a huge number"),
        ("sound = ture", "sound", "true or false"),
        ("speaker = 'dfplay'", "speaker", 'did you mean "dfplayer"?'),
        ('console = "a\\u0000"', "console", "plain text"),
        ("volume = 1\nVolume = 2", "line 2", "twice"),
        ('volume = 1\n"Volume" = 2', "line 2", "twice"),
        ("[hush]\n[Hush]", "line 2", "twice"),
        ("hush = { a = 1, A = 2 }", "line 1", "twice"),
        ('"a".' * 9000 + "a = 1", "line 1", "nested"),
        ('\r\nspeaker = "alsa\r\nvolume = 1', "line 2", "closing quote"),
        ("[hush]\ndie = [1, 2\n", "line 2", "closing ]"),
        ("\n\nvolume: 3", "line 3", "name = value"),
        ("volume = " + "[" * 5000, "line 1", "nested"),
        ("a." * 30000 + "a = 1", "line 1", "nested"),
        ("#" * 65537, "", "64 KiB"),
        ("{\\rtf1 volume = 1}", "", "plain text"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_place_and_cure(text, where, cause):
    with pytest.raises(FileError) as caught:
        use(text.encode())
    assert (caught.value.file, caught.value.where) == ("f.toml", where)
    assert cause in caught.value.cause


def test_the_text_of_a_broken_file_can_still_be_read(tmp_path):
    (tmp_path / "f").write_bytes("Zoë = [\r\n".encode("utf-16"))
    assert read_text(tmp_path / "f") == "Zoë = [\n"


def test_what_is_no_readable_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [(".", "ordinary"), ("pipe", "ordinary"), ("gone", "no such"), ("x" * 999, "name")]:
        with pytest.raises(FileError, match=cause):
            read(tmp_path / name)


PIECES = [
    "volume",
    "sound",
    "speaker",
    "console",
    "hush",
    "1979-05-27",
    "nan",
    '"""',
    *"=[]{}.,\"'“\\#\n\r 1",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes_give_a_result_or_one_short_line(data):
    try:
        use(data)
    except FileError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 200
