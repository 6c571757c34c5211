"""Fixing a knocked board, or a wrong answer about a tile."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.art.canvas import Canvas
from companion.games.haven.board import PAWNS
from companion.games.haven.map import PANEL, Map, OnMap
from companion.games.haven.map_pages import draw_named, draw_overview
from companion.games.haven.pictures import draw_counts
from companion.games.haven.rules import OH_NO, OH_NO_TILES, PETS_NEEDED, Haven
from companion.games.haven.screens import map_of
from companion.rules.game import T
from companion.screens.asking import Choosing, Confirm, Item, Pick, Show
from companion.screens.base import Effect, Host
from companion.screens.dialogue import Ask, Dialogue, Question
from companion.screens.kit import Fix
from companion.screens.parts import CORNER, ask_small
from companion.screens.requests import LeaveMenu, Play, Prefer


class PickSpace(OnMap, Choosing):
    """Where a pawn belongs or, for "tile", which tile to put back or take away."""

    def __init__(self, host: Host, game: Haven, piece: str, spaces: Sequence[str], at: str) -> None:
        super().__init__(host, "menu.space")
        self.game, self.piece, self.map, self.choices = game, piece, map_of(host, game), tuple(spaces)
        self.point_at(spaces.index(at))

    def result(self) -> str:
        if self.piece != "tile":
            return f"fix pawn {self.piece} {self.space}"
        return f"fix tile {self.space}" if self.space in self.game.covered else f"fix back {self.space}"

    def draw(self, canvas: Canvas) -> None:
        draw_named(canvas, self.map, self.game, self.piece, self.space)
        ask_small(canvas, "ok")
        if self.piece == "tile":  # what `ok` will do to it
            canvas.write("-" if self.space in self.game.covered else "+", CORNER, 24)


def _ask_count(host: Host, fix: str, sprite: str, most: int, now: int) -> Question:
    items = [
        Item(f"{fix} {count}", "count", (sprite,) * count or ("cross16",), {"count": count}, name=str(count))
        for count in range(most + 1)
    ]
    return Pick(host, "menu.how_many", items, now)


def _count_item(game: Haven, seat: int | None, value: T) -> Item[T]:
    """A seat's pets or, for None, the "Oh no!" tiles that are left."""
    if seat is None:
        return Item(value, "fix.oh_nos", ("oh_no32",), {"count": game.oh_nos})
    colour, fields = game.seats.colours[seat], {"count": game.collected[seat]}
    return Item(value, "fix.pets", (f"shape_{colour}32", "paw32"), fields, colour, f"{colour}_pets")


def fixes(host: Host, game: Haven) -> list[Fix]:
    pawns: list[Fix] = [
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
    counts: list[Fix] = [
        _count_item(game, seat, partial(_ask_count, host, f"fix pets {seat}", "paw16", PETS_NEEDED, pets))
        for seat, pets in enumerate(game.collected)
    ]
    oh_nos = partial(_ask_count, host, "fix oh_nos", "oh_no16", OH_NO_TILES, game.oh_nos)
    tiles: Fix = Item(partial(PickSpace, host, game, "tile", spaces, spaces[0]), "fix.tiles", ("tile32",))
    return [
        *((*pawns, tiles) if game.mapped else ()),
        *counts,
        _count_item(game, None, oh_nos),
    ]


def complete_fix(host: Host, game: Haven, fix: str) -> Dialogue[str]:
    """A tile that is taken off the map has gone somewhere. It may have been counted there already."""
    _, what, space, *_ = fix.split()
    if what != "tile":
        return fix
    items = [Item(fix, "fix.no_count", ("tile32", "cross16"))]
    for taker in game.takers():
        take = f"fix take {space} {taker}"
        items.append(_count_item(game.apply(take), None if taker == OH_NO else int(taker), take))
    whole: str = yield Pick(host, "menu.whose", items)
    return whole


def picture_of_fix(game: Haven, what: str, words: Sequence[str]) -> Item[None]:
    if what == "pawn":
        return Item(None, "verbatim", (f"{words[0]}32",), {"text": words[1].upper()})
    if what in ("pets", "oh_nos"):
        item = _count_item(game, int(words[0]) if what == "pets" else None, None)
        return replace(item, fields={"count": words[-1]})
    if what == "map":
        return Item(None, "menu.no_map", ("table32", "spinner32"))
    return Item(None, "verbatim", ("tile32",), {"text": words[0].upper()})


def drop_map(host: Host) -> Dialogue[Effect]:
    """The box then loses track of the pawns, so it asks first."""
    yield Confirm(host, "menu.drop_map", "turn_map32")
    return Play("fix map off")


class TurnMap(Choosing):
    """The arrows turn the map until it lies as the board does."""

    choices = ("0", "1", "2", "3")  # quarter turns

    def __init__(self, host: Host, game: Haven) -> None:
        super().__init__(host, "menu.turn_map")
        self.game = game
        self.point_at(host.preferences["map_turn"])

    def result(self) -> int:
        return self.at

    def draw(self, canvas: Canvas) -> None:
        Map(self.game.board, self.at).overview(canvas, self.game)
        canvas.sprite("turn_map32", PANEL, 10)
        canvas.row(("button_left12", "button_right12"), PANEL, 54, gap=6)
        ask_small(canvas, "ok")


def turn_map(game: Haven, host: Host) -> Dialogue[Effect]:
    return Prefer("map_turn", (yield TurnMap(host, game))), LeaveMenu()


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


def menu(host: Host, game: Haven) -> list[Item[Effect]]:
    turn = Item(Ask(partial(turn_map, game)), "menu.turn_map", ("turn_map32",))
    drop = Item(Ask(drop_map), "menu.no_map", ("table32", "spinner32"))
    return [] if not game.mapped else [turn] if game.deal else [turn, drop]
