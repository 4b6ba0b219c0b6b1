"""How much work a layout is: 3BV, the fewest left clicks that clear it, and ZiNi, with chords."""

from array import array
from typing import NamedTuple

from demine.core.arguments import checked_cells, checked_kind
from demine.core.board import Board
from demine.core.cells import HIDDEN
from demine.core.grid import Grid

_HIDDEN: int = HIDDEN  # copied, so that the compiled module holds it as a C integer


class Metrics(NamedTuple):
    bbbv: int
    solved_bbbv: int  # open island cells, and openings whose whole area is open
    openings: int
    islands: int  # groups of safe cells that no opening uncovers


def measure(grid: Grid, cells: bytes | bytearray | None = None) -> Metrics:
    """Measure a layout, and how much of it `cells` (a board as it shows) has solved."""
    checked_kind(grid, Grid)
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    size = len(grid.layout)
    shown = bytes([HIDDEN]) * size if cells is None else bytes(memoryview(cells))
    return _measure(grid.counts, checked_cells(shown, size), bytearray(grid.layout), rows, columns)


def _measure(counts: bytes, shown: bytes, seen: bytearray, rows: int, columns: int) -> Metrics:
    """`seen` starts as the mines. Openings are walked first, so what is left is islands."""
    queue = array("i", bytes(4 * rows * columns))
    openings = islands = bbbv = solved = 0
    for of_islands in range(2):
        for start in range(rows * columns):
            if seen[start] or (counts[start] and not of_islands):
                continue
            seen[start] = 1
            queue[0] = start
            head, tail = 0, 1
            whole_area_open = True
            while head < tail:
                index = queue[head]
                head += 1
                if of_islands:
                    solved += shown[index] < _HIDDEN
                row, column = index // columns, index % columns
                for near_row in range(max(row - 1, 0), min(row + 2, rows)):
                    for near_column in range(max(column - 1, 0), min(column + 2, columns)):
                        near = near_row * columns + near_column
                        if shown[near] >= _HIDDEN:
                            whole_area_open = False
                        if not seen[near]:
                            seen[near] = 1
                            if of_islands or counts[near] == 0:
                                queue[tail] = near
                                tail += 1
            if of_islands:
                islands += 1
                bbbv += tail
            else:
                openings += 1
                bbbv += 1
                solved += whole_area_open
    return Metrics(bbbv, solved, openings, islands)


def greedy_zini(grid: Grid) -> int:
    """Estimate the fewest clicks that clear a layout, with flags and chords allowed.

    A number's premium is the clicks that chording on it would save. The first number with the
    highest premium is played while that is not negative, and otherwise the first unit of 3BV.
    "First" goes column by column, as in other programs.
    """
    return _Greedy(checked_kind(grid, Grid)).clear()


class _Greedy:
    def __init__(self, grid: Grid) -> None:
        self._rows, self._columns = grid.get_num_rows(), grid.get_num_columns()
        self._mines, self._counts = grid.layout, grid.counts
        size = len(self._counts)
        self._board = Board(self._rows, self._columns, grid.get_num_bombs())
        self._board.lay(grid.layout, grid.counts)
        self._shown = self._board.cells
        self._is_work = bytearray(size)  # zero cells and island cells
        self._credited_by = array("i", [-1]) * size
        self._click = 0  # counts the opens and flags, so that each credits a number only once
        # A tree of maxima finds the best number at once. Its leaves hold 1 + the premium, or 0.
        self._leaves = 1 << size.bit_length()
        self._tree = bytearray(2 * self._leaves)
        self._premiums = array("i", [-2]) * size  # a number costs its open and its chord
        self._set_premiums()

    def _set_premiums(self) -> None:
        """Charge each number its flags, and find the 3BV beside it by clearing the board once."""
        size = len(self._counts)
        for index in range(size):
            self._premiums[index] -= self._counts[index]
            self._is_work[index] = self._counts[index] == 0
        for index in range(size):
            if self._is_work[index]:
                self._open(index, 1)
        for index in range(size):
            if self._shown[index] == _HIDDEN and not self._mines[index]:
                self._is_work[index] = True
                self._open(index, 1)
        self._board.rewind(0)

    def clear(self) -> int:
        clicks = next_work = 0
        while not self._board.is_over():
            if self._tree[1]:
                clicks += self._chord(self._best())
                continue
            index = self._by_columns(next_work)
            next_work += 1
            if self._is_work[index]:
                clicks += self._open(index, -1)
        return clicks

    def _by_columns(self, rank: int) -> int:
        return rank % self._rows * self._columns + rank // self._rows

    def _best(self) -> int:
        node = 1
        while node < self._leaves:
            node = 2 * node + (self._tree[2 * node] < self._tree[node])
        return self._by_columns(node - self._leaves)

    def _chord(self, index: int) -> int:
        """Open a number, flag around it and chord on it. Return the clicks."""
        clicks = 1 + self._open(index, -1)
        row, column = index // self._columns, index % self._columns
        for of_safe_cells in range(2):
            for near_row in range(max(row - 1, 0), min(row + 2, self._rows)):
                for near_column in range(max(column - 1, 0), min(column + 2, self._columns)):
                    near = near_row * self._columns + near_column
                    if of_safe_cells:
                        self._open(near, -1)
                    elif self._mines[near] and self._shown[near] == _HIDDEN:
                        self._board.mark(near, False)
                        self._click += 1
                        self._credit_around(near, 1)
                        clicks += 1
        return clicks

    def _open(self, index: int, credit: int) -> bool:
        """Open a cell if it is hidden, and add `credit` to each number beside the 3BV solved."""
        if self._shown[index] != _HIDDEN:
            return False
        since = self._board.changes
        self._board.open(index)
        self._click += 1
        for cell in self._board.changed_since(since):
            if self._is_work[cell]:
                self._credit_around(cell, credit)
            if credit < 0:  # in real play: a chord on this cell no longer costs a click to open it
                self._credit(cell, 1)
        return True

    def _credit_around(self, index: int, credit: int) -> None:
        row, column = index // self._columns, index % self._columns
        for near_row in range(max(row - 1, 0), min(row + 2, self._rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, self._columns)):
                near = near_row * self._columns + near_column
                if self._credited_by[near] != self._click:  # an opening counts once
                    self._credited_by[near] = self._click
                    self._credit(near, credit)

    def _credit(self, index: int, credit: int) -> None:
        if self._mines[index] or self._counts[index] == 0:
            return
        self._premiums[index] += credit
        node = self._leaves + index % self._columns * self._rows + index // self._columns
        value = max(self._premiums[index] + 1, 0)
        while node and self._tree[node] != value:
            self._tree[node] = value
            value = max(value, self._tree[node ^ 1])
            node >>= 1
