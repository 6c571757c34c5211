"""Hideaway Haven on paper: the guide, the board, the tiles, the Home cards and the pawns."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from companion.art.canvas import Canvas, Painter
from companion.games.haven import paper_board
from companion.games.haven.board import KINDS, PAWNS, read_board
from companion.games.haven.paper_board import GROUND
from companion.games.haven.pets import PLACES, pet_of
from companion.games.haven.rules import OH_NO, PEEK, Haven, steps_of
from companion.games.haven.screens import screen
from companion.games.haven.spinner import draw_sector
from companion.printing import guide, pieces
from companion.printing.guide import Step
from companion.printing.sheet import Sheet
from companion.rules.game import COLOURS
from companion.screens.base import Host
from companion.screens.parts import header

TILE = 38
CARD = (92, 112)


def draw(sheet: Sheet, house_rules: Mapping[str, Any]) -> None:
    guide.draw(sheet, "haven.guide", guide_steps(house_rules))
    paper_board.draw(sheet, read_board(house_rules["board"]))
    _draw_tiles(sheet)
    _draw_cards_and_pawns(sheet)


def _draw_tiles(sheet: Sheet) -> None:
    """Back and face are side by side on one side of the paper: no printer can set them askew."""
    tiles = list(product(KINDS, (*COLOURS, OH_NO)))
    for number, (kind, tile) in enumerate(tiles):
        row, column = divmod(number % (len(tiles) // 2), 5)
        if row == column == 0:
            sheet.page("haven.tiles")
        with sheet.at(TILE * column, 0.5 + 2 * TILE * row):
            with sheet.at(TILE, TILE, turned=True):
                _draw_back(sheet, kind)
            with sheet.at(0, TILE):
                _draw_face(sheet, kind, tile)
            sheet.line(0, TILE, TILE, TILE, "fold")
            sheet.box(0, 0, TILE, 2 * TILE, "cut")


def _draw_back(sheet: Sheet, kind: str) -> None:
    """The mesh confuses whatever shows through. It stops short of the edge, where a cut could mark it."""
    edge, side = 2.5, TILE - 5
    with sheet.at(edge, edge):
        sheet.box(0, 0, side, side, "fine", GROUND[PLACES[kind]])
        slants = [ends for at in range(0, side, 2) for ends in ((at, 0, 0, at), (at + 1, side, side, at + 1))]
        sheet.lines([*slants, *((side - x1, y1, side - x2, y2) for x1, y1, x2, y2 in slants)], "fine")
    sheet.circle(TILE / 2, TILE / 2, 21, "fine", GROUND[PLACES[kind]])
    sheet.sprite(f"{PLACES[kind]}32", TILE / 2, TILE / 2, 15)


def _draw_face(sheet: Sheet, kind: str, tile: str) -> None:
    if tile == OH_NO:
        sheet.sprite("oh_no32", TILE / 2, 16, 22)
        sheet.write(sheet.phrase("oh_no"), TILE / 2, 32, TILE - 4, 5, bold=True)
        return
    sheet.sprite(f"{pet_of(kind, tile)}32", 17, 16.5, 27)
    sheet.sprite(f"shape_{tile}32", 32.5, 32.5, 7.5)


def _draw_cards_and_pawns(sheet: Sheet) -> None:
    width, height = CARD
    for number, colour in enumerate(COLOURS):
        row, column = divmod(number % 4, 2)
        if row == column == 0:
            sheet.page("haven.pawns" if number else "haven.cards")
        with sheet.at(column * (width + 6), 1 + row * (height + 3)):
            _draw_card(sheet, colour)
    for number, pawn in enumerate(PAWNS):
        with sheet.at(8 + 46 * number, height + 6):
            pieces.stand_up(sheet, f"{pawn}32")


def _draw_card(sheet: Sheet, colour: str) -> None:
    """A place for each of the four tiles that it wants, with the place that hides that pet."""
    width, height = CARD
    sheet.sprite("keep32", 14, 14, 17)
    pieces.player_label(sheet, colour, 57, 14, 15)
    for number, kind in enumerate(KINDS):
        with sheet.at(6 + 42 * (number % 2), 27 + 42 * (number // 2)):
            sheet.box(-1, -1, TILE + 2, TILE + 2, "faint", GROUND[PLACES[kind]], radius=3)
            sheet.sprite(f"{pet_of(kind, colour)}32", 17, 16.5, 27)
            sheet.sprite(f"{PLACES[kind]}32", 32.5, 32.5, 9.5)
    sheet.box(0, 0, width, height, "cut")


def _screen(game: Haven) -> Painter:
    return screen(Host(), game).draw


def guide_steps(house_rules: Mapping[str, Any]) -> list[Step]:
    game = Haven.start({**house_rules, "colours": COLOURS[:2], "map": False}, Random(0))
    sector = next(sector for sector in game.spinner if steps_of(sector))
    spun = game.apply(f"spin {sector}")
    pawn = f"{spun.pawn}32"

    def draw_spun(canvas: Canvas) -> None:
        header(canvas, game.colour)
        draw_sector(canvas, sector)

    steps = [
        Step("haven.spin", _screen(game), ("shape_red32", "button_roll32", "spinner32")),
        Step("haven.move", draw_spun, (pawn, "arrow_right16", "tile32")),
        Step("haven.tile", _screen(spun), ("lift32", "pig32", "arrow_right16", "keep32")),
        Step("haven.oh_no", _screen(spun.apply("tile oh_no")), [f"{name}32" for name in (OH_NO, *PAWNS)]),
        Step("haven.peek", _screen(replace(game, phase="peek")), ("peek32", "lift32", "button_roll32")),
        Step(
            "haven.catch",
            _screen(replace(spun, phase="catch")),
            (pawn, "arrow_right16", "dragonfly32", "button_roll32", "crown32"),
        ),
    ]
    return [step for step in steps if step.phrase != "haven.peek" or PEEK in game.spinner]
