"""MBF boards: a size and a list of mines, in binary or as hex digits."""

import re

from demine.core import text
from demine.core.cells import find_all
from demine.core.words import count, quoted
from demine.formats.contents import BoardFile, Contents, check_sides, grid_of
from demine.formats.cursor import Cursor


def read(data: bytes) -> BoardFile:
    cursor = Cursor(data)
    grid = cursor.board()
    if extra := cursor.remaining:
        raise ValueError(f"the file goes on for {count(extra, 'byte')} after the last mine")
    return BoardFile("mbf", grid)


def read_hex(data: bytes) -> BoardFile:
    digits = text.cells_of(text.unwrapped(text.decode(data)))
    if stray := re.search("[^0-9a-fA-F]", digits):
        raise ValueError(f"{quoted(stray[0])} is not a hex digit")
    if len(digits) % 2:
        raise ValueError("the last byte has only one of its two digits")
    return read(bytes.fromhex(digits))._replace(format="mbf-hex")


def write(contents: Contents) -> bytes:
    grid = grid_of(contents)
    check_sides(grid, "MBF", "a layout (.txt)")
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    mines = find_all(grid.layout, 1)
    pairs = b"".join(bytes([mine % columns, mine // columns]) for mine in mines)
    return bytes([columns, rows]) + len(mines).to_bytes(2) + pairs
