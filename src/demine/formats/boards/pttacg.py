"""PTTACG boards: the query of a link to a ZiNi calculator, such as `?b=53&m=20h`."""

import re

from demine.core.errors import FormatError
from demine.core.layouts import from_bitmap
from demine.core.text import quoted, unwrapped
from demine.formats.boards.links import Piece, pieces_of
from demine.formats.checks import NotThisFormatError, check_stated_size, several_boards
from demine.formats.contents import BoardFile
from demine.language import number, tr, tr_count

_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (16, 30)}
_CELLS_A_DIGIT = 5


def read(data: bytes) -> BoardFile:
    query = _whole_link(pieces_of(data, "pttacg"))
    rows, columns = _size(_parameter(query, "b"))
    digits = _parameter(query, "m")
    # Any link can have a `b=`. The calculator's has the mines too, unless there are none.
    if not digits and not re.fullmatch(r"(.*(zini|pttacg).*)?\??(m=&)?b=\d+(&m=)?(#.*)?", query):
        raise NotThisFormatError
    if stray := re.search("[^0-9a-v]", digits):
        raise FormatError(
            # Translators: "m=" and "b=" are parts of a link, and stay as they are.
            tr("m= holds {letter}, which is not 0 to 9 or a to v", letter=quoted(stray[0]))
        )
    cells = rows * columns
    needed = _digits_for(rows, columns)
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
    bits, beyond = divmod(int(digits.ljust(needed, "0"), 32), 1 << -cells % _CELLS_A_DIGIT)
    if beyond:
        raise FormatError(tr("m= has mines beyond the board's last cell"))
    bitmap = (bits << (-cells % 8)).to_bytes((cells + 7) // 8)
    return BoardFile("pttacg", from_bitmap(rows, columns, bitmap))


def _whole_link(pieces: list[Piece]) -> str:
    """Join a link that was wrapped, but not the words after it, which may be digits of base 32."""
    words = [unwrapped(piece.text).lower() for piece in pieces]
    link = words.pop(0)
    for word in words[:3]:  # it may be wrapped before its mines
        if "m=" not in link and re.search("[=&]", link[-1:] + word):
            link += words.pop(0)
        else:
            break
    if not re.search(r"(?:^|[?&;])m=[^&#]*$", link):
        return link
    missing = _digits_for(*_size(_parameter(link, "b"))) - len(_parameter(link, "m"))
    more, is_wrapped = "", True
    for word, piece in zip(words, pieces[len(pieces) - len(words) :], strict=True):
        digits = re.fullmatch("([0-9a-v]+)(?:[&#].*)?", word)
        if not digits or len(more) >= missing:
            break
        more += digits[1]
        is_wrapped &= piece.is_alone or not word.isalpha()
    if is_wrapped and len(more) == missing:
        return link + more
    if more and (len(more) == missing or not words[0].isalpha()):
        raise FormatError(
            tr("{text} may or may not be a part of the link, which is short", text=quoted(words[0]))
        )
    return link


def _digits_for(rows: int, columns: int) -> int:
    return -(-rows * columns // _CELLS_A_DIGIT)


def _parameter(query: str, name: str) -> str:
    values = re.findall(rf"(?:^|[?&;]){name}=([^&#]*)", query)
    if len(values) > 1 or any("=" in value for value in values):
        raise several_boards()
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
