"""Finds a board's header and rows among titles and remarks.

A line is left out only if it is clearly no row. One that may be a mistyped row is an error.
"""

from itertools import groupby, islice, takewhile
from typing import NamedTuple

from demine.core.position import Header, header_in
from demine.formats.checks import NotThisFormatError, several_boards
from demine.formats.grids.edges import check_is_prose, is_mistyped, without_titles
from demine.formats.grids.lines import FENCE, Line
from demine.formats.grids.symbols import BLANK, DIGITS, KNOWN, SEPARATORS

_MOST_HEADERS = 10  # lines that look like one; if there are more, they are rows


class Found(NamedTuple):
    header: Header | None
    lines: list[Line]  # the rows, and any blank lines among and beside them
    has_prose_before: bool = False
    has_prose_after: bool = False


def find_board(lines: list[Line]) -> Found:
    """Raises NotThisFormatError if the text holds no board."""
    headers = ((at, header) for at, line in enumerate(lines) if (header := header_of(line)))
    for at, header in islice(headers, _MOST_HEADERS):
        if not _is_a_row_itself(header, lines, at):
            return Found(header, _rows_under(header, lines[at + 1 :]))
    return _without_a_header(_fenced(lines) or lines)


def header_of(line: Line) -> Header | None:
    return header_in(line.text.strip(BLANK + SEPARATORS)) if len(line.packed) < 30 else None


def _is_a_row_itself(header: Header, lines: list[Line], at: int) -> bool:
    """A row such as `1x2x1` or `1*2*1` looks like a header."""
    width = len(lines[at].packed)
    below = [line.packed for line in takewhile(lambda line: line.is_row, lines[at + 1 :])]
    above = lines[at - 1].packed if at and lines[at - 1].is_row else ""
    has_such_cells = "*" in lines[at].packed or "X" in "".join([above, *below])
    if len(above) == width and {width} >= set(map(len, below)) and len(below) != header.rows:
        return has_such_cells
    is_swapped = (header.rows, header.columns) == (width, len(below))
    is_too_wide = set(map(len, below)) == {width} and width > header.columns
    return has_such_cells and is_too_wide and not is_swapped


def _fenced(lines: list[Line]) -> list[Line]:
    """Return what stands between a text's only two code fences, if that holds rows."""
    fences = [at for at, line in enumerate(lines) if line.text == FENCE]
    inside = lines[fences[0] + 1 : fences[1]] if len(fences) == 2 else []
    return inside if sum(line.is_row for line in inside) > 1 else []


def _rows_under(header: Header, lines: list[Line]) -> list[Line]:
    def is_row(line: Line) -> bool:
        # Other programs take any character for a covered cell, so under a header we do too.
        unknown = set(line.packed) - KNOWN
        return line.is_row or (len(line.packed) == header.columns and len(unknown) <= 2)

    region: list[Line] = []
    count = 0
    for at, line in enumerate(lines):
        # A table's empty rows are not counted, so its end shows only in the lack of separators.
        is_past_a_table = count and region[-1].has_separators and not line.has_separators
        if line.packed and (count == header.rows or (is_past_a_table and not _fits(line, header))):
            _check_no_more_rows(header, lines[at:], region)
            break
        if not line.packed or is_row(line) or is_mistyped(line, header.columns):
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
    used = set().union(*(line.packed for line in region))
    alike = (line for line in rest if line.is_row and not used.isdisjoint(line.packed))
    region += [line for line in alike if _fits(line, header) and not _is_a_word(line, used)][:1]


def _fits(line: Line, header: Header) -> bool:
    return len(line.packed) == header.columns


def _is_a_word(line: Line, used: set[str]) -> bool:
    return sum(map(str.isalpha, set(line.packed) - used)) > 1


def _without_a_header(lines: list[Line]) -> Found:
    runs = [list(run) for _, run in groupby(lines, lambda line: line.is_row or not line.packed)]
    boards = [run for run in runs if any(line.is_row for line in run)]
    if not boards:
        raise NotThisFormatError
    run = max(boards, key=lambda run: sum(len(line.packed) for line in run))
    place, region = runs.index(run), without_titles(run)
    rows = [line.packed for line in region if line.packed]
    if place and region[0] == run[0] and run[0].text.strip():
        check_is_prose(runs[place - 1][-1], rows)
    if runs[place + 1 :] and region[-1] == run[-1] and run[-1].text.strip():
        check_is_prose(runs[place + 1][0], rows)
    if len(runs) > 1 and (len(rows) < 2 or max(len(line.text.strip()) for line in region) < 2):
        raise NotThisFormatError  # prose has lines such as "..." too
    used = set(DIGITS).union(*rows)
    for other in boards:
        alike = [line.packed for line in other if line.packed and used >= set(line.packed)]
        if other is not run and (len(alike) > 1 or (alike and len(alike[0]) in map(len, rows))):
            raise several_boards()
    return Found(None, region, place > 0 or region[0] != run[0], runs[-1][-1] != region[-1])
