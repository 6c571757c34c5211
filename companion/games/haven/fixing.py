"""Fixing a knocked board, or a wrong answer about a tile."""

from collections.abc import Sequence
from functools import partial

from companion.art.canvas import Canvas
from companion.games.haven.board import PAWNS
from companion.games.haven.map import PANEL, Map
from companion.games.haven.map_pages import draw_named, draw_overview
from companion.games.haven.pictures import draw_counts
from companion.games.haven.rules import OH_NO_TILES, PETS_NEEDED, Haven
from companion.games.haven.screens import map_of
from companion.screens.asking import LIST_STEPS, Confirm, Dialogue, Item, Pick, Question, Show
from companion.screens.base import ARROWS, Host, Keys
from companion.screens.parts import CORNER, ask_small
from companion.screens.requests import Ask, Effect, LeaveMenu, Open, Play, Prefer


class PickSpace(Question):
    """Where a pawn belongs or, for "tile", which tile to put back or take away."""

    repeats = ARROWS

    def __init__(self, host: Host, game: Haven, piece: str, spaces: Sequence[str], at: str) -> None:
        super().__init__(host, "menu.space")
        self.game, self.piece, self.map = game, piece, map_of(host, game)
        self.choices, self.at, self.cursor = tuple(spaces), at, at

    def keys(self) -> Keys:
        tile = "tile" if self.at in self.game.covered else "return"
        fix = f"fix {tile} {self.at}" if self.piece == "tile" else f"fix pawn {self.piece} {self.at}"
        steps = {arrow: partial(self._step, arrow) for arrow in ARROWS}
        return {**steps, **self.answering(fix)}

    def _step(self, arrow: str) -> None:
        self.at = self.cursor = self.map.step(self.at, arrow, self.choices)

    def draw(self, canvas: Canvas) -> None:
        draw_named(canvas, self.map, self.game, self.piece, self.at)
        ask_small(canvas, "ok")
        if self.piece == "tile":  # what `ok` will do to it
            canvas.write("-" if self.at in self.game.covered else "+", CORNER, 24)


def _ask_count(host: Host, fix: str, sprite: str, most: int, now: int) -> Question:
    items = [
        Item(f"{fix} {count}", "count", (sprite,) * count or ("cross16",), {"count": count}, name=str(count))
        for count in range(most + 1)
    ]
    return Pick(host, "menu.how_many", items, now)


def fixes(host: Host, game: Haven) -> list[Item]:
    pawns = [
        Item(
            partial(PickSpace, host, game, pawn, game.board.spaces, game.place(pawn)),
            f"pawn.{pawn}",
            (f"{pawn}32",),
        )
        for pawn in PAWNS
    ]
    if game.deal:
        return pawns
    spaces = game.board.tile_spaces
    counts = [
        Item(
            partial(_ask_count, host, f"fix pets {seat}", "paw16", PETS_NEEDED, game.collected[seat]),
            "fix.pets",
            (f"shape_{colour}32", "paw32"),
            {"count": game.collected[seat]},
            colour,
            f"{colour}_pets",
        )
        for seat, colour in enumerate(game.seats.colours)
    ]
    oh_nos = partial(_ask_count, host, "fix oh_nos", "oh_no16", OH_NO_TILES, game.oh_nos)
    tiles = Item(partial(PickSpace, host, game, "tile", spaces, spaces[0]), "fix.tiles", ("tile32",))
    return [
        *([*pawns, tiles] if game.mapped else []),
        *counts,
        Item(oh_nos, "fix.oh_nos", ("oh_no32",), {"count": game.oh_nos}),
    ]


def drop_map(host: Host) -> Dialogue[Effect]:
    """The box then loses track of the pawns, so it asks first."""
    yield Confirm(host, "menu.drop_map", "turn_map32")
    return Play("fix map off")


class TurnMap(Question):
    """The arrows turn the map until it lies as the board does."""

    repeats = ARROWS

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, "menu.turn_map")
        self.game, self.turns = game, host.preferences["map_turn"]

    def keys(self) -> Keys:
        turning = {arrow: partial(self._turn, step) for arrow, step in LIST_STEPS.items()}
        return {**turning, **self.answering(None), "ok": (Prefer("map_turn", self.turns), LeaveMenu())}

    def _turn(self, step: int) -> None:
        self.turns = (self.turns + step) % 4

    def draw(self, canvas: Canvas) -> None:
        Map(self.game.board, self.turns).overview(canvas, self.game)
        canvas.sprite("turn_map32", PANEL, 10)
        canvas.row(("button_left12", "button_right12"), PANEL, 54, gap=6)
        ask_small(canvas, "ok")


def laying(host: Host, game: Haven) -> list[Question]:
    map, found = map_of(host, game), Show(host, "setup.found", partial(draw_counts, game=game))
    if not game.mapped:
        return [found]
    pawns = [partial(draw_named, map=map, game=game, piece=p, space=game.place(p)) for p in PAWNS]
    return [
        Show(host, "setup.pieces", partial(draw_overview, map=map, game=game)),
        *(Show(host, "setup.pieces", paint) for paint in pawns),
        found,
    ]


def menu(host: Host, game: Haven) -> list[Item]:
    turn = Item(Open(TurnMap(host, game)), "menu.turn_map", ("turn_map32",))
    drop = Item(Ask(drop_map), "menu.no_map", ("table32", "spinner32"))
    return [] if not game.mapped else [turn] if game.deal else [turn, drop]
