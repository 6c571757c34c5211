"""Every screen, in every language: nothing clipped, overlapping, missing or changed by accident."""

from string import Formatter

import polib
import pytest
from PIL import Image

from companion import art
from companion.locales import LANGUAGES, catalogue
from tests import gallery
from tests.gallery.tour import LOCALES
from tests.proofreader import Proofreader


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_whole_and_as_intended(language, tmp_path, proofread):
    tour, ours = gallery.tour(language, tmp_path), gallery.phrases(language)
    assert proofread.faults == set()
    unseen = [
        key for key, text in ours.items() if not {key, text.replace("{count}", "1")} & proofread.phrases
    ]
    assert unseen == [], "a phrase is unused, or its screen is not in the gallery"
    assert tour.said <= catalogue(language, "voice").keys()
    golden = gallery.golden_files() if language == "en" else {}
    changed = [
        name for name, file in golden.items() if Image.open(file).tobytes() != tour.shots[name].tobytes()
    ]
    assert changed == [], "look at `make gallery`; if that is intended, `make gallery ARGS=--accept`"


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: canvas.write("seventeen letters", 64, 0), "clipped"),
        (lambda canvas: (canvas.sprite("die32", 64, 0), canvas.write("RED", 64, 0)), "on top of"),
        (lambda canvas: (canvas.write("RED", 64, 0), canvas.sprite("die32", 64, 0)), "drawn over"),
        (lambda canvas: canvas.write("ł", 64, 0), "no glyph"),
    ],
)
def test_the_proofreader_finds_faults(draw, fault):
    canvas = Proofreader("en", set(), set())
    draw(canvas)
    canvas.check()
    assert [found for found in canvas.faults if found.startswith(fault)]


@pytest.mark.parametrize(
    "english",
    sorted(file for folder in LOCALES for file in folder.glob("en/*.po")),
    ids=lambda path: f"{path.parts[-4]}-{path.stem}",
)
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_every_phrase_is_translated_from_todays_english(language, english):
    def fields(text):
        return {field for _, field, _, _ in Formatter().parse(text)} - {None}

    source = {entry.msgctxt: entry.msgid for entry in polib.pofile(str(english))}
    translated = polib.pofile(str(english.parents[1] / language / english.name)).translated_entries()
    assert {entry.msgctxt: entry.msgid for entry in translated} == source
    assert [entry.msgctxt for entry in translated if fields(entry.msgstr) != fields(entry.msgid)] == []


def test_a_catalogue_is_read_as_a_translators_editor_saves_it(tmp_path, monkeypatch):
    saved = polib.POFile(wrapwidth=30)
    saved.append(polib.POEntry(msgctxt="long", msgid="a", msgstr='Il dit "oui"\\ \n' * 9, comment="a note"))
    saved.append(polib.POEntry(msgctxt="doubt", msgid="b", msgstr="c", flags=["fuzzy"], previous_msgid="d"))
    saved.append(polib.POEntry(msgctxt="old", msgid="e", msgstr="f", obsolete=True))
    path = tmp_path / "fr/odd.po"
    path.parent.mkdir()
    path.write_text(str(saved), newline="\r\n")
    monkeypatch.setattr("companion.locales.game_files", lambda _: [tmp_path])
    assert catalogue("fr", "odd") == {"long": saved[0].msgstr, "doubt": "b"}


def test_every_sprite_is_the_size_that_its_name_says():
    for name in art.sheets():
        size = name.lstrip("abcdefghijklmnopqrstuvwxyz_")
        assert art.sprite(name).getbbox() and (not size or art.sprite(name).size == (int(size),) * 2), name


def test_a_badly_edited_sprite_is_named(monkeypatch):
    monkeypatch.setattr(art, "sheets", lambda: {"blot": art.Drawing("##\n#x", None)})
    with pytest.raises(art.ArtError, match="row 2 of sprite 'blot'"):
        art.sprite("blot")
