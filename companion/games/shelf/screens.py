"""The one screen of a die, a spinner or a deck: the last result, and whose turn is next."""

from collections.abc import Mapping

from companion.art.canvas import LIT, Canvas
from companion.art.faces import Face, inside, tile
from companion.art.words import draw_words
from companion.games.shelf import pictures
from companion.games.shelf.rules import Shelf
from companion.games.shelf.scenes import lamp
from companion.games.shelf.things import DECK
from companion.locales import Instruction, Speech
from companion.rules.game import Side
from companion.screens import parts
from companion.screens.base import Host, Keys, Screen
from companion.screens.requests import Roll, Undo


def _call(game: Shelf) -> Speech:
    return (f"turn.{game.colour}",) if game.colour else ()


def reminder(game: Shelf) -> Speech:
    return (*_call(game), Instruction("press_roll"))


def waiting_speech(game: Shelf) -> Speech:
    return _call(game) if game.result else reminder(game)


def patience(game: Shelf) -> float | None:
    """The box cannot see the board, where a move may take long. With no turns, nobody is being waited for."""
    if not game.result:
        return Screen.patience
    return 45.0 if game.seats else None


class RollScreen(Screen):
    wants = ("roll",)

    def __init__(self, host: Host, game: Shelf, faces: Mapping[Side, Face]) -> None:
        self.name, self.game = f"{game.name}.{game.phase}", game
        self.result = [faces[side] for side in game.result or ()]
        # Like a real die, it never comes to rest just where it lay, so the same face twice is seen to be new.
        self.askew = 2 if host.match and host.match.rolls % 2 else 0  # pixels
        self.player = next((face.lamp for face in self.result if face.lamp), lamp(game, faces, game.colour))
        self._layouts = pictures.BETWEEN if game.seats else pictures.ALONE
        self.speech, self._can_undo = waiting_speech(game), host.can_undo
        self.reminder, self.patience = reminder(game), patience(game)

    def keys(self) -> Keys:
        return {"roll": Roll(), "undo": Undo()} if self._can_undo else {"roll": Roll()}

    def draw(self, canvas: Canvas) -> None:
        game, result = self.game, self.result
        if not result:
            parts.header(canvas, game.colour)
            parts.draw_turn(canvas, game, self._draw_ready)
        elif not all(face.fits(inside(self._layouts[len(result)][0])) for face in result):
            self._draw_words(canvas)
        elif game.seats:
            parts.draw_player(canvas, game.rolled_by)
            self.draw_result(canvas)
            parts.draw_next(canvas, game)
        else:
            self.draw_result(canvas)
            parts.ask(canvas, "roll")

    def draw_result(self, canvas: Canvas) -> None:
        game, first = self.game, self.result[0]
        if game.thing.kind != DECK:
            pictures.draw_dice(canvas, self.result, self._layouts, self.askew)
        elif game.seats:
            pictures.put(canvas, tile(first, *pictures.CARD), 58 - self.askew, 26)
            pictures.draw_pile(canvas, game.cards_left, len(game.sides), 9, 49, (18, 22))
        else:
            x = pictures.RESULT_X - self.askew
            pictures.draw_on_deck(canvas, first, game.cards_left, len(game.sides), x)
        if len(self.result) == 1 and first.is_colour:
            x, top = (min(58, 84 - 4 * len(first.word)), 48) if game.seats else (44, 0)
            canvas.write(first.word, x, top)

    def _draw_ready(self, canvas: Canvas) -> None:
        player = [f"shape_{self.game.colour}32"] if self.game.colour else []
        canvas.row([*player, pictures.ready(self.game.thing)], 46, 40, gap=3)

    def _draw_words(self, canvas: Canvas) -> None:
        """They need the whole width, which leaves both players only the heading."""
        parts.header(canvas, self.game.rolled_by)
        if self.game.seats:
            canvas.pen.rectangle((89, 0, 90, 15), LIT)
            canvas.sprite(f"shape_{self.game.colour}16", parts.CORNER - 18, 0)
        parts.ask_small(canvas, "roll")
        draw_words(canvas, [face.word or str(face.pips) for face in self.result])
