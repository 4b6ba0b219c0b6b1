"""PTTACG boards: the query of a link to a ZiNi calculator, such as `?b=53&m=20h`."""

import re

from demine.core import text
from demine.core.errors import FormatError
from demine.core.layouts import from_bitmap
from demine.core.text import quoted
from demine.formats.checks import check_stated_size
from demine.formats.contents import BoardFile
from demine.language import number, tr, tr_count

_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_CELLS_A_DIGIT = 5


def read(data: bytes) -> BoardFile:
    query = text.unwrapped(text.decode(data)).lower()
    rows, columns = _size(_parameter(query, "b"))
    digits = _parameter(query, "m")
    if stray := re.search("[^0-9a-v]", digits):
        raise FormatError(
            # Translators: "m=" and "b=" are parts of a link, and stay as they are.
            tr("m= holds {letter}, which is not 0 to 9 or a to v", letter=quoted(stray[0]))
        )
    cells = rows * columns
    needed = -(-cells // _CELLS_A_DIGIT)
    if len(digits) > needed:
        raise FormatError(
            tr_count(
                "m= has {count} character, but a board of {rows} × {columns} takes {needed}",
                "m= has {count} characters, but a board of {rows} × {columns} takes {needed}",
                len(digits),
                rows=rows,
                columns=columns,
                needed=number(needed),
            )
        )
    # Missing characters stand for safe cells, here as in other readers.
    bits = int(digits.ljust(needed, "0"), 32) >> (-cells % _CELLS_A_DIGIT)
    bitmap = (bits << (-cells % 8)).to_bytes((cells + 7) // 8)
    return BoardFile("pttacg", from_bitmap(rows, columns, bitmap))


def _parameter(query: str, name: str) -> str:
    values = re.findall(rf"(?:^|[?&;]){name}=([^&#]*)", query)
    if len(values) > 1 or any("=" in value for value in values):
        raise FormatError(tr("the text holds more than one board"))
    return values[0] if values else ""


def _size(digits: str) -> tuple[int, int]:
    if digits in _LEVELS:
        return _LEVELS[digits]
    if not re.fullmatch("[0-9]{2,8}", digits):
        raise FormatError(
            tr("b= must be 1, 2, 3, or a width and a height, not {text}", text=quoted(digits))
        )
    half = len(digits) // 2
    rows, columns = int(digits[half:]), int(digits[:half])
    check_stated_size(rows, columns)
    return rows, columns
