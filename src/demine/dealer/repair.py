"""Mends a layout wherever logic gets stuck on it.

A pass plays the board through. Where logic gets stuck, one cell gains or loses a mine. The pass
adds about as many mines as it removes, wherever it is. If it only moved them out of its way, they
would pile up in the cells that it reaches last, along the edges. A change can spoil an earlier
deduction, so a layout is sound only once a whole pass has changed nothing.
"""

import cython

from demine.core.arguments import LARGEST_INT, checked_int, checked_kind
from demine.core.randomness import RandomStream
from demine.dealer.deduction import Deducer


class Repairer:
    """Repairs the layout that `board` has just been given, keeping its mine total."""

    def __init__(self, board: Deducer, stream: RandomStream) -> None:
        self._board = checked_kind(board, Deducer)
        self._stream = checked_kind(stream, RandomStream)
        self._wanted = board.mines
        self._scanned = 0
        self.changes = 0  # in this pass

    def advance(self, steps: int) -> bool:
        """Go on for about this many steps. Return whether the pass has ended."""
        more = checked_int(steps, 0, LARGEST_INT, "the steps")
        self._board.check_idle()
        self._board.is_busy = True
        with cython.nogil:
            ended = self._mend(self._board.work + more)
        self._board.is_busy = False
        return ended

    def restart(self) -> None:
        """Put the mine total right, at random places, and begin another pass."""
        cells = self._board.rows * self._board.columns
        self._board.check_idle()
        self._board.is_busy = True
        with cython.nogil:
            while self._board.mines != self._wanted:
                spot = self._board.spot_of(self._stream.unchecked_below(cells))
                surplus = self._board.mines > self._wanted
                if self._board.laid[spot] == surplus and not self._is_spared(spot):
                    self._board.flip(spot)
                self._board.work += 1
            self._board.restart()
        self._board.is_busy = False
        self._scanned = self.changes = 0

    def _is_spared(self, spot: int) -> bool:
        offset = spot - (self._board.first - self._board.width - 1)
        return 0 <= offset < 3 * self._board.width and offset % self._board.width < 3

    def _mend(self, until: int) -> bool:
        while self._board.deduce(until):
            if self._board.is_cleared():
                return True
            self.changes += 1
            self._board.work += 2
            number = self._board.stuck_number(self._stream.unchecked_below(1 << 30))
            if number:
                self._flip_beside(number)
            elif not self._breach(False):
                self._breach(True)  # the safe cells lie behind more than one layer of mines
        return False

    def _flip_beside(self, number: int) -> None:
        # A number is freed once its undecided cells are all mines or all safe, which may take
        # several changes of one kind. So the total may stray by up to four, until `restart`.
        remove = self._board.mines + self._stream.unchecked_below(8) - 3 > self._wanted
        # A stuck number always has both a mine and a safe cell among its undecided ones.
        self._board.flip(self._pick(number, True, remove))

    def _pick(self, spot: int, undecided: bool, mine: bool) -> int:
        """Return a random neighbour of this kind, or 0 if there is none."""
        found = picked = 0
        for down in range(3):
            for across in range(3):
                near = spot + (down - 1) * self._board.width + across - 1
                if self._board.is_undecided(near) == undecided and self._board.laid[near] == mine:
                    found += 1
                    if self._stream.unchecked_below(found) == 0:
                        picked = near
        return picked

    def _breach(self, mine: bool) -> bool:
        """Get at an undecided cell of this kind that found mines wall off, if there is one."""
        for _ in range(self._board.size):
            self._scanned = spot = (self._scanned + 1) % self._board.size
            self._board.work += spot % 16 == 0
            if not self._board.is_undecided(spot) or self._board.laid[spot] != mine:
                continue
            # There are two ways to deal with a safe cell that is walled off. Taking a mine out of
            # the wall changes numbers that earlier deductions relied on. Filling the cell with a
            # mine does not, but filling many would leave a solid heap of mines. So only the last
            # few cells of a large board are filled.
            if not mine and self._board.safe_left <= self._board.size // 1000:
                self._board.flip(spot)
                return True
            wall = self._pick(spot, False, True)
            if wall:
                self._board.flip(wall)
                self._board.decide(wall)
                return True
        return False
