"""Where the mines are. This class keeps its brief's word for them, "bomb"."""

from array import array
from collections.abc import Sequence
from operator import index as whole_number
from typing import Self

from demine.core.board import count_mines
from demine.core.cells import check_size, find_all, index_of, is_whole
from demine.core.errors import FormatError, RulesError
from demine.core.randomness import RandomStream, chosen_seed, scatter
from demine.language import tr, tr_count

_AS_TEXT = bytes.maketrans(b"\0\1", b".*")


class Grid:
    """An unchanging layout of bombs, with the count of each cell.

    >>> grid = Grid.from_bomb_grid([[False, True], [False, False]])
    >>> grid.get_count_grid()
    [[1, 1], [1, 1]]
    """

    def __init__(
        self, rows: int = 10, columns: int = 10, num_bombs: int = 25, seed: int | None = None
    ) -> None:
        """Place the bombs at random, every layout equally likely. A seed repeats one."""
        rows, columns = check_size(rows, columns)
        if not is_whole(num_bombs):
            raise RulesError(
                tr("the number of bombs must be a whole number, not {value}", value=repr(num_bombs))
            )
        num_bombs = whole_number(num_bombs)
        if num_bombs < 0:
            raise RulesError(
                tr("the number of bombs cannot be negative ({bombs})", bombs=num_bombs)
            )
        if num_bombs > rows * columns:
            raise RulesError(
                tr_count(
                    "{bombs} bombs do not fit in a grid of {rows} × {columns} ({count} cell)",
                    "{bombs} bombs do not fit in a grid of {rows} × {columns} ({count} cells)",
                    rows * columns,
                    bombs=num_bombs,
                    rows=rows,
                    columns=columns,
                )
            )
        self._rows, self._columns, self._num_bombs = rows, columns, num_bombs
        self._create_bomb_grid(seed)
        self._create_count_grid()

    @classmethod
    def from_bomb_grid(cls, bomb_grid: Sequence[Sequence[bool]]) -> Self:
        """Make the grid that has a bomb wherever `bomb_grid` is true."""
        rows = len(bomb_grid)
        columns = len(bomb_grid[0]) if rows else 0
        check_size(rows, columns)
        for number, row in enumerate(bomb_grid):
            if len(row) != columns:
                raise FormatError(
                    tr_count(
                        "row {row} has {count} cell, but row 0 has {columns}",
                        "row {row} has {count} cells, but row 0 has {columns}",
                        len(row),
                        row=number,
                        columns=columns,
                    )
                )
            if not set(row) <= {False, True}:
                raise FormatError(
                    tr("row {row} holds something other than True and False", row=number)
                )
        return cls.from_layout(rows, columns, b"".join(bytes(map(bool, row)) for row in bomb_grid))

    @classmethod
    def from_layout(cls, rows: int, columns: int, layout: bytes | bytearray) -> Self:
        """Make a grid from one byte a cell, row by row: 1 for a bomb, else 0."""
        check_size(rows, columns)
        if layout.translate(None, b"\0\1"):
            raise ValueError("a layout holds only the bytes 0 and 1")
        grid = cls.__new__(cls)
        grid._rows, grid._columns, grid._num_bombs = rows, columns, layout.count(1)
        grid._bombs = bytes(layout)
        grid._create_count_grid()
        return grid

    def flipped(self, cells: Sequence[int]) -> Self:
        """Return the grid in which each of these cells has lost its bomb, or gained one."""
        bombs = bytearray(self._bombs)
        grid = self.__new__(type(self))
        grid._rows, grid._columns, grid._num_bombs = self._rows, self._columns, self._num_bombs
        for cell in cells:
            change = -1 if bombs[cell] else 1
            bombs[cell] += change
            grid._num_bombs += change
        grid._bombs = bytes(bombs)
        grid._create_count_grid()
        return grid

    def _create_bomb_grid(self, seed: int | None = None) -> None:
        stream = RandomStream(chosen_seed(seed))
        self._bombs = scatter(self._rows * self._columns, self._num_bombs, stream)

    def _create_count_grid(self) -> None:
        self._counts = count_mines(self._bombs, self._rows, self._columns)

    @property
    def layout(self) -> bytes:
        """One byte a cell, row by row: 1 for a bomb, else 0."""
        return self._bombs

    @property
    def counts(self) -> bytes:
        """The count grid as one byte a cell, row by row."""
        return self._counts

    def get_num_rows(self) -> int:
        return self._rows

    def get_num_columns(self) -> int:
        return self._columns

    def get_num_bombs(self) -> int:
        return self._num_bombs

    def get_bomb_grid(self) -> list[list[bool]]:
        """Return a fresh copy: true where there is a bomb."""
        return [list(map(bool, row)) for row in self._split(self._bombs)]

    def get_count_grid(self) -> list[list[int]]:
        """Return a fresh copy of the counts, which include the cell itself: 0 to 9."""
        return [list(row) for row in self._split(self._counts)]

    def get_board_state(self) -> list[list[int]]:
        """Return -1 for each bomb, and the count (0 to 8) for every other cell."""
        return [
            [-1 if bomb else count for bomb, count in zip(bombs, counts, strict=True)]
            for bombs, counts in zip(
                self._split(self._bombs), self._split(self._counts), strict=True
            )
        ]

    def is_bomb_at_location(self, row: int, column: int) -> bool:
        return bool(self._bombs[index_of(row, column, self._rows, self._columns)])

    def get_count_at_location(self, row: int, column: int) -> int:
        return self._counts[index_of(row, column, self._rows, self._columns)]

    def _split(self, flat: bytes) -> list[bytes]:
        return [flat[at : at + self._columns] for at in range(0, len(flat), self._columns)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return (self._columns, self._bombs) == (other._columns, other._bombs)

    def __hash__(self) -> int:
        return hash((self._columns, self._bombs))

    def __str__(self) -> str:
        """The layout file's form: rows of `*` and `.`."""
        return b"\n".join(self._split(self._bombs.translate(_AS_TEXT))).decode()

    def __repr__(self) -> str:
        return f"<Grid {self._rows} × {self._columns}, {self._num_bombs} bombs>"


def differences(one: Grid, other: Grid, most: int) -> Sequence[int] | None:
    """Return the cells with a bomb in just one of two grids of a size, or None if over `most`."""
    differs = int.from_bytes(one.layout) ^ int.from_bytes(other.layout)
    if differs.bit_count() > most:
        return None
    return array("i", find_all(differs.to_bytes(len(one.layout)), 1))
