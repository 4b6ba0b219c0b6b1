"""Reading binary fields in order, with errors that name the field and the place."""

from demine.core.cells import check_size
from demine.core.grid import Grid
from demine.core.words import count, place


def ends_inside(field: str, offset: int) -> ValueError:
    return ValueError(f"the file ends inside the {field}, at byte {offset:,}")


def unknown_event(code: int, offset: int) -> ValueError:
    return ValueError(f"unknown event code {code} at byte {offset:,}")


class Cursor:
    """A place in a file. Numbers are unsigned and big-endian."""

    def __init__(self, data: bytes, offset: int = 0, end: int | None = None) -> None:
        self.data = data
        self.offset = offset
        self.end = len(data) if end is None else end

    @property
    def remaining(self) -> int:
        return self.end - self.offset

    def skip(self, size: int, field: str) -> int:
        """Step over a field, and return where it starts."""
        if size > self.remaining:
            if self.end < len(self.data):
                raise ValueError(f"the size stated for the {field} is too small")
            raise ends_inside(field, self.end)
        self.offset += size
        return self.offset - size

    def take(self, size: int, field: str) -> bytes:
        return self.data[self.skip(size, field) : self.offset]

    def section(self, size: int, field: str) -> "Cursor":
        """Step over a field, and return a cursor that reads inside it."""
        return Cursor(self.data, self.skip(size, field), self.offset)

    def number(self, size: int, field: str) -> int:
        return int.from_bytes(self.take(size, field))

    def counted(self, size: int, field: str) -> bytes:
        """Take a length of `size` bytes, and then that many bytes."""
        return self.take(self.number(size, field), field)

    def terminated(self, field: str) -> bytes:
        """Take the bytes up to a zero, and step over the zero."""
        end = self.data.find(0, self.offset, self.end)
        if end < 0:
            raise ends_inside(field, self.end)
        return self.take(end + 1 - self.offset, field)[:-1]

    def mine_list(
        self, rows: int, columns: int, mines: int, *, first: int = 0, row_first: bool = False
    ) -> Grid:
        """Take one pair of bytes a mine, column then row, counted from `first`."""
        check_size(rows, columns)
        if mines > rows * columns:
            raise ValueError(f"{count(mines, 'mine')} do not fit on a board of {rows} × {columns}")
        pairs = self.take(2 * mines, "mine list")
        layout = bytearray(rows * columns)
        down, across = (pairs[::2], pairs[1::2]) if row_first else (pairs[1::2], pairs[::2])
        for row, column in zip(down, across, strict=True):
            row -= first
            column -= first
            if not (0 <= row < rows and 0 <= column < columns):
                raise ValueError(
                    f"a mine at {place((row, column))} is off the board of {rows} × {columns}"
                )
            if layout[row * columns + column]:
                raise ValueError(f"two mines lie at {place((row, column))}")
            layout[row * columns + column] = 1
        return Grid.from_layout(rows, columns, layout)

    def board(self, *, first: int = 0) -> Grid:
        """Take a width, a height, a number of mines and their list, as MBF, RMV and MVF have."""
        columns, rows = self.take(2, "board's size")
        return self.mine_list(rows, columns, self.number(2, "board's size"), first=first)
