"""What the player sees: numbers, hidden cells, flags and the mine total."""

import re
from dataclasses import dataclass
from typing import Self

from demine.core import text
from demine.core.cells import FLAG, HIDDEN, Cell, check_mines, check_size, find_all, index_of
from demine.core.errors import FormatError
from demine.language import tr, tr_count

_VALUES = bytes(range(FLAG + 1))
_TO_TEXT = bytes.maketrans(_VALUES, b"012345678HF")
# `?` and `M` are other programs' marks for a known mine: an opinion, like any flag.
_LETTERS = "012345678HF?M"
# A character beyond ASCII is encoded as `?`, so a real `?` is made an `M` before this applies.
_KNOWN = dict(zip(b"012345678HFM", [*_VALUES, FLAG], strict=True))
_FROM_TEXT = bytes(_KNOWN.get(letter, HIDDEN) for letter in range(256))


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """An unchanging view of a game. `cells` is one byte a cell: 0 to 8, 9 hidden, 10 flagged.

    Whether any layout fits its numbers and its total is for the solver to say.

    >>> position = Position.parse("3x2x1\\nHHF\\n111")
    >>> position[1, 0], position[0, 0]
    (1, None)
    """

    rows: int
    columns: int
    mines: int
    cells: bytes

    def __init__(self, rows: int, columns: int, mines: int, cells: bytes | bytearray) -> None:
        rows, columns = check_size(rows, columns)
        if not isinstance(cells, bytes | bytearray) or cells.translate(None, _VALUES):
            raise FormatError(tr("a position's cells must be bytes from 0 to 10"))
        if len(cells) != rows * columns:
            raise FormatError(
                tr_count(
                    "{count} cell does not make a board of {rows} × {columns}",
                    "{count} cells do not make a board of {rows} × {columns}",
                    len(cells),
                    rows=rows,
                    columns=columns,
                )
            )
        set_once = object.__setattr__
        set_once(self, "rows", rows)
        set_once(self, "columns", columns)
        set_once(self, "mines", check_mines(mines))
        set_once(self, "cells", bytes(cells))  # a copy of a bytearray, which its owner may change

    @classmethod
    def parse(cls, source: str) -> Self:
        """Read a line `COLUMNSxROWSxMINES`, then rows of `0`-`8`, `H` and `F`."""
        return cls(*parse_fields(source, strict=True))

    def with_cells(self, cells: bytes | bytearray) -> "Position":
        """Return a position of the same size and total that shows these cells."""
        return Position(self.rows, self.columns, self.mines, cells)

    def __getitem__(self, cell: Cell) -> int | None:
        """Return an open cell's number, or None if the cell is covered."""
        value = self.cells[index_of(*cell, self.rows, self.columns)]
        return value if value < HIDDEN else None

    def hidden(self) -> list[Cell]:
        """Return the covered cells that have no flag, in reading order."""
        return [divmod(index, self.columns) for index in find_all(self.cells, HIDDEN)]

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
    lines = text.lines(source)
    number, first = next(lines, (0, ""))
    if not first:
        raise FormatError(tr("the position is empty"))
    size = re.fullmatch(r"\s*[xX×*]\s*".join([r"(\d{1,9})"] * 3), first.strip(',;"'))
    if not size and not first.replace("\t", "").isprintable():
        raise FormatError(tr("this is not a position, which is text with a first line like 9x9x10"))
    if not size:
        raise FormatError(
            tr(
                "line {line}: expected COLUMNSxROWSxMINES, such as 9x9x10, not {text}",
                line=number,
                text=text.quoted(first),
            )
        )
    columns, rows, mines = map(int, size.groups())
    header = f"{columns}x{rows}x{mines}"
    check_size(rows, columns)
    found: list[bytes] = []
    for number, line in lines:
        row = text.cells_of(line).upper()
        if len(found) == rows:
            raise FormatError(
                tr_count(
                    "line {line}: more than the {count} row that {header} states",
                    "line {line}: more than the {count} rows that {header} states",
                    rows,
                    line=number,
                    header=header,
                )
            )
        if strict and (stray := row.strip(_LETTERS)):
            raise FormatError(
                tr(
                    "line {line}: {letter} is not 0 to 8, H or F",
                    line=number,
                    letter=text.quoted(stray[0]),
                )
            )
        if len(row) != columns:
            raise FormatError(
                tr_count(
                    "line {line} has {count} cell, not the {columns} that {header} states",
                    "line {line} has {count} cells, not the {columns} that {header} states",
                    len(row),
                    line=number,
                    columns=columns,
                    header=header,
                )
            )
        found.append(row.replace("?", "M").encode("ascii", "replace"))
    if len(found) < rows:
        raise FormatError(
            tr_count(
                "only {found} of the {count} row that {header} states is there",
                "only {found} of the {count} rows that {header} states are there",
                rows,
                found=len(found),
                header=header,
            )
        )
    return rows, columns, mines, b"".join(found).translate(_FROM_TEXT)
