"""What the player sees: numbers, hidden cells, flags and the mine total."""

from typing import Self

from demine.core import text
from demine.core.cells import FLAG, HIDDEN, Cell, check_size, find_all, index_of
from demine.core.words import quoted

_VALUES = bytes(range(FLAG + 1))
_TO_TEXT = bytes.maketrans(_VALUES, b"012345678HF")
# `?` and `M` are other programs' marks for a known mine: an opinion, like any flag.
_LETTERS = "012345678HF?M"
# A character beyond ASCII is encoded as `?`, so a real `?` is made an `M` before this applies.
_KNOWN = dict(zip(b"012345678HFM", [*_VALUES, FLAG], strict=True))
_FROM_TEXT = bytes(_KNOWN.get(letter, HIDDEN) for letter in range(256))


class Position:
    """An unchanging view of a game. `cells` is one byte a cell: 0 to 8, 9 hidden, 10 flagged.

    >>> position = Position.parse("3x2x1\\nHHF\\n111")
    >>> position[1, 0], position[0, 0]
    (1, None)
    """

    __slots__ = ("cells", "columns", "mines", "rows")

    def __init__(self, rows: int, columns: int, mines: int, cells: bytes) -> None:
        if len(cells) != rows * columns or rows < 1 or columns < 1:
            raise ValueError(f"{len(cells)} cells do not make a board of {rows} × {columns}")
        self.rows = rows
        self.columns = columns
        self.mines = mines
        self.cells = cells

    @classmethod
    def parse(cls, source: str) -> Self:
        """Read a line `COLUMNSxROWSxMINES`, then rows of `0`-`8`, `H` and `F`."""
        return cls(*parse_fields(source, strict=True))

    def __getitem__(self, cell: Cell) -> int | None:
        """Return an open cell's number, or None if the cell is covered."""
        value = self.cells[index_of(*cell, self.rows, self.columns)]
        return value if value < HIDDEN else None

    def hidden(self) -> list[Cell]:
        """Return the covered cells that have no flag, in reading order."""
        return [divmod(index, self.columns) for index in find_all(self.cells, HIDDEN)]

    def _key(self) -> tuple[int, int, bytes]:
        return self.columns, self.mines, self.cells

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        flat = self.cells.translate(_TO_TEXT).decode()
        rows = (flat[at : at + self.columns] for at in range(0, len(flat), self.columns))
        return "\n".join((f"{self.columns}x{self.rows}x{self.mines}", *rows))

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"


def parse_fields(source: str, *, strict: bool) -> tuple[int, int, int, bytes]:
    """Return a position's rows, columns, mines and cells.

    An unknown character is an error if `strict`, and otherwise a hidden cell, as in other programs.
    """
    import re

    lines = text.lines(source)
    number, first = next(lines, (0, ""))
    if not first:
        raise ValueError("the position is empty")
    size = re.fullmatch(r"\s*[xX×*]\s*".join([r"(\d{1,9})"] * 3), first.strip(',;"'))
    if not size and not first.replace("\t", "").isprintable():
        raise ValueError("this is not a position, which is text with a first line like 9x9x10")
    if not size:
        raise ValueError(
            f"line {number}: expected COLUMNSxROWSxMINES, such as 9x9x10, not {quoted(first)}"
        )
    columns, rows, mines = map(int, size.groups())
    check_size(rows, columns)
    found: list[bytes] = []
    for number, line in lines:
        row = text.cells_of(line).upper()
        if len(found) == rows:
            raise ValueError(f"line {number}: more than the {rows} rows that {first} states")
        if strict and (stray := row.strip(_LETTERS)):
            raise ValueError(f"line {number}: {quoted(stray[0])} is not 0 to 8, H or F")
        if len(row) != columns:
            raise ValueError(
                f"line {number} has {len(row)} cells, not the {columns} columns that {first} states"
            )
        found.append(row.replace("?", "M").encode("ascii", "replace"))
    if len(found) < rows:
        raise ValueError(f"only {len(found)} of the {rows} rows that {first} states are there")
    return rows, columns, mines, b"".join(found).translate(_FROM_TEXT)
