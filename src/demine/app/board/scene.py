"""A board as a front end should draw it: in play, in a review, in a drill or under study."""

from collections.abc import Sequence

from demine.app.board.marks import NO_MARKS, Marks
from demine.app.signals import Signal
from demine.core.cells import HIDDEN, NO_CELL, Cell, neighbours


class Scene:
    def __init__(self) -> None:
        self.replaced: Signal[[]] = Signal()  # another board, perhaps of another size
        self.changed: Signal[[Sequence[int] | None]] = Signal()  # these cells, or None for all
        self.cursor_moved: Signal[[]] = Signal()
        # A front end may show a wide board upright, with its rows as columns. A cell keeps its
        # name, but up, down, left and right are as the player sees them.
        self.upright = False
        self.replace(1, 1, bytes([HIDDEN]))

    def replace(
        self,
        rows: int,
        columns: int,
        cells: bytes | bytearray,
        *,
        show_zeros: bool = False,
        start: int = NO_CELL,
        masked: bool = False,
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.cells = cells
        self.show_zeros = show_zeros
        self.start = start  # marked while it is covered
        self.cursor = max(start, 0)
        self.pressed: Sequence[int] = ()
        self.marks = NO_MARKS
        self._overlay: bytes | None = None
        self._cover(masked)
        self.replaced.emit()

    @property
    def symbols(self) -> bytes | bytearray:
        """One value of `symbols.py` a cell."""
        return self._mask or self._overlay or self.cells

    @property
    def masked(self) -> bool:
        return self._mask is not None

    @property
    def marked_start(self) -> int:
        covered = self.start != NO_CELL and self.cells[self.start] == HIDDEN
        return self.start if covered and not self.masked else NO_CELL

    def cell(self, index: int) -> Cell:
        return divmod(index, self.columns)

    def as_seen(self, down: int, across: int) -> tuple[int, int]:
        """Turn a step on the board into one on the screen, or the other way round."""
        return (across, down) if self.upright else (down, across)

    def around(self, index: int) -> list[int]:
        return neighbours(index, self.rows, self.columns)

    def show(self, cells: bytes | bytearray, changed: Sequence[int] | None = None) -> None:
        """Show the board after a move. Odds and marks are out of date, so they go."""
        everything = cells is not self.cells or self._overlay or self.marks != NO_MARKS
        self.cells, self._overlay, self.marks = cells, None, NO_MARKS
        self.changed.emit(None if everything else changed)

    def overlay(self, symbols: bytes | None) -> None:
        self._overlay = symbols
        self.changed.emit(None)

    def mask(self, masked: bool) -> None:
        self._cover(masked)
        self.changed.emit(None)

    def mark(self, marks: Marks = NO_MARKS) -> None:
        self.marks = marks
        self.changed.emit(None)

    def press(self, cells: Sequence[int]) -> None:
        if list(cells) != list(self.pressed):
            changed = [*self.pressed, *cells]
            self.pressed = cells
            self.changed.emit(changed)

    def move_cursor(self, index: int) -> None:
        if index != self.cursor:
            self.cursor = index
            self.cursor_moved.emit()

    def _cover(self, masked: bool) -> None:
        self._mask = bytes([HIDDEN]) * len(self.cells) if masked else None
