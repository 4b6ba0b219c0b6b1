# cython: infer_types=True
"""Keeps an engine in step with a game, so that no question has to read the whole board."""

import cython

from demine.core import cells as _values
from demine.core.arguments import checked_index, checked_int
from demine.core.position import Position
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine

# Copied, so that the compiled module holds them as C integers.
_HIDDEN: int = _values.HIDDEN
_EXPLODED: int = _values.EXPLODED
_MAX_SIDE: int = _values.MAX_SIDE
_EMPTY: int = stages.EMPTY
_LOADED: int = stages.LOADED
_BUSY: int = stages.BUSY
_WEIGHED: int = stages.SOLVED | stages.SETTLED
_READY: int = stages.LOADED | stages.SOLVED | stages.SETTLED


class Tracker:
    """Whatever is proven stays decided in the engine's field, until a cell is covered again.

    It *watches* the numbers that still touch an undecided cell, and the safe cells that are
    still covered. So a count costs as much as the frontier, however much lies behind it.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.engine = Engine(rows, columns)
        self._field = self.engine.field
        self._arena = arena = Arena()
        self._opened_at = arena.ints(self._field.spots)  # the field's mark then; -1 if loaded
        self._is_watched = arena.octets(self._field.spots)
        self._watched = arena.ints(self._field.spots)
        self._watched_count = 0
        self._trail_read = 0  # how much of the field's trail has been searched for safe cells
        self._pool_spot = 0  # where a cell of the pool was last found

    def load(self, position: Position) -> bool:
        """Start afresh from a position. False if single numbers conflict."""
        if not self.engine.load(position):
            return False
        for spot in range(self._field.spots):
            self._opened_at[spot] = -1
            self._is_watched[spot] = 0
        self._watched_count = self._trail_read = 0
        for entry in range(self._field.number_count):
            self._watch(self._field.numbers[entry])
        return True

    def show(self, index: int, value: int) -> bool:
        """Take in what a cell now shows. Cells must be covered again a whole move at a time.

        False means that it needs a `load`: the number conflicts with the others, or a cell that
        was open in the last `load` is covered.
        """
        field = self._field
        spot, shown = self._spot(index, _READY), checked_int(value, 0, _EXPLODED, "the value")
        if (shown < _HIDDEN) == (field.is_number[spot] != 0):
            return True
        if shown < _HIDDEN:
            self._opened_at[spot] = field.mark
            field.number_count = 0  # the field's own list is made anew for each count
            fits = field.assume(spot, 0) and field.reveal(spot, shown)
        else:
            fits = self._opened_at[spot] >= 0
            if fits:
                self._rewind(self._opened_at[spot])
        self.engine.stage = _LOADED if fits else _EMPTY
        return fits

    def proves_safe(self, index: int) -> bool:
        """Say whether a covered cell is safe by the numbers of its own part of the frontier.

        The other numbers are ignored. That only adds layouts, so what it proves is true.
        """
        field, spot = self._field, self._spot(index, _READY)
        if field.undecided[spot] and field.numbers_around[spot]:
            # A part is gathered from any one of its numbers.
            field.numbers[0] = spot + field.step[field.lowest_bit[field.numbers_around[spot]]]
            field.number_count = 1
            self.engine.stage = _BUSY
            with cython.nogil:
                if self.engine.count():
                    self.engine.weigh()
                    self.engine.decide_proven()
            self.engine.stage = _LOADED
        return not field.undecided[spot] and not field.is_mine[spot]

    def solve(self) -> bool:
        """Have the engine count and weigh the whole frontier. False if nothing fits."""
        field = self._field
        self.engine.require(_READY)
        self._tidy()
        field.number_count = 0
        for entry in range(self._watched_count):
            field.numbers[field.number_count] = self._watched[entry]
            field.number_count += field.is_number[self._watched[entry]]
        self.engine.stage = _LOADED
        return self.engine.solve()

    def chance(self, index: int) -> float:
        """Return a cell's chance of a mine in the last `solve`, or -1 if it is open."""
        spot = self._spot(index, _WEIGHED)
        return -1.0 if self._field.is_number[spot] else self.engine.chance_at(spot)

    def safe_cells(self, index: int, reach: int) -> list[int]:
        """Return the covered cells that are decided to be safe, up to this far from a cell."""
        centre, stride = self._spot(index, _READY), self._field.stride
        most = checked_int(reach, 0, 2 * _MAX_SIDE, "the reach")
        self._tidy()
        cells = []
        for entry in range(self._watched_count):
            spot = self._watched[entry]
            if not self._field.is_number[spot]:
                down, across = spot // stride - centre // stride, spot % stride - centre % stride
                if down * down + across * across <= most * most:
                    cells.append(self._field.index_of(spot))
        return cells

    def safest(self) -> int | None:
        """Return a safest covered cell of the last `solve`, or None if only mines are left."""
        engine, field = self.engine, self._field
        engine.require(_WEIGHED)
        self._tidy()
        for entry in range(self._watched_count):
            if not field.is_number[self._watched[entry]]:
                return field.index_of(self._watched[entry])
        best, lowest = 0, 1.0
        for entry in range(engine.frontier.cell_count):
            spot = engine.frontier.cells[entry]
            if engine.chance_at(spot) < lowest:
                best, lowest = spot, engine.chance_at(spot)
        if engine.shares.pool and engine.pool_chance < lowest:
            best = self._spot_in_the_pool() or best
        return field.index_of(best) if best else None

    def _spot(self, index: int, stages_allowed: int) -> int:
        spot: int = self._field.spot_of(checked_index(index, self.engine.size))
        self.engine.require(stages_allowed)
        return spot

    def _spot_in_the_pool(self) -> int:
        """Return an undecided spot that touches no number, or 0."""
        field = self._field
        for _ in range(field.spots):
            if field.undecided[self._pool_spot] and not field.numbers_around[self._pool_spot]:
                return self._pool_spot
            self._pool_spot = (self._pool_spot + 1) % field.spots
        return 0

    def _watch(self, spot: int) -> None:
        if not self._is_watched[spot]:
            self._is_watched[spot] = 1
            self._watched[self._watched_count] = spot
            self._watched_count += 1

    def _tidy(self) -> None:
        """Watch the cells that have become safe, and drop those that no longer matter."""
        field, kept = self._field, 0
        for entry in range(self._trail_read, field.mark):
            if field.trail[entry] > 0:
                self._watch(field.trail[entry])
        self._trail_read = field.mark
        for entry in range(self._watched_count):
            spot = self._watched[entry]
            if field.is_number[spot]:
                matters = field.undecided_around[spot] != 0
            else:
                matters = not field.undecided[spot] and not field.is_mine[spot]
            if matters:
                self._watched[kept] = spot
                kept += 1
            else:
                self._is_watched[spot] = 0
        self._watched_count = kept

    def _rewind(self, mark: int) -> None:
        """Forget all that came after a mark. The numbers around it matter again."""
        field = self._field
        for entry in range(mark, field.mark):
            spot = abs(field.trail[entry])
            self._watch(spot)
            for direction in range(8):
                if field.is_number[spot + field.step[direction]]:
                    self._watch(spot + field.step[direction])
        field.rewind(mark)
        field.number_count = 0
        self._trail_read = min(self._trail_read, mark)
