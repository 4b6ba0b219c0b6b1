"""Finds a board's header and rows among titles and remarks.

A line is left out only if it is clearly no row. One that may be a mistyped row is an error.
"""

import re
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from demine.core.errors import FormatError
from demine.core.position import Header, header_in
from demine.core.text import quoted
from demine.formats.checks import NotThisFormatError, several_boards
from demine.formats.grids.lines import Line
from demine.formats.grids.symbols import BLANK, DIGITS, KNOWN, SEPARATORS
from demine.language import tr


class Found(NamedTuple):
    header: Header | None
    lines: list[Line]  # the rows, and any blank lines among and beside them
    has_prose_before: bool = False
    has_prose_after: bool = False


def find_board(lines: list[Line]) -> Found:
    """Raises NotThisFormatError if the text holds no board."""
    for at, line in enumerate(lines):
        if (header := header_of(line)) and not _is_a_row_itself(header, lines, at):
            return Found(header, _rows_under(header, lines[at + 1 :]))
    return _without_a_header(lines)


def header_of(line: Line) -> Header | None:
    return header_in(line.text.strip(BLANK + SEPARATORS)) if len(line.packed) < 30 else None


def _is_a_row_itself(header: Header, lines: list[Line], at: int) -> bool:
    """A row such as `1x2x1` or `1*2*1` looks like a header."""
    width = len(lines[at].packed)
    if at and lines[at - 1].is_row and len(lines[at - 1].packed) == width:
        return True
    below = [line.packed for line in takewhile(lambda line: line.is_row, lines[at + 1 :])]
    has_such_cells = "*" in lines[at].packed or "X" in "".join(below)
    return has_such_cells and set(map(len, below)) == {width} and width > header.columns


def _rows_under(header: Header, lines: list[Line]) -> list[Line]:
    def is_row(line: Line) -> bool:
        # Other programs take any character for a covered cell, so under a header we do too.
        unknown = set(line.packed) - KNOWN
        return line.is_row or (len(line.packed) == header.columns and len(unknown) <= 2)

    region: list[Line] = []
    count = 0
    for at, line in enumerate(lines):
        if line.packed and count == header.rows:
            _check_no_more_rows(header, lines[at:], region)
            break
        if not line.packed or is_row(line) or _is_mistyped(line, header.columns):
            region.append(line)
            count += bool(line.packed)
        elif count:
            break
        else:
            region = []  # a remark between the header and the rows
    return region


def _check_no_more_rows(header: Header, rest: list[Line], region: list[Line]) -> None:
    """Refuse a second board, and add a row too many to the region, where it will be named."""
    if any(map(header_of, rest)):
        raise several_boards()
    used = set(DIGITS).union(*(line.packed for line in region))
    region += [
        line for line in rest if len(line.packed) == header.columns and used >= set(line.packed)
    ][:1]


def _without_a_header(lines: list[Line]) -> Found:
    runs = [list(run) for _, run in groupby(lines, lambda line: line.is_row or not line.packed)]
    boards = [run for run in runs if any(line.is_row for line in run)]
    if not boards:
        raise NotThisFormatError
    run = max(boards, key=lambda run: sum(len(line.packed) for line in run))
    place = runs.index(run)
    region = _without_titles(run)
    rows = [line.packed for line in region if line.packed]
    width, used = max(map(len, rows)), set(DIGITS).union(*rows)
    # The lines just before and after, unless a blank line or a title stands between.
    before = runs[place - 1][-1:] if place and region[0] == run[0] and run[0].packed else []
    after = runs[place + 1][:1] if runs[place + 1 :] and region[-1] == run[-1] else []
    for line in before + (after if run[-1].packed else []):
        if _is_mistyped(line, width) or _holds_a_row(line, width, used):
            raise stray_symbol(line)
    if len(runs) > 1 and (len(rows) < 2 or max(len(line.text.strip()) for line in region) < 2):
        raise NotThisFormatError  # prose has lines such as "..." too
    for other in boards:
        others = [line.packed for line in other if line.packed]
        if other is not run and (len(others) > 1 or len(others[0]) == width):
            raise several_boards()
    return Found(None, region, place > 0, place + 1 < len(runs))


def _without_titles(run: list[Line]) -> list[Line]:
    """Drop a first or last line that is made of symbols only by chance, such as "Hmm" or "3x3"."""
    for end in (0, -1):
        filled = [line for line in run if line.packed]
        if len(filled) < 3:
            break
        line, others = filled.pop(end), [each.packed for each in filled]
        at, width = run.index(line), len(others[0])
        neighbour = run[at + 1] if end == 0 else run[at - 1]
        used = set(DIGITS).union(*others)
        is_foreign = 2 * sum(symbol not in used for symbol in line.packed) >= len(line.packed)
        is_apart = not neighbour.packed or any(map(str.isalpha, line.packed))
        size = re.fullmatch(r"(\d{1,4})X(\d{1,4})", line.packed)
        states_size = size and sorted(map(int, size.groups())) == sorted((len(others), width))
        # Where spaces are cells, the rows differ in length. The far end may be a title too.
        sure = others[:-1] if end == 0 and len(others) > 2 else others
        fits = len(line.packed) == width or len(set(map(len, sure))) > 1
        if states_size or (is_foreign and is_apart and not fits):
            run = run[at + 1 :] if end == 0 else run[:at]
    return run


def _is_mistyped(line: Line, width: int) -> bool:
    if abs(len(line.packed) - width) > 1:
        return False
    unknown = sum(symbol not in KNOWN for symbol in line.packed)
    has_a_word = re.search(r"[^\W\dHUXF]{2}", line.text)
    return unknown <= len(line.packed) // 2 and not (has_a_word and unknown * 4 > width)


def _holds_a_row(line: Line, width: int, used: set[str]) -> bool:
    """Say whether a line starts or ends with a whole row, as `11xx <- here` does."""
    words = line.text[:10_000].replace(":", " ").split()
    for ordered in (words, words[::-1]):
        for cells in accumulate(ordered):
            if len(cells) >= width:
                if len(cells) == width > 1 and used >= set(cells):
                    return True
                break
    return False


def stray_symbol(line: Line) -> FormatError:
    symbol = next(symbol for symbol in line.packed if symbol not in KNOWN)
    return FormatError(
        tr(
            "line {line} looks like a row, but {symbol} is no cell",
            line=line.number,
            symbol=quoted(symbol.lower()),
        )
    )
