"""Reading binary fields in order, with errors that name the field and the place."""

from enum import Enum

from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.formats.checks import check_stated_size, off_the_board
from demine.language import later, number, place, tr


class Field(Enum):
    """A part of a binary file, with the message for a file that ends inside it."""

    HEADER = later("the file ends inside the header, at byte {offset}")
    VERSION = later("the file ends inside the program's version, at byte {offset}")
    PLAYER = later("the file ends inside the player's name, at byte {offset}")
    RESULT = later("the file ends inside the result, at byte {offset}")
    GAME_TIME = later("the file ends inside the game time, at byte {offset}")
    PROPERTIES = later("the file ends inside the properties, at byte {offset}")
    EXTENSIONS = later("the file ends inside the extensions, at byte {offset}")
    STATISTICS = later("the file ends inside the statistics, at byte {offset}")
    BOARD = later("the file ends inside the board, at byte {offset}")
    BOARD_SIZE = later("the file ends inside the board's size, at byte {offset}")
    MINE_LIST = later("the file ends inside the mine list, at byte {offset}")
    # Translators: flags that were set before the first cell was opened.
    EARLY_FLAGS = later("the file ends inside the early flags, at byte {offset}")
    # Translators: the key that the rest of the file is scrambled with.
    KEY = later("the file ends inside the key, at byte {offset}")
    EVENTS = later("the file ends inside the events, at byte {offset}")
    # Translators: the times of the mouse events.
    TIMES = later("the file ends inside the times, at byte {offset}")
    # Translators: each sample is the state of the mouse at one moment.
    SAMPLES = later("the file ends inside the samples, at byte {offset}")
    CHECKSUM = later("the file ends inside the checksum, at byte {offset}")


def ends_inside(field: Field, offset: int) -> FormatError:
    return FormatError(field.value.format(offset=number(offset)))


def unknown_event(code: int, offset: int) -> FormatError:
    return FormatError(
        tr("unknown event code {code} at byte {offset}", code=code, offset=number(offset))
    )


class ByteReader:
    """Steps through a file, or one section of it. Numbers are unsigned and big-endian."""

    def __init__(self, data: bytes, offset: int = 0, end: int | None = None) -> None:
        self.data = data
        self.offset = offset
        self.end = len(data) if end is None else end

    @property
    def remaining(self) -> int:
        return self.end - self.offset

    def skip(self, size: int, field: Field) -> int:
        """Step over a field, and return where it starts."""
        start = self.offset
        if start + size > self.end:
            if self.end < len(self.data):
                raise FormatError(
                    tr(
                        "the size stated for the section that ends at byte {offset} is too small",
                        offset=number(self.end),
                    )
                )
            raise ends_inside(field, self.end)
        self.offset = start + size
        return start

    def take(self, size: int, field: Field) -> bytes:
        return self.data[self.skip(size, field) : self.offset]

    def section(self, size: int, field: Field) -> "ByteReader":
        """Step over a field, and return a reader that stays inside it."""
        return ByteReader(self.data, self.skip(size, field), self.offset)

    def number(self, size: int, field: Field) -> int:
        return int.from_bytes(self.take(size, field))

    def counted(self, size: int, field: Field) -> bytes:
        """Take a length of `size` bytes, and then that many bytes."""
        return self.take(self.number(size, field), field)

    def terminated(self, field: Field) -> bytes:
        """Take the bytes up to a zero, and step over the zero."""
        end = self.data.find(0, self.offset, self.end)
        if end < 0:
            raise ends_inside(field, self.end)
        return self.take(end + 1 - self.offset, field)[:-1]

    def mine_list(
        self, rows: int, columns: int, mines: int, *, first: int = 0, row_first: bool = False
    ) -> Grid:
        """Take one pair of bytes a mine, column then row, counted from `first`."""
        check_stated_size(rows, columns, mines)
        pairs = self.take(2 * mines, Field.MINE_LIST)
        layout = bytearray(rows * columns)
        down, across = (pairs[::2], pairs[1::2]) if row_first else (pairs[1::2], pairs[::2])
        for row, column in zip(down, across, strict=True):
            row -= first
            column -= first
            if not (0 <= row < rows and 0 <= column < columns):
                raise off_the_board((row, column), rows, columns)
            if layout[row * columns + column]:
                raise FormatError(tr("two mines lie at {place}", place=place((row, column))))
            layout[row * columns + column] = 1
        return Grid.from_layout(rows, columns, layout)

    def board(self, *, first: int = 0) -> Grid:
        """Take a width, a height, a number of mines and their list, as MBF, RMV and MVF have."""
        columns, rows = self.take(2, Field.BOARD_SIZE)
        return self.mine_list(rows, columns, self.number(2, Field.BOARD_SIZE), first=first)
