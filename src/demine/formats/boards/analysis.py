"""JSMinesweeper's `analysis=` links: a position as runs of cells, in base 62."""

import re
import string
from itertools import accumulate, groupby

from demine.core.board import count_mines
from demine.core.cells import FLAG, HIDDEN, IS_FLAG, find_all, neighbours
from demine.core.errors import FormatError
from demine.core.position import Header, Position
from demine.core.text import quoted
from demine.formats.boards.links import first_that_reads, pieces_of
from demine.formats.boards.mine import with_its_layout
from demine.formats.checks import check_stated_size
from demine.formats.contents import BoardFile
from demine.language import tr

_DIGITS = string.ascii_lowercase + string.ascii_uppercase + string.digits
_SITE = "https://davidnhill.github.io/JSMinesweeper/"
_LONGEST_SIDE = 250  # that it opens
_SPARE_FLAG = FLAG + 1  # beside a number with too many flags, so not taken off any number
# Each kind of cell has a share of the digits, in this order. A known mine is a flag to us.
_VALUES = (*range(9), FLAG, HIDDEN, FLAG, _SPARE_FLAG)
_SIZES = (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1)
_SHARES = [_DIGITS[end - size : end] for size, end in zip(_SIZES, accumulate(_SIZES), strict=True)]
_RUN = re.compile("|".join(f"([{share}]+)" for share in _SHARES))


def read(data: bytes) -> BoardFile | Position:
    return with_its_layout(first_that_reads(pieces_of(data, "analysis"), _position), "analysis")


def link_to(position: Position) -> str:
    """Raises FormatError if JSMinesweeper could not open the position."""
    rows, columns, cells = position.rows, position.columns, position.cells
    if max(rows, columns) > _LONGEST_SIDE:
        raise FormatError(
            tr("JSMinesweeper opens boards of up to {most} rows and columns", most=_LONGEST_SIDE)
        )
    check_stated_size(rows, columns, position.mines)
    stored = bytearray(cells)
    for flag in find_all(cells, FLAG):
        numbers = [near for near in neighbours(flag, rows, columns) if cells[near] < HIDDEN]
        if all(stored[number] for number in numbers):
            for number in numbers:
                stored[number] -= 1
        else:
            stored[flag] = _SPARE_FLAG
    sizes = ((columns, 2), (rows, 2), (position.mines, 4))
    head = "".join(_digits(value, _DIGITS).rjust(width, _DIGITS[0]) for value, width in sizes)
    share_of = dict(zip(_VALUES, _SHARES, strict=True))  # of the two for a flag, the later stands
    runs = (_digits(len(list(run)), share_of[value]) for value, run in groupby(stored))
    return f"{_SITE}?board={Header(columns, rows, position.mines)}&analysis={head}{''.join(runs)}"


def _position(link: str) -> Position:
    digits = re.split("[&#]", link.partition("=")[2], maxsplit=1)[0]
    if stray := re.search(r"\W|_", digits, re.ASCII):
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
    cells = bytes(value + near if value < HIDDEN else min(value, FLAG) for value, near in pairs)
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


def _digits(value: int, alphabet: str) -> str:
    if len(alphabet) == 1:
        return alphabet * value
    digits = ""
    while value:
        value, digit = divmod(value, len(alphabet))
        digits = alphabet[digit] + digits
    return digits


def _wrong_length() -> FormatError:
    return FormatError(tr("its cells do not fill the board exactly: copy all of it again"))
