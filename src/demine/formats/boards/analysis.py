"""JSMinesweeper's `analysis=` links: a position as runs of cells, in base 62."""

import re
import string
from itertools import accumulate

from demine.core.board import count_mines
from demine.core.cells import FLAG, HIDDEN, IS_FLAG
from demine.core.errors import FormatError
from demine.core.position import Position
from demine.core.text import quoted
from demine.formats.boards.links import first_that_reads, pieces_of
from demine.formats.boards.mine import with_its_layout
from demine.formats.checks import check_stated_size
from demine.formats.contents import BoardFile
from demine.language import tr

_DIGITS = string.ascii_lowercase + string.ascii_uppercase + string.digits
# Each kind of cell has a share of the digits, in this order. A known mine is a flag to us.
_VALUES = (*range(9), FLAG, HIDDEN, FLAG)
_SIZES = (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8)
_SHARES = [_DIGITS[end - size : end] for size, end in zip(_SIZES, accumulate(_SIZES), strict=True)]
_RUN = re.compile("|".join(f"([{share}]+)" for share in _SHARES))


def read(data: bytes) -> BoardFile | Position:
    return with_its_layout(first_that_reads(pieces_of(data, "analysis"), _position), "analysis")


def _position(link: str) -> Position:
    digits = re.split("[&#]", link.partition("=")[2], maxsplit=1)[0]
    if stray := re.search(f"[^{_DIGITS[:-1]}]", digits[8:]) or re.search(r"\W|_", digits, re.ASCII):
        raise FormatError(
            tr("it holds {letter}, which stands for no cell", letter=quoted(stray[0]))
        )
    if len(digits) < 8:
        raise _wrong_length()
    columns, rows, mines = (
        _number(part, _DIGITS) for part in (digits[:2], digits[2:4], digits[4:8])
    )
    check_stated_size(rows, columns, mines)
    stored = _cells(digits[8:], rows * columns)
    # A number is stored less the flags around it.
    flags = count_mines(stored.translate(IS_FLAG), rows, columns)
    pairs = list(zip(stored, flags, strict=True))
    if any(value < HIDDEN <= value + near for value, near in set(pairs)):
        raise FormatError(tr("it has a number above 8"))
    cells = bytes(value + near if value < HIDDEN else value for value, near in pairs)
    return Position(rows, columns, mines, cells)


def _cells(digits: str, wanted: int) -> bytes:
    cells = bytearray()
    for run in _RUN.finditer(digits):
        kind = (run.lastindex or 0) - 1
        share = _SHARES[kind]
        # No board has a run of 20 digits, and a longer one would be slow to work out.
        length = len(run[0]) if len(share) == 1 else _number(run[0][:20], share)
        if len(cells) + length > wanted:
            raise _wrong_length()
        cells += bytes([_VALUES[kind]]) * length
    if len(cells) < wanted:
        raise _wrong_length()
    return bytes(cells)


def _number(digits: str, alphabet: str) -> int:
    value = 0
    for digit in digits:
        value = value * len(alphabet) + alphabet.index(digit)
    return value


def _wrong_length() -> FormatError:
    return FormatError(tr("its cells do not fill the board exactly: copy all of it again"))
