"""The best cell to open."""

from typing import NamedTuple

from demine.core.cells import Cell
from demine.core.position import Position
from demine.solver.analysis import odds


class Advice(NamedTuple):
    cell: int  # flat
    risk: float
    lowest_risk: float
    why: str  # why this beats the safest cell; empty if it is a safest one


def advise(position: Position) -> Advice:
    covered = [(risk, cell) for cell, risk in enumerate(odds(position).chances) if risk >= 0]
    if not covered:
        raise ValueError("no cell is left to open")
    risk, cell = min(covered)
    return Advice(cell, risk, risk, "")


def best_move(position: Position) -> Cell:
    return divmod(advise(position).cell, position.columns)
