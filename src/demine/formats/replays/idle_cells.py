"""Where to write a click that counted and changed nothing.

Programs disagree on whether a click off the board counts, and agree on every click on it. So a
click that missed is written on a cell where it does nothing, as near the pointer as is cheap.
"""

from collections.abc import Container

from demine.core.board import Board
from demine.core.cells import FLAG, HIDDEN, NO_CELL, QUESTION, neighbours
from demine.core.moves import Action

_OPEN = range(HIDDEN)
_COVERED = (HIDDEN, FLAG, QUESTION)


class IdleCells:
    """Follows one game, in which nothing is undone. No search is longer than the game itself."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._last_open = NO_CELL
        self._first_covered = 0
        self._early_flags: list[int] = []

    def note(self, cell: int) -> None:
        """Remember a cell that has just been clicked."""
        shown = self._board.cells[cell]
        if shown in _OPEN:
            self._last_open = cell
        elif shown == FLAG and self._last_open == NO_CELL:
            self._early_flags.append(cell)

    def find(self, action: Action, near: int, on_flags: bool) -> int:
        """Return a cell where this kind of click does nothing, or NO_CELL if there is none yet."""
        cells = self._board.cells
        if action is Action.CHORD:
            while cells[self._first_covered] in _OPEN:  # a game that goes on has a covered cell
                self._first_covered += 1
            return self._around(near, _COVERED, otherwise=self._first_covered)
        if self._last_open != NO_CELL:
            return self._around(near, _OPEN, otherwise=self._last_open)
        while self._early_flags and cells[self._early_flags[-1]] != FLAG:
            self._early_flags.pop()
        if action is Action.OPEN and on_flags and self._early_flags:
            return self._early_flags[-1]
        return NO_CELL

    def _around(self, middle: int, wanted: Container[int], otherwise: int) -> int:
        board = self._board
        if board.cells[middle] in wanted:
            return middle
        around = neighbours(middle, board.rows, board.columns)
        return next((cell for cell in around if board.cells[cell] in wanted), otherwise)
