"""Draws the gallery as contact sheets, enlarged and at one pixel each."""

import argparse
import re
import tempfile
from importlib import import_module
from pathlib import Path

from PIL import Image, ImageDraw

from companion.art.canvas import Canvas
from companion.locales import LANGUAGES
from tests.gallery import sampling
from tests.gallery.tour import CHAPTERS, GOLDEN, golden_files, tour

JUDGED = 18  # screens of each game


def contact_sheet(shots, scale, columns):
    width, height = 128 * scale + 8, 64 * scale + 18
    sheet = Image.new("L", (width * columns, height * -(-len(shots) // columns)), 90)
    for number, (name, shot) in enumerate(shots):
        left, top = width * (number % columns) + 4, height * (number // columns)
        sheet.paste(shot.resize((128 * scale, 64 * scale)), (left, top + 14))
        ImageDraw.Draw(sheet).text((left, top + 1), name[: 24 * scale], 255)
    return sheet


def covering(write):
    def covered(canvas, words, left, top, scale=1):
        write(canvas, re.sub(r"[^\d ]", "-", words), left, top, scale)

    return covered


def draw_for_a_judge(folder, seed):
    Canvas.write_left = covering(Canvas.write_left)
    folder.mkdir(parents=True, exist_ok=True)
    for game in sampling.GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            shots = sampling.sample(game, Path(scratch), JUDGED, seed)
        numbered = [(f"{number}", picture) for number, (_, picture) in enumerate(shots, 1)]
        for page, first in enumerate(range(0, JUDGED, 9), 1):
            contact_sheet(numbered[first : first + 9], 3, 3).save(folder / f"{game}-{page}.png")
        print(game, *(f"{number}={name}" for number, (name, _) in enumerate(shots, 1)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/gallery"))
    parser.add_argument("--only", nargs="+", choices=CHAPTERS, default=CHAPTERS)
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--manual", action="store_true", help="redraw the manual's strips of screens")
    parser.add_argument("--accept", action="store_true", help="take today's pictures as the golden ones")
    parser.add_argument("--covered", type=int, metavar="SEED", help="real play with the words covered")
    args = parser.parse_args()
    if args.covered is not None:
        draw_for_a_judge(args.folder, args.covered)
        return
    with tempfile.TemporaryDirectory() as scratch:
        tours = {code: tour(code, Path(scratch, code), args.only).shots for code in args.language}
    if args.accept:
        for name, file in golden_files(args.only).items():
            tours["en"][name].save(file, optimize=True)
    elif args.manual:
        for game in args.only:
            if names := getattr(import_module(f"tests.gallery.{game}"), "STRIP", ()):
                strip = contact_sheet([("", tours["en"][f"{game} {name}"]) for name in names], 2, 3)
                strip.save(GOLDEN.parents[2] / f"docs/img/{game}.png", optimize=True)
    else:
        args.folder.mkdir(parents=True, exist_ok=True)
        for language, shots in tours.items():
            named = list(shots.items())
            contact_sheet(named, 1, 12).save(args.folder / f"{language}-small.png")
            for page, first in enumerate(range(0, len(named), 48), 1):
                contact_sheet(named[first : first + 48], 2, 6).save(args.folder / f"{language}-{page}.png")
        print(f"{sum(map(len, tours.values()))} pictures in {args.folder}")


main()
