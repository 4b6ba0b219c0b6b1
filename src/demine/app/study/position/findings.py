"""What is certain in a position, or what makes it impossible. Finding out is slow work."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.core.cells import FLAG, HIDDEN, index_of
from demine.core.game import Cancelled
from demine.core.impossible import ImpossiblePositionError, NumberAtFault, TotalAtFault
from demine.core.position import Position
from demine.solver import odds
from demine.solver.proofs.conflicts import conflict_near, overstated

_MOST_MARKED = 1000  # numbers at fault; more would only slow the drawing


class Findings(NamedTuple):
    fault: NumberAtFault | TotalAtFault | None = None
    at_fault: Sequence[int] = ()  # the numbers
    safe: int = 0  # covered cells, flagged or not
    wrong_flags: Sequence[int] = ()
    is_cleared: bool = False  # only mines are covered
    is_untouched: bool = False
    is_exact: bool = True


def look_into(position: Position, cancelled: Cancelled) -> Findings:
    try:
        found = odds(position)
    except ImpossiblePositionError as error:
        return Findings(error.reason, _numbers_at_fault(position, error.reason, cancelled))
    chances, cells = found.chances, position.cells
    safe = [index_of(*cell, position.rows, position.columns) for cell in found.safe]
    covered = cells.count(HIDDEN) + cells.count(FLAG)
    return Findings(
        safe=len(safe),
        wrong_flags=[cell for cell in safe if cells[cell] == FLAG],
        is_cleared=chances.count(1.0) == covered,
        is_untouched=covered == len(cells),
        is_exact=found.exact,
    )


def _numbers_at_fault(
    position: Position, fault: NumberAtFault | TotalAtFault, cancelled: Cancelled
) -> list[int]:
    if isinstance(fault, TotalAtFault):
        return []
    number = index_of(*fault.cell, position.rows, position.columns)
    numbers = overstated(position)[:_MOST_MARKED]
    if number in numbers:
        return numbers
    return sorted({*numbers, *conflict_near(position, number, cancelled)})
