"""demine's own two forms of a layout: the board code, and the rows that `grids` reads."""

from demine.core.layouts import parse_code
from demine.formats.boards.links import first_that_reads, pieces_of
from demine.formats.contents import BoardFile, Contents, grid_of


def read_code(data: bytes) -> BoardFile:
    grid, start = first_that_reads(pieces_of(data, "code"), parse_code)
    return BoardFile("code", grid, start)


def write(contents: Contents) -> bytes:
    return f"{grid_of(contents)}\n".encode()
