"""Tells a layout, which shows every mine, from a position."""

from demine.core.grid import Grid
from demine.formats.grids import symbols
from demine.formats.grids.symbols import DIGITS

_SAFE = frozenset("0" + symbols.USUALLY_ZERO + symbols.USUALLY_COVERED)
_NUMBERS = frozenset(DIGITS) - {"0"}
_MINES = frozenset(symbols.MINES)
_BOMBS = frozenset("💣💥")  # unlike a star, never a flag
_MARKS = frozenset("X#" + symbols.FLAGS)  # mines, where there is no number to make it a position


def layout_in(rows: list[str]) -> Grid | None:
    """Return the layout that these rows make, or None if they can only be a position."""
    flat = "".join(rows)
    used = set(flat)
    safe, others = used & _SAFE, used - _SAFE - _NUMBERS

    def with_mines(mines: set[str]) -> Grid:
        layout = flat.translate({ord(symbol): symbol in mines for symbol in used})
        return Grid.from_layout(len(rows), len(rows[0]), layout.encode())

    if used == {"0", "1"}:  # as a position it would have no cell for the 1s to count
        return with_mines({"1"})
    if len(safe) > 1 or (len(others) > 1 and others != _BOMBS):
        return None
    if used.isdisjoint(_NUMBERS):
        if not others:
            return with_mines(set()) if safe <= {"0", "."} else None
        return with_mines(others) if others <= _MINES or (others <= _MARKS and safe) else None
    # With numbers, it is a layout if they all agree, and nothing in it looks covered.
    if not others or not others <= _MINES | {"X"}:
        return None
    if not (others <= _BOMBS or safe.isdisjoint(symbols.USUALLY_COVERED)):
        return None
    grid = with_mines(others)
    for symbol, count in set(zip(flat, grid.counts, strict=True)):
        if symbol not in others and count != (int(symbol) if symbol in DIGITS else 0):
            return None
    return grid if "X" not in others or _numbers_touch_every_mine(grid) else None


def _numbers_touch_every_mine(grid: Grid) -> bool:
    """An `x` is usually a covered cell, so it must be proven a mine."""
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    safe = Grid.from_layout(rows, columns, grid.layout.translate(bytes.maketrans(b"\0\1", b"\1\0")))
    return (1, 0) not in set(zip(grid.layout, safe.counts, strict=True))
