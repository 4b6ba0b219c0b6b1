"""What open, mark and chord do to the cells: the one implementation of those rules."""

from array import array

from demine.core import cells as _values

# Copied, so that the compiled module holds them as C integers.
_HIDDEN: int = _values.HIDDEN
_FLAG: int = _values.FLAG
_QUESTION: int = _values.QUESTION
_EXPLODED: int = _values.EXPLODED


def count_mines(layout: bytes, rows: int, columns: int) -> bytes:
    """Return, for each cell, the mines in its 3 × 3 block, itself included."""
    if len(layout) != rows * columns:
        raise ValueError(f"{len(layout)} cells do not make a board of {rows} × {columns}")
    result = bytearray(rows * columns)
    counts = result
    mines = layout
    for row in range(rows):
        start = row * columns
        before = here = 0
        for column in range(columns + 1):
            after = 0
            if column < columns:
                after = mines[start + column]
                if row > 0:
                    after += mines[start + column - columns]
                if row < rows - 1:
                    after += mines[start + column + columns]
            if column > 0:
                counts[start + column - 1] = before + here + after
            before, here = here, after
    return bytes(result)


class Board:
    """The cells as they show, with a journal of every change.

    The journal is the flood fill's queue, the report of what a move changed, and the way back
    for undo, so a move costs what it changes. A move's index must be on the board.
    """

    def __init__(self, rows: int, columns: int, mines: int) -> None:
        self.rows = rows
        self.columns = columns
        self.mines = mines
        self.cells = bytearray([_HIDDEN]) * (rows * columns)
        self.safe_left = rows * columns - mines
        self.flags = 0
        self.exploded = 0
        self.changes = 0
        self._shown = self.cells
        self._journal = array("i")
        self._former = bytearray()
        self._reserve()
        nothing = bytes(rows * columns)
        self.lay(nothing, nothing)

    def lay(self, layout: bytes, counts: bytes) -> None:
        """Put these mines under the cells. They must agree with every open number."""
        if not len(layout) == len(counts) == len(self.cells):
            raise ValueError("the layout is not the size of the board")
        self._kept = (layout, counts)  # the two below are bare pointers when compiled
        self._layout = layout
        self._counts = counts

    def is_over(self) -> bool:
        return self.exploded > 0 or self.safe_left == 0

    def open(self, index: int) -> None:
        if not self.is_over():
            self._reserve()
            self._open(index)
            self._flag_all_if_won()

    def can_chord(self, index: int) -> bool:
        return self._shown[index] < _HIDDEN and self._around(index, _FLAG) == self._shown[index]

    def chord(self, index: int) -> None:
        if self.is_over() or not self.can_chord(index):
            return
        self._reserve()
        row, column = index // self.columns, index % self.columns
        for near_row in range(max(row - 1, 0), min(row + 2, self.rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.columns)):
                self._open(near_row * self.columns + near_column)
        self._flag_all_if_won()

    def mark(self, index: int, questions: bool) -> None:
        """Step a covered cell through flag, question mark (if in use) and blank."""
        shown = self._shown[index]
        if self.is_over() or shown < _HIDDEN:
            return
        self._reserve()
        if shown == _HIDDEN:
            self._set(index, _FLAG)
        else:
            self._set(index, _QUESTION if questions and shown == _FLAG else _HIDDEN)

    def flag_obvious(self, since: int) -> None:
        """Flag around each number, on or beside a change, that has only mines left to touch."""
        if self.is_over():
            return
        self._reserve()
        for entry in range(since, self.changes):
            index = self._indices[entry]
            row, column = index // self.columns, index % self.columns
            for near_row in range(max(row - 1, 0), min(row + 2, self.rows)):
                for near_column in range(max(column - 1, 0), min(column + 2, self.columns)):
                    index = near_row * self.columns + near_column
                    if 0 < self._shown[index] < _HIDDEN:
                        self._flag_if_obvious(index)

    def changed_since(self, since: int) -> "array[int]":
        """Return the cells changed since `changes` had this value, oldest first."""
        return self._journal[since : self.changes]

    def rewind(self, to: int) -> None:
        """Take back every change since `changes` had this value."""
        while self.changes > max(to, 0):
            self.changes -= 1
            self._put(self._indices[self.changes], self._priors[self.changes])

    def _reserve(self) -> None:
        # One move can change every covered cell, but each only once.
        needed = self.changes + self.safe_left + self.mines
        if needed > len(self._former):
            journal = array("i", [0]) * (needed + needed // 16 + 64)
            journal[: len(self._journal)] = self._journal
            self._journal, self._former = journal, self._former.ljust(len(journal))
            self._indices = self._journal
            self._priors = self._former

    def _put(self, index: int, value: int) -> None:
        prior = self._shown[index]
        self._shown[index] = value
        self.safe_left += (prior < _HIDDEN) - (value < _HIDDEN)
        self.flags += (value == _FLAG) - (prior == _FLAG)
        self.exploded += (value == _EXPLODED) - (prior == _EXPLODED)

    def _set(self, index: int, value: int) -> None:
        self._indices[self.changes] = index
        self._priors[self.changes] = self._shown[index]
        self.changes += 1
        self._put(index, value)

    def _is_openable(self, index: int) -> bool:
        return self._shown[index] == _HIDDEN or self._shown[index] == _QUESTION

    def _open(self, index: int) -> None:
        if not self._is_openable(index):
            return
        if self._layout[index]:
            self._set(index, _EXPLODED)
            return
        self._set(index, self._counts[index])
        if self._counts[index] == 0:
            self._flood(self.changes - 1)

    def _flood(self, entry: int) -> None:
        # It works on locals, which C can keep in registers: that is twice as fast as `_set`.
        shown, counts, indices, priors = self._shown, self._counts, self._indices, self._priors
        rows, columns, end = self.rows, self.columns, self.changes
        hidden, question = _HIDDEN, _QUESTION
        while entry < end:
            index = indices[entry]
            entry += 1
            if counts[index]:
                continue
            row, column = index // columns, index % columns
            left, right = max(column - 1, 0), min(column + 2, columns)
            for near_row in range(max(row - 1, 0), min(row + 2, rows)):
                for near in range(near_row * columns + left, near_row * columns + right):
                    if shown[near] == hidden or shown[near] == question:
                        indices[end], priors[end] = near, shown[near]
                        shown[near] = counts[near]
                        end += 1
        self.safe_left -= end - self.changes
        self.changes = end

    def _around(self, index: int, value: int) -> int:
        found = 0
        row, column = index // self.columns, index % self.columns
        for near_row in range(max(row - 1, 0), min(row + 2, self.rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.columns)):
                found += self._shown[near_row * self.columns + near_column] == value
        return found

    def _flag_if_obvious(self, index: int) -> None:
        unflagged = self._around(index, _HIDDEN) + self._around(index, _QUESTION)
        if unflagged == 0 or unflagged + self._around(index, _FLAG) != self._shown[index]:
            return
        row, column = index // self.columns, index % self.columns
        for near_row in range(max(row - 1, 0), min(row + 2, self.rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.columns)):
                if self._is_openable(near_row * self.columns + near_column):
                    self._set(near_row * self.columns + near_column, _FLAG)

    def _flag_all_if_won(self) -> None:
        if self.safe_left == 0 and self.exploded == 0:
            for index in range(self.rows * self.columns):
                if self._is_openable(index):
                    self._set(index, _FLAG)
