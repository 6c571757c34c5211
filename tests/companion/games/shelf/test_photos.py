"""The pictures that families really have."""

import json
import unicodedata
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from companion.cli import main
from companion.games.shelf import photos
from companion.kits import KITS
from companion.settings import read_settings
from wiring.fault import Fault


def pen_face(size=(1200, 900)):
    page, (width, height) = Image.new("L", size, 235), size
    pen, x, y, reach = ImageDraw.Draw(page), width // 2, height // 2, height // 6
    pen.ellipse((x - reach, y - reach, x + reach, y + reach), outline=40, width=height // 150)
    for eye in (x - reach // 3, x + reach // 3):
        pen.ellipse((eye - reach // 12, y - reach // 2, eye + reach // 12, y - reach // 3), fill=40)
    pen.arc((x - reach // 2, y - reach // 3, x + reach // 2, y + reach // 2), 20, 160, 40, height // 150)
    return page


def shaded(page, turn, band=1.0):
    """16% darker at one edge."""
    light = Image.linear_gradient("L").point(lambda level: round(255 - 41 * max(0, 1 - level / 255 / band)))
    return ImageChops.multiply(page, light.rotate(turn).resize(page.size))


def specked(page, *places):
    page = page.copy()
    for x, y in places:
        ImageDraw.Draw(page).ellipse((x - 4, y - 4, x + 4, y + 4), 30)
    return page


def grainy(page):
    grain = Image.frombytes("L", page.size, Random(1).randbytes(page.width * page.height))
    return ImageChops.subtract(page, grain.point(lambda level: level // 20))


@pytest.fixture
def dots(tmp_path):
    def read(picture, name, **options):
        picture.save(tmp_path / name, **options)
        return int(photos.read(tmp_path / name), 16)

    return read


PAGES = {
    **{f"shaded {turn}": lambda turn=turn: shaded(pen_face(), turn) for turn in (0, 90, 180, 270)},
    "a band of shade": lambda: shaded(pen_face(), 90, band=0.1),
    "a speck": lambda: specked(pen_face(), (30, 25)),
    "specks": lambda: specked(pen_face(), (1150, 870), (600, 20), (40, 450)),
    "all at once": lambda: grainy(shaded(specked(pen_face(), (30, 870)), 90)),
    "12 megapixels": lambda: pen_face((4032, 3024)).convert("RGB"),
}


@pytest.mark.parametrize("page", PAGES)
def test_a_photographed_page_gives_the_face_of_a_clean_one(dots, page):
    clean, photographed = dots(pen_face(), "clean.png"), dots(PAGES[page](), "page.jpg")
    assert clean.bit_count() > 150
    assert (clean ^ photographed).bit_count() < clean.bit_count() / 8


def test_a_screenshot_and_a_phone_held_sideways_are_taken(dots):
    clean = dots(pen_face(), "clean.png")
    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert (clean ^ dots(pen_face().rotate(90, expand=True), "a.jpeg", exif=sideways)).bit_count() < 20
    assert (clean ^ dots(pen_face((2400, 1800)).convert("RGBA"), "b.png")).bit_count() < 20


def test_a_small_part_that_belongs_to_the_drawing_is_kept(dots):
    page = Image.new("L", (600, 600), 255)
    pen = ImageDraw.Draw(page)
    pen.rectangle((280, 250, 320, 500), 0)
    stick = dots(page, "stick.png")
    pen.ellipse((280, 150, 320, 190), 0)
    assert dots(page, "i.png") != stick


def test_a_picture_on_a_dark_ground_is_not_taken_for_a_shaded_page(dots):
    night = Image.new("L", (400, 400))
    ImageDraw.Draw(night).ellipse((120, 120, 280, 280), 255)
    assert dots(night, "moon.png") >> 32 * 31 == 2**32 - 1  # its whole top row is ink


def test_a_photograph_of_blank_paper_is_refused(dots):
    with pytest.raises(Fault, match="is blank"):
        dots(grainy(shaded(Image.new("L", (1200, 900), 235), 90)), "blank.jpg")


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("cat.png", "Cat.PNG"),
        ("Photos/zoé.jpg", unicodedata.normalize("NFD", "photos/Zoé.JPG")),
        ("Screenshot at 9.41.07 AM.png", "Screenshot at 9.41.07\u202fAM.png"),
        ("Screenshot at 9.41.07\u202fAM.png", "Screenshot at 9.41.07\u202fAM.png"),
        ("cat.png", "cat.png.png"),
        ("photos\\cat.png", "photos/cat.png.jpg"),
    ],
)
def test_a_file_that_is_there_is_found(tmp_path, typed, stored):
    (tmp_path / stored).parent.mkdir(exist_ok=True)
    pen_face((200, 150)).save(tmp_path / stored)
    (tmp_path / "c.toml").write_text(f"[shelf.it]\ndie = [{json.dumps(typed, ensure_ascii=False)}]", "utf-8")
    assert list(read_settings(KITS, tmp_path / "c.toml").house_rules["shelf"]["it"]["pictures"]) == [typed]


@pytest.mark.parametrize(
    "line", [r'die = ["photos\cat.png"]', r'die = ["photos\uncle.png"]', r'die = ["a\b.png"]']
)
def test_any_backslash_in_double_quotes_is_named(tmp_path, capsys, line):
    (tmp_path / "c.toml").write_text(f"[shelf.it]\n{line}")
    assert main(["config", str(tmp_path / "c.toml")]) == 2
    assert "backslash" in capsys.readouterr().err


def test_a_picture_is_decoded_once_until_it_changes(dots, tmp_path, monkeypatch):
    first = dots(pen_face((200, 150)), "it.png")
    with monkeypatch.context() as patch:
        patch.setattr(Image, "open", None)
        assert int(photos.read(tmp_path / "it.png"), 16) == first
    assert dots(pen_face((400, 300)).rotate(180), "it.png") != first


@pytest.mark.parametrize("left", ["", "[1, 2]", '{"a": 1}', "7"])
def test_a_broken_or_unwritable_cache_costs_only_time(dots, tmp_path, monkeypatch, left):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first = dots(pen_face((200, 150)), "it.png")
    (cached,) = (tmp_path / "companion").iterdir()
    cached.write_text(left)
    assert int(photos.read(tmp_path / "it.png"), 16) == first
    monkeypatch.setenv("XDG_CACHE_HOME", str(cached))
    assert int(photos.read(tmp_path / "it.png"), 16) == first
