"""MBF boards: a size and a list of mines, in binary or as hex digits."""

from dataclasses import replace

from demine.core import text
from demine.core.cells import find_all
from demine.core.errors import FormatError
from demine.formats.byte_reader import ByteReader
from demine.formats.checks import check_hex, check_sides_fit_a_byte
from demine.formats.contents import BoardFile, Contents, grid_of
from demine.language import later, tr, tr_count

_TOO_LARGE = later(
    "a board of {rows} × {columns} is too large for MBF, which holds "
    "at most 255 rows and columns: write a layout (.txt) instead"
)


def read(data: bytes) -> BoardFile:
    reader = ByteReader(data)
    grid = reader.board()
    if extra := reader.remaining:
        raise FormatError(
            tr_count(
                "the file goes on for {count} byte after the last mine",
                "the file goes on for {count} bytes after the last mine",
                extra,
            )
        )
    return BoardFile("mbf", grid)


def read_hex(data: bytes) -> BoardFile:
    digits = text.cells_of(text.unwrapped(text.decode(data)))
    check_hex(digits)
    if len(digits) % 2:
        raise FormatError(tr("the last byte has only one of its two digits"))
    return replace(read(bytes.fromhex(digits)), format="mbf-hex")


def write(contents: Contents) -> bytes:
    grid = grid_of(contents)
    check_sides_fit_a_byte(grid, _TOO_LARGE)
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    mines = find_all(grid.layout, 1)
    pairs = b"".join(bytes([mine % columns, mine // columns]) for mine in mines)
    return bytes([columns, rows]) + len(mines).to_bytes(2) + pairs
