"""Every screen, in every language: nothing clipped, overlapping, missing or changed by accident."""

from pathlib import Path
from string import Formatter

import polib
import pytest
from PIL import ImageChops

import companion
from companion import art
from companion.art.canvas import HEIGHT, WIDTH, Canvas
from companion.box import stage
from companion.locales import LANGUAGES, catalogue
from tests import gallery

PACKAGE = Path(companion.__file__).parent


class Proofreader(Canvas):
    """Notes text that leaves the screen, lacks a glyph, or shares pixels with anything else."""

    def __init__(self, language, faults, phrases, names=None):
        super().__init__(language, names)
        self.faults, self.phrases, self.lines = faults, phrases, []

    def phrase(self, key, **fields):
        self.phrases.add(key)
        return super().phrase(key, **fields)

    def write_left(self, words, left, top, scale=1):
        self.phrases.add(words)
        line = art.lettering(words, scale)
        if not line.getbbox():
            return
        x0, y0, x1, y1 = line.getbbox()
        box = (left + x0, top + y0, left + x1, top + y1)
        if box[0] < 0 or box[1] < 0 or box[2] > WIDTH or box[3] > HEIGHT:
            self.faults.add(f"clipped: {words}")
        if self.image.crop(box).getbbox():
            self.faults.add(f"on top of something: {words}")
        if not set(words) <= art.font().keys():
            self.faults.add(f"no glyph: {words}")
        super().write_left(words, left, top, scale)
        self.lines.append((words, box, self.image.crop(box)))

    def clear(self, *area):  # a sign is about to cover the screen on purpose
        self.check()
        super().clear(*area)

    def invert(self, *area):
        self.check()
        super().invert(*area)

    def check(self):
        while self.lines:
            words, box, as_written = self.lines.pop()
            if ImageChops.difference(self.image.crop(box), as_written).getbbox():
                self.faults.add(f"drawn over: {words}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_whole_and_as_intended(language, tmp_path, monkeypatch):
    faults, phrases, canvases = set(), set(), []

    def proofread(language, names):
        if canvases:
            canvases.pop().check()
        canvases.append(Proofreader(language, faults, phrases, names))
        return canvases[0]

    monkeypatch.setattr(stage, "Canvas", proofread)
    tour = gallery.tour(language, tmp_path)
    assert faults == set()
    shown = {
        key for key, text in catalogue(language).items() if {key, text.replace("{count}", "1")} & phrases
    }
    assert shown == catalogue(language).keys(), "a phrase is unused, or its screen is not in the gallery"
    assert tour.said <= catalogue(language, "voice").keys()
    intended = set(gallery.INTENDED.read_text().splitlines())
    changed = [line[11:] for line in gallery.fingerprints(language, tour.shots) if line not in intended]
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
    "english", sorted(PACKAGE.rglob("locales/en/*.po")), ids=lambda path: f"{path.parts[-4]}-{path.stem}"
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


def test_adjectives_agree_with_their_animal():
    spanish = catalogue("es", "voice")
    assert (
        "El erizo rojo" in spanish["back.red.hedgehog"] and "La serpiente roja" in spanish["back.red.snake"]
    )


def test_every_sprite_is_the_size_that_its_name_says():
    for name in art.sheets():
        size = name.lstrip("abcdefghijklmnopqrstuvwxyz_")
        assert art.sprite(name).getbbox() and (not size or art.sprite(name).size == (int(size),) * 2), name


def test_a_badly_edited_sprite_is_named(monkeypatch):
    monkeypatch.setattr(art, "sheets", lambda: {"blot": ["##", "#x"]})
    with pytest.raises(art.ArtError, match="row 2 of sprite 'blot'"):
        art.sprite("blot")
