"""demine's own two forms of a layout: rows of `*` and `.`, and the board code."""

from demine.core.layouts import parse_code, parse_layout
from demine.core.text import decode
from demine.formats.checks import blaming_the_file
from demine.formats.contents import BoardFile, Contents, grid_of


def read(data: bytes) -> BoardFile:
    with blaming_the_file():
        return BoardFile("layout", parse_layout(decode(data)))


def read_code(data: bytes) -> BoardFile:
    grid, start = parse_code(decode(data))
    return BoardFile("code", grid, start)


def write(contents: Contents) -> bytes:
    return f"{grid_of(contents)}\n".encode()
