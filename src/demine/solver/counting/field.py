# cython: infer_types=True
"""What is known of each cell, what single numbers add to that, and the way back."""

from demine.core import cells as _values
from demine.core.arguments import checked_int
from demine.solver.counting.arena import Arena

_HIDDEN: int = _values.HIDDEN


class Field:
    """A position that the solver can add suppositions to, and take them back.

    A cell is named by its *spot*, its index on a board with a border of one cell, so that every
    cell has eight neighbours. A set of neighbours is a mask: bit `d` is the one `step[d]` away.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = checked_int(rows, 1, _values.MAX_SIDE, "rows")
        self.columns = checked_int(columns, 1, _values.MAX_SIDE, "columns")
        self.stride = self.columns + 2
        self.spots = (self.rows + 2) * self.stride
        self._arena = arena = Arena()
        self.undecided = arena.ints(self.spots)
        self.is_mine = arena.ints(self.spots)
        self.is_number = arena.ints(self.spots)
        self.undecided_around = arena.ints(self.spots)
        self.numbers_around = arena.ints(self.spots)
        self.need = arena.ints(self.spots)  # a cell's number, less the known mines around it
        self.numbers = arena.ints(self.spots)  # all that may still touch an undecided cell
        self.trail = arena.ints(2 * self.spots)  # spots as they were decided; negated if revealed
        self._shown = arena.ints(self.spots)
        self.step = arena.ints(8)
        for direction, place in enumerate((0, 1, 2, 3, 5, 6, 7, 8)):
            self.step[direction] = (place // 3 - 1) * self.stride + place % 3 - 1
        self.lowest_bit = arena.ints(256)
        self.bit_count = arena.ints(256)
        for mask in range(1, 256):
            self.lowest_bit[mask] = 0 if mask & 1 else self.lowest_bit[mask >> 1] + 1
            self.bit_count[mask] = self.bit_count[mask >> 1] + (mask & 1)
        self.mines = self.mines_left = self.undecided_count = self.number_count = 0
        self.mark = self.fault = 0

    def spot_of(self, index: int) -> int:
        return (index // self.columns + 1) * self.stride + index % self.columns + 1

    def index_of(self, spot: int) -> int:
        return (spot // self.stride - 1) * self.columns + spot % self.stride - 1

    def edges_at(self, spot: int) -> int:
        """Return 2 for a corner, 1 for another cell at the edge, and otherwise 0."""
        row, column = spot // self.stride, spot % self.stride
        return (1 if row in (1, self.rows) else 0) + (1 if column in (1, self.columns) else 0)

    def is_safe_entry(self, entry: int) -> bool:
        """Say whether an entry of the trail is a safe cell that is still covered."""
        return not (entry < 0 or self.is_mine[entry] or self.is_number[entry])

    def load(self, cells: bytes, mines: int) -> bool:
        """Start from a position. If single numbers conflict, return False and set `fault`."""
        self.mines = self.mines_left = mines
        self.mark = self.number_count = 0
        self._read(cells)
        self._gather(self.undecided, self.undecided_around)
        self._gather(self.is_number, self.numbers_around)
        for spot in range(self.spots):
            if self.is_number[spot] and not self._apply(spot):
                return False
        if not self._follow(0):
            return False
        for spot in range(self.spots):
            self.numbers[self.number_count] = spot
            self.number_count += self.is_number[spot] & (self.undecided_around[spot] != 0)
        return True

    def assume(self, spot: int, mine: int) -> bool:
        """Decide a cell, and all that follows by single numbers. False if that cannot be."""
        if not self.undecided[spot]:
            return bool(self.is_mine[spot] == mine)
        since = self.mark
        self._decide(spot, mine)
        return self._follow(since)

    def reveal(self, spot: int, number: int) -> bool:
        """Suppose that a covered cell, known to be safe, shows this number."""
        self._show(spot, 1, number)
        self._shown[spot] = number
        self.numbers[self.number_count] = spot
        self.trail[self.mark] = -spot
        self.number_count += 1
        self.mark += 1
        since = self.mark
        return self._apply(spot) and self._follow(since)

    def rewind(self, mark: int) -> None:
        """Take back everything since `self.mark` had this value."""
        while self.mark > mark:
            self.mark -= 1
            spot = self.trail[self.mark]
            if spot < 0:
                self._show(-spot, 0, -self._shown[-spot])
                self.number_count -= 1
            else:
                self._toggle(spot, self.is_mine[spot], 1)
                self.is_mine[spot] = 0

    def drop_spent_numbers(self) -> None:
        """Shorten `numbers` to those that touch an undecided cell. Never rewind past this."""
        kept = 0
        for entry in range(self.number_count):
            self.numbers[kept] = self.numbers[entry]
            kept += self.undecided_around[self.numbers[entry]] != 0
        self.number_count = kept

    def probe(self, work: int) -> bool:
        """Decide each cell whose other value single numbers refute, until `work` is spent."""
        for spot in range(self.spots):
            for mine in range(2):
                if work > 0 and self.undecided[spot] and self.numbers_around[spot]:
                    mark = self.mark
                    fits = self.assume(spot, mine)
                    work -= self.mark - mark
                    self.rewind(mark)
                    if not fits and not self.assume(spot, 1 - mine):
                        return False
        return True

    def _read(self, cells: bytes) -> None:
        covered = 0
        for spot in range(self.spots):
            self.is_mine[spot] = self.need[spot] = 0
        for row in range(self.rows):
            index, spot = row * self.columns, (row + 1) * self.stride + 1
            for column in range(self.columns):
                value = cells[index + column]
                is_open = 1 if value < _HIDDEN else 0
                self.undecided[spot + column] = 1 - is_open
                self.is_number[spot + column] = is_open
                self.need[spot + column] = value * is_open
                covered += 1 - is_open
        self.undecided_count = covered

    def _gather(self, flags: list[int], masks: list[int]) -> None:
        stride = self.stride
        for spot in range(stride + 1, self.spots - stride - 1):
            above, below = spot - stride, spot + stride
            masks[spot] = (
                (flags[above - 1] | flags[above] << 1 | flags[above + 1] << 2)
                | (flags[spot - 1] << 3 | flags[spot + 1] << 4)
                | (flags[below - 1] << 5 | flags[below] << 6 | flags[below + 1] << 7)
            )

    def _decide(self, spot: int, mine: int) -> None:
        self._toggle(spot, -mine, 0)
        self.is_mine[spot] = mine
        self.trail[self.mark] = spot
        self.mark += 1

    def _toggle(self, spot: int, mines: int, undecided: int) -> None:
        self.undecided[spot] = undecided
        self.undecided_count += 2 * undecided - 1
        self.mines_left += mines
        for direction in range(8):
            near = spot + self.step[direction]
            self.undecided_around[near] ^= 128 >> direction  # the opposite direction's bit
            self.need[near] += mines

    def _show(self, spot: int, is_number: int, mines: int) -> None:
        self.is_number[spot] = is_number
        self.need[spot] += mines
        for direction in range(8):
            self.numbers_around[spot + self.step[direction]] ^= 128 >> direction

    def _apply(self, number: int) -> bool:
        mask, need = self.undecided_around[number], self.need[number]
        if 0 < need < self.bit_count[mask]:
            return True
        if need != 0 and need != self.bit_count[mask]:
            self.fault = number
            return False
        while mask:
            self._decide(number + self.step[self.lowest_bit[mask]], 1 if need else 0)
            mask &= mask - 1
        return True

    def _follow(self, since: int) -> bool:
        while since < self.mark:
            spot = self.trail[since]
            since += 1
            mask = self.numbers_around[spot]
            while mask:
                if not self._apply(spot + self.step[self.lowest_bit[mask]]):
                    return False
                mask &= mask - 1
        return True
