"""What open, mark and chord do to the cells: the one implementation of those rules."""

from array import array

from demine.core import cells as _values
from demine.core.arguments import checked_cells, checked_index, checked_int

# Copied, so that the compiled module holds them as C integers.
_HIDDEN: int = _values.HIDDEN
_FLAG: int = _values.FLAG
_QUESTION: int = _values.QUESTION
_EXPLODED: int = _values.EXPLODED
_MAX_SIDE: int = _values.MAX_SIDE


def count_mines(layout: bytes, rows: int, columns: int) -> bytes:
    """Return, for each cell, the mines in its 3 × 3 block, itself included."""
    height = checked_int(rows, 1, _MAX_SIDE, "rows")
    width = checked_int(columns, 1, _MAX_SIDE, "columns")
    return _count_mines(checked_cells(layout, height * width), height, width)


def _count_mines(layout: bytes, rows: int, columns: int) -> bytes:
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
                counts[start + column - 1] = (before + here + after) & 0xFF
            before, here = here, after
    return bytes(result)


class Board:
    """The cells as they show, with a journal of every change.

    The journal is the flood fill's queue, the report of what a move changed, and the way back
    for undo, so a move costs what it changes. An index off the board raises IndexError.
    """

    def __init__(self, rows: int, columns: int, mines: int) -> None:
        self.rows = checked_int(rows, 1, _MAX_SIDE, "rows")
        self.columns = checked_int(columns, 1, _MAX_SIDE, "columns")
        self._size = self.rows * self.columns
        self.mines = checked_int(mines, 0, self._size, "the number of mines")
        self.cells = bytearray([_HIDDEN]) * self._size
        self.safe_left = self._size - self.mines
        self.flags = 0
        self.exploded = 0
        self.changes = 0
        # Compiled, `_shown` is a bare pointer. A bytearray refuses to be resized, which would move
        # it, for as long as a view of it exists.
        self._view = memoryview(self.cells)
        self._shown = self.cells
        self._journal = array("i")
        self._former = bytearray()
        self._lengthen_journal(self._size + self._size // 16 + 64)  # enough for most games
        nothing = bytes(self._size)
        self.lay(nothing, nothing)

    def lay(self, layout: bytes, counts: bytes) -> None:
        """Put these mines under the cells. They must agree with every open number."""
        new_layout = checked_cells(layout, self._size)
        new_counts = checked_cells(counts, self._size)
        self._kept = (new_layout, new_counts)  # the two below are bare pointers when compiled
        self._layout = new_layout
        self._counts = new_counts

    def is_over(self) -> bool:
        return self.exploded > 0 or self.safe_left == 0

    def open(self, index: int) -> None:
        cell = checked_index(index, self._size)
        if not self.is_over():
            self._open(cell)
            self._flag_all_if_won()

    def can_chord(self, index: int) -> bool:
        cell = checked_index(index, self._size)
        return self._shown[cell] < _HIDDEN and self._around(cell, _FLAG) == self._shown[cell]

    def chord(self, index: int) -> None:
        cell = checked_index(index, self._size)
        if self.is_over() or not self.can_chord(cell):
            return
        row, column = cell // self.columns, cell % self.columns
        for near_row in range(max(row - 1, 0), min(row + 2, self.rows)):
            for near_column in range(max(column - 1, 0), min(column + 2, self.columns)):
                self._open(near_row * self.columns + near_column)
        self._flag_all_if_won()

    def mark(self, index: int, questions: bool) -> None:
        """Step a covered cell through flag, question mark (if in use) and blank."""
        cell = checked_index(index, self._size)
        shown = self._shown[cell]
        if self.is_over() or shown < _HIDDEN:
            return
        if shown == _HIDDEN:
            self._set(cell, _FLAG)
        else:
            self._set(cell, _QUESTION if questions and shown == _FLAG else _HIDDEN)

    def flag_obvious(self, since: int) -> None:
        """Flag around each number, on or beside a change, that has only mines left to touch."""
        first = checked_int(since, 0, self.changes, "the change")
        if self.is_over():
            return
        for entry in range(first, self.changes):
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
        kept = checked_int(to, 0, self.changes, "the change")
        while self.changes > kept:
            self.changes -= 1
            self._put(self._indices[self.changes], self._priors[self.changes])

    def _lengthen_journal(self, room: int) -> None:
        journal = array("i", [0]) * room
        journal[: len(self._journal)] = self._journal
        self._journal, self._former = journal, self._former.ljust(room)
        self._indices = self._journal
        self._priors = self._former
        self._room = len(journal)

    def _put(self, index: int, value: int) -> None:
        prior = self._shown[index]
        self._shown[index] = value
        self.safe_left += (prior < _HIDDEN) - (value < _HIDDEN)
        self.flags += (value == _FLAG) - (prior == _FLAG)
        self.exploded += (value == _EXPLODED) - (prior == _EXPLODED)

    def _set(self, index: int, value: int) -> None:
        if self.changes == self._room:
            self._lengthen_journal(self._room + self._room // 2)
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
        hidden, question, room = _HIDDEN, _QUESTION, self._room
        while entry < end:
            index = indices[entry]
            entry += 1
            if counts[index]:
                continue
            if end + 8 > room:
                self._lengthen_journal(room + room // 2)
                indices, priors, room = self._indices, self._priors, self._room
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
            for index in range(self._size):
                if self._is_openable(index):
                    self._set(index, _FLAG)
