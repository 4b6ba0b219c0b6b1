"""The odds on the board: a figure where a number has a say, and one note for all other cells."""

from typing import NamedTuple

from demine.app.board import symbols
from demine.core.board import count_mines
from demine.core.cells import HIDDEN, find_all
from demine.core.position import Position
from demine.language import percent, sentences, tr
from demine.solver import odds
from demine.solver.proofs.prover import IS_OPEN


class ShownOdds(NamedTuple):
    symbols: bytes
    note: str


def shown_odds(position: Position, shown: bytes) -> ShownOdds:
    """Write the odds over `shown`, which is the position with any other marks of the player's."""
    result = odds(position)
    chances, cells = result.chances, bytearray(shown)
    numbers_around = count_mines(position.cells.translate(IS_OPEN), position.rows, position.columns)
    unmarked = None  # no number tells these cells apart, so they have one risk
    for cell in find_all(position.cells, HIDDEN):
        if numbers_around[cell] or not 0 < chances[cell] < 1:
            cells[cell] = symbols.of_chance(chances[cell])
        else:
            unmarked = chances[cell]
    note = sentences(
        tr("Unmarked cells: {risk} risk each.", risk=percent(unmarked)) if unmarked else "",
        ""
        if result.exact
        else tr("This position is too tangled for exact odds: these are estimates."),
    )
    return ShownOdds(bytes(cells), note)
