"""Random boards that spare the first click."""

from collections.abc import Sequence

from demine.core.cells import neighbours
from demine.core.game import Cancelled, Game
from demine.core.grid import Grid
from demine.core.randomness import RandomStream, scatter
from demine.core.rules import FirstClick, Rules


def spared_cells(rules: Rules, first: int) -> list[int]:
    """Return the cells that the first click keeps free of mines."""
    if rules.first_click == FirstClick.OPENING:
        block = [first, *neighbours(first, rules.rows, rules.columns)]
        if rules.mines <= rules.rows * rules.columns - len(block):
            return block
    return [] if rules.first_click == FirstClick.ANY else [first]


def random_grid(rules: Rules, seed: int, first: int) -> Grid:
    size = rules.rows * rules.columns
    layout = scatter(size, rules.mines, RandomStream(seed), spared_cells(rules, first))
    return Grid.from_layout(rules.rows, rules.columns, layout)


def deal_classic(game: Game, cells: Sequence[int], cancelled: Cancelled) -> Grid | None:
    return random_grid(game.rules, game.seed, cells[0]) if game.grid is None else None
