"""Letting the rules check a reading: they mend a near miss, and rule out most other readings."""

from typing import NamedTuple

from demine.core.cells import HIDDEN, neighbours
from demine.core.impossible import ImpossiblePositionError, NumberAtFault
from demine.core.position import Position
from demine.solver import odds

_MOST_WORK = 60_000  # cells, summed over the positions that are put to the solver
_MOST_MENDS = 8
_FITS = 1.0  # added to the cost of taking away a number that fits
_DOUBT = 4.5  # a rival that costs less than this is a doubt: its chance is over 1 in 90


class Rival(NamedTuple):
    """Another value for some cells that look alike."""

    cost: float  # the logarithm of how many times less likely it looks
    cells: tuple[int, ...]
    value: int


class Fitted(NamedTuple):
    cells: bytes
    doubtful: dict[int, tuple[int, ...]]


def fits_total(rows: int, columns: int, mines: int, cells: bytes) -> bool:
    try:
        odds(Position(rows, columns, mines, cells))
    except ImpossiblePositionError:
        return False
    return True


def fault_in(rows: int, columns: int, cells: bytes) -> int | None:
    """Return a number that cannot be met, whatever the total, or None if all can."""
    try:
        # The solver looks at the total last, and a total of 0 spares it the odds.
        odds(Position(rows, columns, 0, cells))
    except ImpossiblePositionError as error:
        if isinstance(error.reason, NumberAtFault):
            row, column = error.reason.cell
            return row * columns + column
    return None


class Fitter:
    def __init__(self, rows: int, columns: int, cells: bytes, rivals: list[Rival]) -> None:
        self._rows, self._columns = rows, columns
        self._cells = cells
        self._rivals = sorted(rivals)
        self._tries = min(_MOST_WORK // len(cells), 200)
        self._doubts: dict[int, list[int]] = {}

    def fit(self) -> Fitted:
        fault = self._fault(self._cells)
        for _ in range(_MOST_MENDS):
            if fault is None or not self._mend(fault):
                break
            fault = self._fault(self._cells)
        for rival in self._rivals:
            # Once the numbers conflict, they can rule nothing out.
            if rival.cost < _DOUBT and (fault is not None or self._may_hold(rival)):
                for cell in rival.cells:
                    self._doubt(cell, rival.value)
        if fault is not None:
            self._doubt_around(fault)
        doubtful = {
            cell: others
            for cell, values in sorted(self._doubts.items())
            if (others := tuple(value for value in values if value != self._cells[cell]))
        }
        return Fitted(self._cells, doubtful)

    def _fault(self, cells: bytes) -> int | None:
        self._tries -= 1
        return fault_in(self._rows, self._columns, cells)

    def _with(self, rival: Rival) -> bytes:
        cells = bytearray(self._cells)
        for cell in rival.cells:
            cells[cell] = rival.value
        return bytes(cells)

    def _may_hold(self, rival: Rival) -> bool:
        # A number taken away never conflicts. But a flag that was misread as a number would have
        # left its neighbours short of a mine, so numbers that fit are likelier than they look.
        is_removal = rival.value >= HIDDEN and 0 < self._cells[rival.cells[0]] < HIDDEN
        if is_removal and rival.cost + _FITS * min(len(rival.cells), 3) >= _DOUBT:
            return False
        return self._tries <= 0 or self._fault(self._with(rival)) is None

    def _mend(self, fault: int) -> bool:
        """Take the likeliest rival that ends this conflict. Even then its cells stay in doubt."""
        near = [
            rival
            for rival in self._rivals
            if self._may_mend(rival) and any(self._apart(cell, fault) <= 2 for cell in rival.cells)
        ]
        partly = None
        for rival in near[: max(min(self._tries, 25), 0)]:
            left = self._fault(self._with(rival))
            if left is None:
                break
            if partly is None and all(self._apart(left, c) > 2 for c in (fault, *rival.cells)):
                partly = rival
        else:
            if partly is None:
                return False
            rival = partly
        for cell in rival.cells:
            self._doubt(cell, self._cells[cell])
        self._cells = self._with(rival)
        return True

    def _may_mend(self, rival: Rival) -> bool:
        """Taking away many numbers ends any conflict, so that is no sign that it is right."""
        removes_numbers = rival.value >= HIDDEN and len(rival.cells) > 1
        return rival.cost < _DOUBT or not removes_numbers

    def _doubt_around(self, fault: int) -> None:
        for cell in (fault, *neighbours(fault, self._rows, self._columns)):
            value = self._cells[cell]
            self._doubt(cell, next((r.value for r in self._rivals if cell in r.cells), value))
            self._doubt(cell, HIDDEN if value < HIDDEN else 0)

    def _doubt(self, cell: int, value: int) -> None:
        values = self._doubts.setdefault(cell, [])
        if value not in values:
            values.append(value)

    def _apart(self, one: int, other: int) -> int:
        columns = self._columns
        return max(abs(one // columns - other // columns), abs(one % columns - other % columns))
