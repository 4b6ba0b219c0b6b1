"""Which numbers make a position impossible."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from demine.core.board import count_mines
from demine.core.cells import HIDDEN, IS_COVERED, neighbours
from demine.core.game import Cancelled, never
from demine.core.position import Position
from demine.solver.proofs.clues import Budget, Clue, OutOfBudgetError, conflict, minimal

_STEPS = 400_000
_MOST_NUMBERS = 256


def overstated(position: Position) -> list[int]:
    """Return the numbers that touch fewer covered cells than they count."""
    covered = count_mines(position.cells.translate(IS_COVERED), position.rows, position.columns)
    pairs = enumerate(zip(position.cells, covered, strict=True))
    return [cell for cell, (shown, room) in pairs if room < shown < HIDDEN]


def conflict_near(position: Position, number: int, cancelled: Cancelled = never) -> list[int]:
    """Return numbers that cannot all be right, though they could without any one of them.

    The search spreads from a number that the solver has failed at. If it finds no conflict
    within its budget, that number alone is returned.
    """
    budget, further = Budget(_STEPS, cancelled), _spreading_from(position, number)
    clues: list[Clue] = []
    with suppress(OutOfBudgetError):
        while len(clues) < _MOST_NUMBERS and (more := list(islice(further, len(clues) + 1))):
            clues += more
            if conflict(clues, budget):
                needed = minimal(clues, lambda rest: conflict(rest, budget))
                return sorted(clue.place for clue in needed)
    return [number]


def _spreading_from(position: Position, number: int) -> Iterator[Clue]:
    """Yield the numbers that shared cells link to this one, the closest first."""
    rows, columns, cells = position.rows, position.columns, position.cells
    queue, seen = [number], {number}
    for place in queue:
        covered = [near for near in neighbours(place, rows, columns) if cells[near] >= HIDDEN]
        yield Clue(place, frozenset(covered), cells[place])
        for cell in covered:
            for near in neighbours(cell, rows, columns):
                if cells[near] < HIDDEN and near not in seen:
                    seen.add(near)
                    queue.append(near)
