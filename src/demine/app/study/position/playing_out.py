"""A game that begins in a position. Making one is slow work."""

from demine.app.play.sources import ChosenKind, PlayedOut, Source
from demine.core.cells import HIDDEN
from demine.core.errors import InputError
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.position import Position
from demine.core.randomness import RandomStream, fresh_seed
from demine.core.rules import Rules
from demine.language import tr
from demine.solver import odds
from demine.solver.counting.sampling import draw_layout


def game_from(position: Position) -> Source:
    """Every layout that fits is as likely as any other. Raises InputError if there is no game."""
    rows, columns = position.rows, position.columns
    odds(position)  # says why, if no layout fits
    if min(position.cells) >= HIDDEN:  # then it is a game like any other, with a safe first click
        return ChosenKind(Rules(rows, columns, position.mines).checked())
    layout = draw_layout(position, (), RandomStream(fresh_seed()))
    if layout is None:
        raise InputError(tr("this position is too tangled to deal a layout for"))
    grid = Grid.from_layout(rows, columns, layout)
    game = Game(Rules.of_grid(grid), grid=grid, given=position.cells)
    if game.status == "won":
        raise InputError(tr("nothing is left to play: only mines would stay covered"))
    return PlayedOut(game)
