"""A position as it stands in the editor, and the changes that can be made to it."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from demine.app.study.position.screenshot import Screenshot
from demine.core.cells import HIDDEN, check_size
from demine.core.position import Position

_COVER = bytes([HIDDEN])
_NO_DOUBTS: Mapping[int, tuple[int, ...]] = MappingProxyType({})


class Total(Enum):
    """How the number of mines is known."""

    GIVEN = auto()
    ASSUMED = auto()  # from a well-known size
    UNKNOWN = auto()  # the position then says 0


class Sketch(NamedTuple):
    position: Position
    total: Total = Total.GIVEN
    screenshot: Screenshot | None = None  # that it was read from
    doubts: Mapping[int, tuple[int, ...]] = _NO_DOUBTS  # what else a cell may show there

    def with_cells(self, changed: Collection[int], value: int) -> "Sketch":
        """A cell that the player has set is no longer in doubt."""
        cells = bytearray(self.position.cells)
        for cell in changed:
            cells[cell] = value
        doubts = {other: values for other, values in self.doubts.items() if other not in changed}
        return self._replace(position=self.position.with_cells(cells), doubts=doubts)

    def without_doubts(self) -> "Sketch":
        return self._replace(doubts=_NO_DOUBTS)

    def with_total(self, mines: int) -> "Sketch":
        rows, columns, cells = self.position.rows, self.position.columns, self.position.cells
        return self._replace(position=Position(rows, columns, mines, cells), total=Total.GIVEN)

    def filled(self, value: int) -> "Sketch":
        cells = bytes([value]) * len(self.position.cells)
        return Sketch(self.position.with_cells(cells), self.total)

    def reframed(self, rows: int, columns: int, down: int = 0, across: int = 0) -> "Sketch":
        """Put the cells on a board of this size, moved by so much. New ones are covered.

        Raises RulesError for a size past the limits.
        """
        check_size(rows, columns)
        former = self.position
        if (rows, columns, down, across) == (former.rows, former.columns, 0, 0):
            return self
        lines = []
        for row in range(-down, rows - down):
            start = row * former.columns
            line = former.cells[start : start + former.columns] if row >= 0 else b""
            line = _COVER * across + line[max(-across, 0) :]
            lines.append(line[:columns].ljust(columns, _COVER))
        doubts = {}
        for cell, values in self.doubts.items():
            row, column = cell // former.columns + down, cell % former.columns + across
            if 0 <= row < rows and 0 <= column < columns:
                doubts[row * columns + column] = values
        shot = self.screenshot and self.screenshot.moved(down, across)
        return Sketch(
            Position(rows, columns, former.mines, b"".join(lines)), self.total, shot, doubts
        )

    @property
    def text(self) -> str:
        """A `.mine` file, or only its rows while the total is unknown."""
        whole = f"{self.position}\n"
        return whole.partition("\n")[2] if self.total is Total.UNKNOWN else whole
