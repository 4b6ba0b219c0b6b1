# cython: infer_types=True
"""Counts and weighs the layouts that fit a field, again and again, in the same memory."""

from array import array

import cython

from demine.core.arguments import checked_cells, checked_index, checked_kind
from demine.core.position import Position
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.estimate import Estimate
from demine.solver.counting.field import Field
from demine.solver.counting.frontier import Frontier
from demine.solver.counting.paths import Paths
from demine.solver.counting.shares import MineShares

# Copied, so that the compiled module holds them as C integers.
_EMPTY: int = stages.EMPTY
_LOADED: int = stages.LOADED
_SOLVED: int = stages.SOLVED
_SETTLED: int = stages.SETTLED
_BUSY: int = stages.BUSY

# The work budget of one count: each part's own, and a common one for the parts that need more.
_WORK_PER_CELL = 400
_COMMON_WORK = 30_000_000
_PROBES_PER_CELL = 20
_LARGEST_BASE = 1e200
_ALMOST_ONE = 1.0 - 2.0**-53


def _chance(mine_weight: float, safe_weight: float) -> float:
    if safe_weight == 0.0:
        return 1.0
    return min(mine_weight / (mine_weight + safe_weight), _ALMOST_ONE)


class Engine:
    """The solver for one size of board. One thread may use it at a time.

    A part too tangled for the budget has its numbers ignored and its cells put in the pool.
    That only adds layouts, so a cell that is certain in all of those is still proven.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.field = Field(rows, columns)
        self.size = self.field.rows * self.field.columns
        self.frontier = Frontier(self.field)
        self.paths = Paths(self.frontier)
        self.shares = MineShares(self.size)
        self._estimate = Estimate(self.field)
        self._arena = Arena()
        self.group_chance = self._arena.floats(self.field.spots)  # -1 in a tangled part
        self.pool_chance = 0.0
        self._base = 1.0
        self._unit_mines = self._unit_safe = 0
        self.exact = False
        self.stage = _EMPTY
        self._fault = 0  # after a failure, the spot of a number at fault, or 0 for the total

    @property
    def number_at_fault(self) -> int | None:
        """After a failure, the cell of a number that cannot be met, or None if the total cannot."""
        return self.field.index_of(self._fault) if self._fault else None

    @property
    def grown(self) -> int:
        """The bytes that positions have made it take, beyond those that its size of board needs."""
        return self.paths.arena.grown + self.shares.arena.grown

    @property
    def work(self) -> int:
        """The steps of the dynamic programme since the position was loaded."""
        return self.paths.work

    def require(self, allowed: int) -> None:
        if not self.stage & allowed:
            raise RuntimeError("the engine is called out of order, or by two threads at once")

    def load(self, position: Position) -> bool:
        """Apply single numbers to a position. False if they conflict."""
        shown = checked_cells(checked_kind(position, Position).cells, self.size)
        cells, mines = shown, min(position.mines, self.size + 1)
        self.require(~_BUSY)
        self.stage = _BUSY
        with cython.nogil:
            fits = self.field.load(cells, mines)
        self.paths.work = 0
        self._fault = self.field.fault
        self.stage = _LOADED if fits else _EMPTY
        return fits

    def solve(self) -> bool:
        """Count and weigh, with more care if a part is tangled. False if nothing fits."""
        self.require(_LOADED | _SOLVED)
        self.stage = _BUSY  # and stays so after a MemoryError, which leaves a count half done
        with cython.nogil:
            fits = self.count_and_weigh()
        self.stage = _SOLVED if fits else _EMPTY
        return fits

    def count_and_weigh(self) -> bool:
        """Do the work of `solve`, for compiled code that keeps track of the stage itself."""
        fits = self.count()
        if fits and not self.exact:
            fits = self.field.probe(_PROBES_PER_CELL * self.field.spots)
            self._fault = self.field.fault
            self.frontier.careful = True
            fits = fits and self.count()
            self.frontier.careful = False
        if fits:
            self.weigh()
            if not self.exact:
                self._estimate_pool()
        return fits

    def count(self) -> bool:
        """Count the layouts that fit the field as it is now. False if there are none."""
        self.frontier.split()
        self.paths.clear()
        self.shares.clear()
        self.exact = True
        pool = self.field.undecided_count
        common_limit = self.paths.work + _COMMON_WORK
        for part in range(self.frontier.part_count):
            cells = self.frontier.cells_in(part)
            limit = max(common_limit, self.paths.work + _WORK_PER_CELL * cells)
            if not self.paths.count(part, limit):
                self._fault = self.paths.fault
                return False
            node = self.paths.last_node[part]
            if node < 0:
                self.exact = False
                self.shares.add_empty()
            else:
                pool -= cells
                fewest, most = self.paths.fewest[node], self.paths.most[node]
                self.shares.add(fewest, most, self.paths.forward, self.paths.terms_at[node])
        self._fault = 0
        fits = self.shares.combine(pool, self.field.mines_left)
        self.exact = self.exact and self.shares.exact
        return fits

    def layouts(self, mines: int, safe: int) -> float:
        """Return the last count, in units of comb(mines + safe, mines). 0 if it is unknown."""
        return self.shares.layouts(mines, safe) * self.paths.scale if self.exact else 0.0

    def make_base(self) -> bool:
        """Count, and make these layouts the whole for `likelihood`. False if they are too many."""
        self.count()
        self._unit_mines = self.shares.unit_mines()
        self._unit_safe = self.shares.pool - self._unit_mines
        self._base = self.layouts(self._unit_mines, self._unit_safe)
        return 0.0 < self._base < _LARGEST_BASE

    def likelihood(self) -> float:
        """Count, and return the chance of all that has been supposed since `make_base`."""
        if not self.count():
            return 0.0
        return self.layouts(self._unit_mines, self._unit_safe) / self._base

    def weigh(self) -> None:
        """Turn the last count into the chance of a mine in each group, and in the pool."""
        self.shares.spread()
        self.pool_chance = _chance(self.shares.pool_mine_weight, self.shares.pool_safe_weight)
        for part in range(self.frontier.part_count):
            node = self.paths.last_node[part]
            if node >= 0:
                for mines in range(self.paths.fewest[node], self.paths.most[node] + 1):
                    term, share = self.paths.terms_at[node] + mines, self.shares.share(part, mines)
                    self.paths.backward[term] = share / self.paths.forward[term] if share else 0.0
                self.paths.weigh(part)
            end = self.frontier.first_group[part + 1]
            for group in range(self.frontier.first_group[part], end):
                mine, safe = self.paths.mine_weight[group], self.paths.safe_weight[group]
                self.group_chance[group] = _chance(mine, safe) if node >= 0 else -1.0

    def settle(self) -> None:
        """Decide, in the field, every cell that `solve` proved."""
        self.require(_SOLVED | _SETTLED)
        self.decide_proven()
        self.stage = _SETTLED

    def decide_proven(self) -> None:
        """Decide, in the field, every cell that the last weighing proved."""
        for group in range(self.frontier.group_count):
            chance = self.group_chance[group]
            if chance == 0.0 or chance == 1.0:
                end = self.frontier.first_cell[group + 1]
                for entry in range(self.frontier.first_cell[group], end):
                    self.field.assume(self.frontier.cells[entry], 1 if chance else 0)
        if self.shares.pool and (self.pool_chance == 0.0 or self.pool_chance == 1.0):
            for spot in range(self.field.spots):
                if self.field.undecided[spot] and self.is_pooled(spot):
                    self.field.assume(spot, 1 if self.pool_chance else 0)

    def safe_cells(self) -> list[int]:
        """Return the covered cells that the field holds to be safe."""
        self.require(_LOADED | _SOLVED | _SETTLED)
        cells = []
        for entry in range(self.field.mark):
            spot = self.field.trail[entry]
            if not self.field.is_mine[spot]:
                cells.append(self.field.index_of(spot))
        return cells

    def safest(self) -> int | None:
        """Return a safest covered cell, or None if every cell is open."""
        self.require(_SOLVED | _SETTLED)
        spot = self.safest_spot()
        return self.field.index_of(spot) if spot else None

    def safest_spot(self) -> int:
        """Return the spot of a safest covered cell, or 0 if there is none.

        Among equals it has the fewest undecided neighbours, so is most likely to be a zero.
        """
        best, lowest, fewest = 0, 2.0, 0
        for row in range(1, self.field.rows + 1):
            start = row * self.field.stride + 1
            for spot in range(start, start + self.field.columns):
                if not self.field.is_number[spot]:
                    risk = self.chance_at(spot)
                    around = self.field.bit_count[self.field.undecided_around[spot]] or 9
                    if risk < lowest or (risk == lowest and around < fewest):
                        best, lowest, fewest = spot, risk, around
        return best

    def chance_at(self, spot: int) -> float:
        """Return the chance of a mine in a covered cell, once weighed."""
        chance: float = self.pool_chance
        if not self.field.undecided[spot]:
            chance = 1.0 if self.field.is_mine[spot] else 0.0
        elif not self.is_pooled(spot):
            chance = self.group_chance[self.frontier.group_of[spot]]
        elif not self.exact and 0.0 < chance < 1.0:
            chance = self._estimate.chances[spot]
        return chance

    def chances(self) -> "array[float]":
        """Return each cell's chance of a mine, or -1 where it is open."""
        result = array("d", bytes(8 * self.size))
        chances = result
        self.require(_SOLVED | _SETTLED)
        stage, self.stage = self.stage, _BUSY
        with cython.nogil:
            for row in range(self.field.rows):
                index, spot = row * self.field.columns, (row + 1) * self.field.stride + 1
                for column in range(self.field.columns):
                    is_open = self.field.is_number[spot + column]
                    chances[index + column] = -1.0 if is_open else self.chance_at(spot + column)
        self.stage = stage
        return result

    def assume(self, index: int, mine: bool) -> bool:
        """Take a covered cell to be a mine, or safe. False if single numbers rule that out."""
        spot, value = self.field.spot_of(checked_index(index, self.size)), 1 if mine else 0
        self.require(_LOADED | _SOLVED)
        fits = self.field.assume(spot, value)
        self._fault = self.field.fault
        self.stage = _LOADED if fits else _EMPTY
        return fits

    def is_pooled(self, spot: int) -> bool:
        if not self.field.numbers_around[spot]:
            return True
        return bool(self.group_chance[self.frontier.group_of[spot]] < 0.0)

    def _estimate_pool(self) -> None:
        for spot in range(self.field.spots):
            self._estimate.chances[spot] = 0.0
            if self.field.undecided[spot] and self.is_pooled(spot):
                self._estimate.chances[spot] = self.pool_chance
        if 0.0 < self.pool_chance < 1.0:
            self._estimate.refine()
