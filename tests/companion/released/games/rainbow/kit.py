from companion.games.rainbow.rules import DIE, TRACK, Rainbow
from companion.screens import die, parts
from companion.screens.kit import Kit
from companion.screens.play import PlayScreen
from companion.screens.tabletop import Cell, Piece, Tabletop


class RainbowScreen(PlayScreen):
    wants = ("roll",)

    def __init__(self, host, game):
        super().__init__(host, game)
        self.speech = parts.turn_speech(game) if game.winner is None else (f"wins.{game.colour}",)

    def draw(self, canvas):
        if self.game.winner is None:
            parts.header(canvas, self.player)
            parts.draw_turn(canvas, self.game)
        else:
            parts.draw_over(canvas, self.player)


class RainbowKit(Kit):
    rules = Rainbow
    picture = ("rainbow", "die32")

    def screen(self, host, game):
        return RainbowScreen(host, game)

    def scenes(self, host, before, action, after):
        return die.rolling(DIE, action.what, before.colour)

    def tabletop(self, game):
        cells = [Cell(x, 0, label=colour) for x, colour in enumerate(TRACK)]
        seats = zip(game.seats.colours, game.places, strict=True)
        return Tabletop(len(TRACK), 1, cells, [Piece(colour, x, 0, "child32", colour) for colour, x in seats])
