"""Where a cell is, and what it can show. A board is one byte a cell, row by row."""

from operator import index as whole_number

Cell = tuple[int, int]

MAX_SIDE = 1000
NO_CELL = -1

# An open cell holds its number, 0 to 8. Every greater value is covered.
HIDDEN = 9
FLAG = 10
QUESTION = 11
EXPLODED = 12


def check_size(rows: int, columns: int) -> tuple[int, int]:
    """Return a board's size as plain integers, or raise ValueError if it is past the limits."""
    return _check_side("rows", rows), _check_side("columns", columns)


def _check_side(name: str, side: int) -> int:
    side = check_whole(name, side)
    if not 1 <= side <= MAX_SIDE:
        raise ValueError(f"{name} must be from 1 to {MAX_SIDE}, not {side}")
    return side


def check_whole(name: str, value: int) -> int:
    """Return a plain integer: NumPy's small ones would overflow in `rows * columns`."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return whole_number(value)


def index_of(row: int, column: int, rows: int, columns: int) -> int:
    """Return a cell's place in a flat board. Raises IndexError off the board."""
    if not (0 <= row < rows and 0 <= column < columns):
        raise IndexError(
            f"cell {row},{column} is off the board "
            f"(rows run from 0 to {rows - 1}, columns from 0 to {columns - 1})"
        )
    return whole_number(row) * columns + whole_number(column)


def neighbours(index: int, rows: int, columns: int) -> list[int]:
    """Return the up to eight cells around one, in reading order."""
    row, column = divmod(index, columns)
    left, right = max(column - 1, 0), min(column + 2, columns)
    return [
        near
        for start in range(max(row - 1, 0) * columns, min(row + 2, rows) * columns, columns)
        for near in range(start + left, start + right)
        if near != index
    ]


def find_all(cells: bytes | bytearray, value: int) -> list[int]:
    """Return every index that holds `value`."""
    found = []
    index = cells.find(value)
    while index >= 0:
        found.append(index)
        index = cells.find(value, index + 1)
    return found
