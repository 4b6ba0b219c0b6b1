"""Game ids of Mines in Simon Tatham's puzzle collection, such as `5x3:1,0,m864c`."""

import re
from hashlib import sha1
from urllib.parse import unquote

from demine.core.errors import FormatError
from demine.core.layouts import from_bitmap
from demine.formats.boards.links import first_that_reads, pieces_of
from demine.formats.checks import check_hex, check_stated_size
from demine.formats.contents import BoardFile
from demine.language import number, place, tr, tr_count

_SIZE = re.compile(r"(?:^|#)([0-9]{1,9})(?:x([0-9]{1,9}))?(?:[a-z][a-z0-9]{0,40})?([:#])")
_LAYOUT = re.compile(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)(.*)")
_SHA1_BYTES = 20


def read(data: bytes) -> BoardFile:
    return first_that_reads(pieces_of(data, "tatham"), _read_id)


def _read_id(link: str) -> BoardFile:
    source = unquote(link).lower()
    size = _SIZE.search(source)
    if not size:
        raise FormatError(tr("it does not start with a size and a colon, such as 9x9:"))
    columns, rows = int(size[1]), int(size[2] or size[1])
    check_stated_size(rows, columns)
    description = source[size.end() :]
    if size[3] == "#":
        raise FormatError(tr("a random seed holds no layout: copy the game id instead"))
    if description.startswith("r"):
        raise FormatError(
            tr("an id taken before the first click holds no layout: open a cell first")
        )
    found = _LAYOUT.match(description)
    assert found  # every part of it is optional
    column, row, masking, digits = found.groups()
    bitmap = _bitmap(digits, rows * columns)
    grid = from_bitmap(rows, columns, _unmask(bitmap, rows * columns) if masking == "m" else bitmap)
    if row is None:
        return BoardFile("tatham", grid)
    cell = int(row), int(column)
    if cell[0] >= rows or cell[1] >= columns:
        raise FormatError(tr("the first click, at {place}, is off the board", place=place(cell)))
    return BoardFile("tatham", grid, cell[0] * columns + cell[1])


def _bitmap(digits: str, cells: int) -> bytes:
    check_hex(digits)
    needed = (cells + 3) // 4
    if len(digits) != needed:
        raise FormatError(
            tr_count(
                "the layout has {count} hex digit, but its size takes {needed}",
                "the layout has {count} hex digits, but its size takes {needed}",
                len(digits),
                needed=number(needed),
            )
        )
    return bytes.fromhex(digits + "0" * (needed % 2))


def _unmask(bitmap: bytes, cells: int) -> bytes:
    """Each half of the bitmap was masked with hashes of the other."""
    front, back = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    back = _masked(back, front)
    padding = -cells % 8
    back = back[:-1] + bytes([back[-1] >> padding << padding])
    return _masked(front, back) + back


def _masked(half: bytes, key: bytes) -> bytes:
    start = sha1(key, usedforsecurity=False)  # hashed once: a key can be 60 KB long
    stream = bytearray()
    for counter in range(len(half) // _SHA1_BYTES + 1):
        block = start.copy()
        block.update(b"%d" % counter)
        stream += block.digest()
    return (int.from_bytes(half) ^ int.from_bytes(stream[: len(half)])).to_bytes(len(half))
