"""Reads rows straight from the pages of an SQLite file: https://sqlite.org/fileformat.html

SQLite reaches every row through the first page and a tree of others, so one bad page can hide them
all. Its own tool for this, `.recover`, is not part of Python's `sqlite3`.
"""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from demine.core.progress import Progress

USUAL_PAGE_SIZE = 4096

Value = None | int | float | str | bytes

_BRANCH, _LEAF = 5, 13  # the first byte of a table's pages
_NUMBER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # in bytes, by a value's type code
_CONSTANTS: dict[int, Value] = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_STRING = 7, 12


class Pages:
    def __init__(self, file: BinaryIO, size: int = USUAL_PAGE_SIZE) -> None:
        self._file = file
        self._size = size
        self._count = -(-file.seek(0, os.SEEK_END) // size)

    def rows(self, progress: Progress) -> Iterator[tuple[int, list[Value]]]:
        """Yield the rowid and the values of each row that can be read, whatever its table.

        A page that is out of use can still hold old rows, so those known to be in use come first.
        """
        free, in_use, leaves = self._free(), set[int](), []
        for number in range(2, self._count + 1):
            kind = self._page(number, 1)[0]
            if kind == _LEAF:
                leaves.append(number)
            elif kind == _BRANCH and number not in free:
                in_use.update(_children(self._page(number)))
        leaves = [number for number in leaves if number in in_use or number not in free]
        for done, number in enumerate(sorted(leaves, key=lambda leaf: leaf not in in_use)):
            progress(done / len(leaves))
            page = self._page(number)
            for at in _cells(page, header=8):
                with suppress(ValueError, IndexError, struct.error):
                    yield self._row(page, at)

    def _page(self, number: int, length: int | None = None) -> bytes:
        """The last page of a cut file is short, and one that is not there is empty."""
        if not 1 <= number <= self._count:
            return b""
        self._file.seek((number - 1) * self._size)
        return self._file.read(length or self._size)

    def _free(self) -> set[int]:
        """Return the pages that the file lists as unused, as far as that list makes sense."""
        free: set[int] = set()
        number = int.from_bytes(self._page(1)[32:36])
        while number not in free and (page := self._page(number)):
            end = 8 + 4 * int.from_bytes(page[4:8])
            if page[0] or end > len(page):
                break
            free.update([number], (int.from_bytes(page[at : at + 4]) for at in range(8, end, 4)))
            number = int.from_bytes(page[:4])
        return free

    def _row(self, page: bytes, at: int) -> tuple[int, list[Value]]:
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        if rowid >> 63:
            raise ValueError("we give no row a negative number")
        here = self._length_on_its_page(length)
        pieces, missing = [page[at : at + here]], length - here
        number, seen = int.from_bytes(page[at + here : at + here + 4]), set()
        while missing > 0 and number not in seen and (more := self._page(number)):
            seen.add(number)
            pieces.append(more[4 : 4 + missing])
            number, missing = int.from_bytes(more[:4]), missing - (self._size - 4)
        record = b"".join(pieces)
        if len(record) != length:
            raise ValueError("the row is cut short")
        return rowid, _values(record)

    def _length_on_its_page(self, length: int) -> int:
        """The rest of a long row is on a chain of other pages. The figures are SQLite's."""
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return length
        filling = least + (length - least) % (self._size - 4)
        return filling if filling <= most else least


def page_sizes(file: BinaryIO) -> list[int]:
    """Return the sizes to try: the one that SQLite gave our files, and any other that is stated."""
    file.seek(16)
    stated = int.from_bytes(file.read(2))
    stated = 65536 if stated == 1 else stated
    is_other = stated != USUAL_PAGE_SIZE and stated >= 512 and stated.bit_count() == 1
    return [USUAL_PAGE_SIZE, stated] if is_other else [USUAL_PAGE_SIZE]


def _cells(page: bytes, header: int) -> list[int]:
    end = min(header + 2 * int.from_bytes(page[3:5]), len(page))
    return [int.from_bytes(page[at : at + 2]) for at in range(header, end, 2)]


def _children(page: bytes) -> list[int]:
    return [int.from_bytes(page[at : at + 4]) for at in (8, *_cells(page, header=12))]


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number of up to nine bytes, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _values(record: bytes) -> list[Value]:
    """A record is the length of its header, a type code for each value, and then the values."""
    header, at = _varint(record, 0)
    values: list[Value] = []
    end = header
    while at < header:
        code, at = (record[at], at + 1) if record[at] < 0x80 else _varint(record, at)
        start = end
        if code in _CONSTANTS:
            values.append(_CONSTANTS[code])
        elif code in _NUMBER_SIZES:
            end += _NUMBER_SIZES[code]
            values.append(int.from_bytes(record[start:end], signed=True))
        elif code == _FLOAT:
            end += 8
            values.append(struct.unpack(">d", record[start:end])[0])
        elif code >= _FIRST_STRING:
            end += (code - _FIRST_STRING) // 2
            data = record[start:end]
            values.append(data.decode(errors="replace") if code % 2 else data)
        else:
            raise ValueError("no value has this type code")
    if end != len(record):
        raise ValueError("the values do not fill the record")
    return values
