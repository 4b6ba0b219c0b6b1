"""Plays a known layout by logic alone, at a cost of a few steps a cell.

Every rule here subtracts up to two numbers from a third. Some cells then count for the result and
some against it, and if the result is as high or as low as it can be, all of those are decided.
The layout is at hand, so that test needs no sums: one side is all mines and the other all safe.

Such a deduction decides every cell that it depends on. It therefore stays valid when a cell that is
still undecided gains or loses a mine, which lets a repair carry on from where logic stopped.
"""

from array import array

import cython

from demine.core import cells as _values
from demine.core.arguments import LARGEST_INT, checked_cells, checked_index, checked_int
from demine.core.board import count_mines
from demine.solver.counting.arena import Arena

# What is known of a cell. These and the rest are C integers when compiled.
_UNDECIDED: int = 0
_OPEN: int = 1
_MINE: int = 2
_OUTSIDE: int = 3

# Stacks of numbers to look at: alone, with one other, with two others, and when all else fails.
_SINGLE: int = 0
_PAIR: int = 1
_TRIPLE: int = 2
_STUCK: int = 3

_BORDER: int = 2  # numbers this far apart can share a cell
_CENTRE: int = 18  # the shift that puts a number's 3 × 3 mask in the middle of a 7 × 7 one
_HIDDEN: int = _values.HIDDEN


class Deducer:
    """What follows from the first click, taking at most `depth` numbers (1 to 3) together.

    A "spot" indexes the board with a border around it. A mask holds cells, eight bits a row.
    """

    def __init__(self, rows: int, columns: int, first: int, depth: int) -> None:
        self.rows = checked_int(rows, 1, _values.MAX_SIDE, "rows")
        self.columns = checked_int(columns, 1, _values.MAX_SIDE, "columns")
        self.depth = checked_int(depth, 1, 3, "the depth")
        self.width = self.columns + 2 * _BORDER
        self.size = (self.rows + 2 * _BORDER) * self.width
        index = checked_index(first, self.rows * self.columns)
        self.first = self.spot_of(index)
        self._spared = [index, *_values.neighbours(index, self.rows, self.columns)]
        self.is_busy = False
        self.work = 0
        self.mines = self.mines_left = self.safe_left = self.deepest = 0
        self._known = bytearray([_OUTSIDE]) * self.size
        self.laid = bytearray(self.size)
        self._undecided = array("I", [0]) * self.size  # masks of each spot's neighbours
        self._mined = array("I", [0]) * self.size
        self._stacked = bytearray(self.size)  # a bit for each stack that holds the spot
        self._arena = Arena()  # as the stacks seldom grow far, and it leaves unused pages untouched
        self._stacks = self._arena.ints(4 * self.size)
        self._heights = array("i", [0]) * 4
        self._partners = array("i", [0]) * 24
        self._partner_cells = array("Q", [0]) * 24

    def spot_of(self, index: int) -> int:
        return (index // self.columns + _BORDER) * self.width + index % self.columns + _BORDER

    def check_idle(self) -> None:
        """Refuse a call while another thread works on the board without the GIL."""
        if self.is_busy:
            raise RuntimeError("another thread is using the deducer")

    def lay(self, layout: bytes) -> None:
        """Put down a layout that spares the first click and its neighbours, and start on it."""
        checked_cells(layout, self.rows * self.columns)
        wanted = layout
        for index in self._spared:
            if wanted[index]:
                raise ValueError("the layout does not spare the first click")
        self.check_idle()
        self.is_busy = True
        with cython.nogil:
            for row in range(self.rows):
                start = self.spot_of(row * self.columns)
                for column in range(self.columns):
                    if self.laid[start + column] != (wanted[row * self.columns + column] != 0):
                        self.flip(start + column)
            self.restart()
        self.is_busy = False

    def layout(self) -> bytes:
        starts = [self.spot_of(row * self.columns) for row in range(self.rows)]
        padded = bytes(self.laid)
        return b"".join([padded[start : start + self.columns] for start in starts])

    def shown(self, layout: bytes) -> bytes:
        """Return the cells of the position reached, given the layout as it lies."""
        result = bytearray(count_mines(layout, self.rows, self.columns))
        cells = result
        for row in range(self.rows):
            start = self.spot_of(row * self.columns)
            for column in range(self.columns):
                if self._known[start + column] != _OPEN:
                    cells[row * self.columns + column] = _HIDDEN
        return bytes(result)

    def learn(self, row: int, column: int) -> None:
        """Decide a cell that deeper logic has proven."""
        index = _values.index_of(row, column, self.rows, self.columns)
        self.check_idle()
        self.decide(self.spot_of(index))
        self.deepest = 3

    def advance(self, steps: int) -> bool:
        """Deduce for about this many steps. Return whether logic has come to its end."""
        more = checked_int(steps, 0, LARGEST_INT, "the steps")
        self.check_idle()
        self.is_busy = True
        with cython.nogil:
            ended = self.deduce(self.work + more)
        self.is_busy = False
        return ended

    def is_cleared(self) -> bool:
        # Once every mine is found the rest is safe, but only depth 3 may use the mine total.
        return self.safe_left == 0 or (self.depth == 3 and self.mines_left == 0)

    def is_undecided(self, spot: int) -> bool:
        return self._known[spot] == _UNDECIDED

    def restart(self) -> None:
        for row in range(self.rows):
            start = self.spot_of(row * self.columns)
            block = 0x000500 | (0x000007 if row else 0) | (0x070000 if row < self.rows - 1 else 0)
            for spot in range(start, start + self.columns):
                self._known[spot] = _UNDECIDED
                self._stacked[spot] = 0
                self._undecided[spot] = block
            self._undecided[start] &= 0x060606
            self._undecided[start + self.columns - 1] &= 0x030303
        for stack in range(4):
            self._heights[stack] = 0
        self.mines_left = self.mines
        self.safe_left = self.rows * self.columns - self.mines
        self.deepest = 1
        self.work += self.size // 8
        self.decide(self.first)

    def deduce(self, until: int) -> bool:
        # A harder rule is tried only when no easier one applies, so `deepest` is what is needed.
        while not self.is_cleared():
            if self.work >= until:
                return False
            if self._heights[_SINGLE]:
                self._try_single(self._pop(_SINGLE))
            elif self._heights[_PAIR]:
                self._try_pairs(self._pop(_PAIR))
            elif self._heights[_TRIPLE]:
                self._try_triples(self._pop(_TRIPLE))
            else:
                break
        return True

    def decide(self, spot: int) -> None:
        if self._known[spot] != _UNDECIDED:
            return
        self.work += 1
        if self.laid[spot]:
            self._known[spot] = _MINE
            self.mines_left -= 1
        else:
            self._known[spot] = _OPEN
            self.safe_left -= 1
        for down in range(3):
            for across in range(3):
                near = spot + (1 - down) * self.width + 1 - across
                self._undecided[near] &= 0x070707 ^ (1 << (8 * down + across))
                self._wake(near)

    def flip(self, spot: int) -> None:
        """Add a mine or take one away. If it was decided, earlier deductions may now be wrong."""
        change = -1 if self.laid[spot] else 1
        self.laid[spot] ^= 1
        self.mines += change
        if self._known[spot] == _MINE:
            self._known[spot] = _UNDECIDED
            self.safe_left += 1
        elif self._known[spot] == _UNDECIDED:
            self.mines_left += change
            self.safe_left -= change
        for down in range(3):
            for across in range(3):
                near = spot + (1 - down) * self.width + 1 - across
                self._mined[near] ^= 1 << (8 * down + across)
                self._wake(near)

    def stuck_number(self, draw: int) -> int:
        """Return the spot of a number with undecided cells, chosen by `draw`, or 0 if none."""
        base = _STUCK * self.size
        while self._heights[_STUCK]:
            place = base + draw % self._heights[_STUCK]
            spot: int = self._stacks[place]
            if self._undecided[spot]:
                return spot
            self._heights[_STUCK] -= 1
            self._stacks[place] = self._stacks[base + self._heights[_STUCK]]
        return 0

    def _wake(self, spot: int) -> None:
        if self._known[spot] == _OPEN and self._undecided[spot]:
            self._push(_SINGLE, spot)

    def _push(self, stack: int, spot: int) -> None:
        if not self._stacked[spot] & (1 << stack):
            self._stacked[spot] |= 1 << stack
            self._stacks[stack * self.size + self._heights[stack]] = spot
            self._heights[stack] += 1

    def _pop(self, stack: int) -> int:
        self._heights[stack] -= 1
        spot: int = self._stacks[stack * self.size + self._heights[stack]]
        self._stacked[spot] ^= 1 << stack
        return spot

    def _try_single(self, spot: int) -> None:
        cells = self._undecided[spot]
        mines = cells & self._mined[spot]
        if mines == 0 or mines == cells:
            self._decide_all(spot - self.width - 1, cells)
            return
        self._push(_STUCK, spot)
        if self.depth > 1:
            self._push(_PAIR, spot)

    def _try_pairs(self, spot: int) -> None:
        partners = self._gather(spot)
        for one in range(partners):
            if self._subtract(spot, self._partner_cells[one], 0):
                self.deepest = max(self.deepest, 2)
                return
        if self.depth > 2 and partners:
            # A new deduction may subtract from this number or from a partner, so try them all.
            self._push(_TRIPLE, spot)
            for one in range(partners):
                self._push(_TRIPLE, self._partners[one])

    def _try_triples(self, spot: int) -> None:
        partners = self._gather(spot)
        for one in range(partners):
            for other in range(one):
                if self._subtract(spot, self._partner_cells[one], self._partner_cells[other]):
                    self.deepest = 3
                    return

    def _gather(self, spot: int) -> int:
        """List the numbers that share an undecided cell with this one, and count them."""
        own = self._undecided[spot]
        if own == 0:
            return 0
        self.work += 2
        self._own_cells = own = own << _CENTRE
        self._nearby_mines = 0
        partners = 0
        for down in range(5):
            for across in range(5):
                near = spot + (down - 2) * self.width + across - 2
                if self._known[near] != _OPEN:
                    continue
                cells = self._undecided[near]
                cells <<= 8 * down + across
                if cells & own:
                    mines = self._mined[near]
                    self._nearby_mines |= mines << (8 * down + across)
                    if near != spot:
                        self._partners[partners] = near
                        self._partner_cells[partners] = cells
                        partners += 1
        return partners

    def _subtract(self, spot: int, one: int, other: int) -> bool:
        """Take two partners' cells from the gathered number's, and decide what that forces."""
        plus = self._own_cells & ~(one | other)
        minus = ((one | other) & ~self._own_cells) | (one & other)
        mines = self._nearby_mines & (plus | minus)
        if plus | minus == 0 or (mines != plus and mines != minus):
            return False
        self._decide_all(spot - 3 * self.width - 3, plus | minus)
        self._push(_PAIR, spot)  # its other partners have not had their turn
        return True

    def _decide_all(self, corner: int, cells: int) -> None:
        while cells:
            line = cells & 0xFF
            spot = corner
            while line:
                if line & 1:
                    self.decide(spot)
                line >>= 1
                spot += 1
            cells >>= 8
            corner += self.width
