"""The board that the page shows, which is never ahead of the screen."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from companion.box import Box
from companion.rules.match import Match
from companion.screens.base import Part
from companion.screens.tabletop import Cell, Piece, Tabletop
from companion.sim import sprites


class Mat:
    """It lives on the box's loop. A thing on it is known to the page as `cell X,Y` or `piece ID`."""

    def __init__(self, box: Box) -> None:
        self._box = box
        self.match: Match | None = None  # the one that is laid
        self.tabletop: Tabletop | None = None
        self._latest: Match | None = None
        self._in_suspense, self._language = False, ""

    def follow(self, language: str) -> None:
        """Lay the board anew, but not while the screen has yet to show how a roll came out."""
        stage, match, before = self._box.stage, self._box.director.match, self._latest
        if match is not before:
            rolled = bool(match and before and match.rolls > before.rolls)
            self._in_suspense = rolled or (self._in_suspense and bool(before and before.game.bot))
        self._latest, self._in_suspense = match, self._in_suspense and stage.animating
        if not self._in_suspense:
            wanted = None if stage.screen.part is Part.SETUP else match
            if wanted is not self.match or language != self._language:
                self.match, self._language = wanted, language
                self.tabletop = (
                    self._box.director.kits[wanted.game.name].tabletop_in(wanted.game, language)
                    if wanted
                    else None
                )

    def offers(self) -> dict[str, str]:
        """The things that a click would pick just now, each with its choice."""
        stage, top = self._box.stage, self.tabletop
        if not top or self._in_suspense or stage.locked or stage.asleep or self._box.director.busy:
            return {}
        things: list[Cell | Piece] = [*top.cells, *top.pieces]
        picks = {_key(thing): thing.picks.get(stage.screen.name) for thing in things}
        return {key: choice for key, choice in picks.items() if choice and choice in stage.screen.choices}

    def drawing(self, phrases: Mapping[str, str]) -> dict[str, Any] | None:
        """The Tabletop as JSON, with its names in words."""
        if not (top := self.tabletop) or not self.match:
            return None
        seats = self.match.game.seats
        out = [seats.colours[seat] for seat in seats.out]
        cards = top.cards or {colour: [] for colour in seats.colours if out}
        labels = {(c.x, c.y): f"{c.label} {phrases.get(c.name, c.word)}".strip() for c in top.cells}

        def drawn(thing: Cell | Piece, name: str) -> dict[str, Any]:
            return {**asdict(thing), "key": _key(thing), "name": name, "picks": None}

        def piece_name(piece: Piece) -> str:
            return f"{phrases.get(piece.name, piece.id)}: {labels.get((piece.x, piece.y), '')}"

        return {
            "columns": top.columns,
            "rows": top.rows,
            "loose": top.loose,
            "cells": [drawn(c, labels[c.x, c.y]) | {"dots": sprites.outline(c.dots)} for c in top.cells],
            "pieces": [drawn(piece, piece_name(piece)) for piece in top.pieces],
            "cards": [
                {
                    "colour": colour,
                    "name": phrases[f"colour.{colour}"],
                    "out": phrases["sit.out"] if colour in out else "",
                    "slots": [asdict(slot) | {"name": phrases.get(slot.name, "")} for slot in slots],
                }
                for colour, slots in cards.items()
            ],
        }


def _key(thing: Cell | Piece) -> str:
    return f"cell {thing.x},{thing.y}" if isinstance(thing, Cell) else f"piece {thing.id}"
