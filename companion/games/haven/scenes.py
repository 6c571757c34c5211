"""Hideaway Haven's animations. Only the wheel and the win keep the players waiting."""

import math
from dataclasses import replace
from functools import partial

from companion.art import tunes
from companion.art.canvas import MIDDLE, Canvas
from companion.games.haven import pictures, spinner
from companion.games.haven.board import DRAGONFLY, PAWNS
from companion.games.haven.map import Map
from companion.games.haven.map_pages import draw_move, draw_placed
from companion.games.haven.pictures import heading
from companion.games.haven.rules import MINE, NO, OTHER, PETS_NEEDED, Haven
from companion.rules.game import Action
from companion.screens.asking import titled
from companion.screens.base import Scene, still
from companion.screens.parts import ask_small, hop, sparkles

STEP_SECONDS = 0.25

lay_tiles = titled("setup.lay_tiles", ("shuffle32", "tile32", "table32"), "face_down")


def draw_start(canvas: Canvas, map: Map) -> None:
    canvas.text("setup.corners", MIDDLE - 8, 0)
    pictures.draw_corners(canvas, map, "shop16")


def opening(map: Map, game: Haven) -> list[Scene]:
    corners = Scene(2.5, still(partial(draw_start, map=map)), speech=("setup.corners",), locks=False)
    if game.deal:
        return [corners]
    tiles = Scene(1.5, still(lay_tiles), speech=("setup.lay_tiles",))
    return [tiles, replace(tiles, seconds=3, speech=(), locks=False), corners]


def scenes(map: Map, before: Haven, action: Action, after: Haven) -> list[Scene]:
    played = []
    if action.verb == "spin":
        played += spinner.spinning(before.spinner, action.what, before.colour)
    elif action.verb == "move":
        flies = before.pawn == DRAGONFLY and action.what != before.place(DRAGONFLY)
        played.append(_flight(before) if flies else _walk(map, before, action.what))
    elif action.what == OTHER:
        played.append(_turning_back(before))
    elif action.what == NO:
        played.append(_escape(before))
    if after.oh_nos < before.oh_nos:
        played.append(spinner.oh_no(before.colour))
    if after.collected[before.turn] > before.collected[before.turn]:
        played.append(_collecting(before))
    if after.winner is not None:
        played.append(_catching(after))
    return played


def _walk(map: Map, game: Haven, to: str) -> Scene:
    route = game.board.route(game.place(game.pawn), to)

    def draw(canvas: Canvas, seconds: float) -> None:
        draw_move(canvas, map, game, route[0], route[min(int(seconds / STEP_SECONDS), len(route) - 1)])

    tune = tunes.ticks(STEP_SECONDS * step for step in range(1, len(route)))
    return Scene(STEP_SECONDS * (len(route) + 1), draw, game.colour, tune, locks=False)


def _flight(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        heading(canvas, game)
        canvas.sprite("dragonfly32", 16 + 96 * seconds, 24 + 8 * math.sin(seconds * 9))

    return Scene(1.0, draw, game.colour, tunes.FLUTTER, locks=False)


def _turning_back(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        heading(canvas, game)
        canvas.sprite("arrow_down16", MIDDLE - 26, 32)
        canvas.sprite("tile32", MIDDLE, 17 + 14 * min(seconds / 0.5, 1))

    return Scene(1.0, draw, game.colour, tunes.BACK, (f"answer.{OTHER}",), locks=False)


def _escape(game: Haven) -> Scene:
    def draw(canvas: Canvas) -> None:
        heading(canvas, game)
        pictures.draw_escape(canvas, MIDDLE)

    return Scene(1.6, still(draw), game.colour, tunes.FLUTTER, ("haven.missed",), locks=False)


def _collecting(game: Haven) -> Scene:
    """The pet hops home."""
    pets, seconds_on_the_way = game.collected[game.turn] + 1, 0.8
    pet = pictures.face_of(game, game.at or "") if game.deal else "paw"

    def draw(canvas: Canvas, seconds: float) -> None:
        way = min(seconds / seconds_on_the_way, 1)
        heading(canvas, game)
        canvas.sprite(f"{pet}32", 18 + 40 * way, 30 - hop(way * 2, 10))
        pictures.draw_house(canvas, pets if way == 1 else pets - 1, 100, 20)

    robot = "robot.found_all" if pets == PETS_NEEDED else "robot.found"
    tune = tunes.CHEERS[pets % len(tunes.CHEERS)]
    return Scene(1.8, draw, game.colour, tune, (robot if game.bot else f"found.{pets}",), locks=False)


def _catching(game: Haven) -> Scene:
    def draw(canvas: Canvas, seconds: float) -> None:
        heading(canvas, game)
        canvas.sprite("net32", 20 + 32 * min(seconds / 0.6, 1), 24)
        canvas.sprite("dragonfly32", MIDDLE + 16, 24)
        sparkles(canvas, seconds, (116,))

    return Scene(1.3, draw, game.colour, tunes.FLUTTER, ("robot.caught" if game.bot else "caught",))


def taken_back(map: Map, game: Haven, action: Action) -> Scene:
    if not game.mapped:
        return _unsaid(game, action)
    if action.verb == "move":
        pieces = [(game.pawn, game.place(game.pawn))]
    else:  # after an "Oh no!" the pawns that ran to their corners go back too
        after = game.apply(action)
        ran = [(pawn, game.place(pawn)) for pawn in PAWNS if after.place(pawn) != game.place(pawn)]
        pieces = [("tile", game.at or ""), *ran]
    each = 2.0

    def draw(canvas: Canvas, seconds: float) -> None:
        draw_placed(canvas, map, game, *pieces[min(int(seconds / each), len(pieces) - 1)])
        ask_small(canvas, "undo")

    return Scene(each * len(pieces), draw, game.colour, tunes.BACK, (f"back.{pieces[0][0]}",), locks=False)


def _unsaid(game: Haven, action: Action) -> Scene:
    """With no map, only a pet that was taken home has a known way back."""

    def draw(canvas: Canvas) -> None:
        heading(canvas, game)
        ask_small(canvas, "undo")
        canvas.row(picture, MIDDLE, 42)

    if action.what == DRAGONFLY or action.verb == "together":  # no tile was turned, and the question returns
        picture, speech = [f"{game.pawn}32", "question16", "dragonfly32"], []
    else:
        picture, speech = (
            ["keep32", "arrow_right16", "tile32"] if action.what == MINE else ["lift32"],
            ["back.tile"],
        )
    return Scene(1.8, still(draw), game.colour, tunes.BACK, tuple(speech), locks=False)
