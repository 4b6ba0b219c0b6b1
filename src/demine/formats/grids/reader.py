"""Reads a layout or a position from rows of symbols."""

import re
from collections.abc import Callable

from demine.core import text
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.position import Position
from demine.formats.boards.mine import with_its_layout
from demine.formats.checks import (
    MinesNeededError,
    NotThisFormatError,
    blaming_the_file,
    check_stated_mines,
    check_stated_size,
)
from demine.formats.contents import BoardFile
from demine.formats.grids import symbols
from demine.formats.grids.cells import cells_of
from demine.formats.grids.finding import find_board, header_of
from demine.formats.grids.labels import without_labels
from demine.formats.grids.layouts import layout_in
from demine.formats.grids.lines import Line, line_of, lines_of
from demine.formats.grids.meanings import position_of
from demine.formats.grids.symbols import DIGITS
from demine.language import tr

_NUMBERS = re.compile(r"[\s,;|]*+(?:(?:-1|\d)(?:[\s,;|]++|$))++")
_SIDE_BY_SIDE = re.compile(r"\s*[0-8HF]+ {3}([.*]+)\s*")


def read(
    data: bytes, mines: int | None = None, note: Callable[[str], object] = str
) -> BoardFile | Position:
    """`mines` is the total of a position that states none. `note` hears of unusual readings."""
    source = text.decode(data)
    lines = _without_minus_ones(list(map(_layout_beside, lines_of(source))))
    found = find_board(without_labels(lines))
    with blaming_the_file():
        rows = cells_of(found)
    if not found.header and _has_a_blank_edge(rows):
        note(
            tr(
                "the blanks at the edge were read as cells, which makes {rows} × {columns}",
                rows=len(rows),
                columns=len(rows[0]),
            )
        )
    used = set().union(*rows)
    total = found.header.mines if found.header else mines
    if total is None:
        total = _total_from_mines_left(source, rows)
    if (grid := layout_in(rows)) and _is_meant(grid, used, total, has_header=bool(found.header)):
        return BoardFile("layout", grid)
    if not found.header:
        _check_it_is_a_position(used)
    if total is None:
        raise MinesNeededError(sum(symbol not in DIGITS for row in rows for symbol in row))
    check_stated_size(len(rows), len(rows[0]), total)
    with blaming_the_file():
        return with_its_layout(
            position_of(rows, total, note, has_header=bool(found.header)), "mine"
        )


def _has_a_blank_edge(rows: list[str]) -> bool:
    """A spreadsheet writes its unused rows and columns in just the same way."""
    sides = ("".join(row[at] for row in rows) for at in (0, -1))
    return any(map(str.isspace, (rows[0], rows[-1], *sides)))


def _layout_beside(line: Line) -> Line:
    """Once a game is over, `demine play` prints each row's mines beside it."""
    pair = _SIDE_BY_SIDE.fullmatch(line.text)
    return line_of(line.number, pair[1]) if pair and len(line.packed) == 2 * len(pair[1]) else line


def _without_minus_ones(lines: list[Line]) -> list[Line]:
    """In a table of numbers, -1 is one cell: a mine, or a covered one."""
    rows = [line.text for line in lines if line.is_row and not header_of(line)]
    is_a_table = any("-1" in row for row in rows) and all(map(_NUMBERS.fullmatch, rows))
    if not (is_a_table and any("0" in row or "," in row for row in rows)):
        return lines
    return [line_of(line.number, line.text.replace("-1", " X")) for line in lines]


def _total_from_mines_left(source: str, rows: list[str]) -> int | None:
    """`demine play` prints a position without a header, and then this sentence."""
    before, after = map(re.escape, tr("Mines left: {mines}.", mines="\0").split("\0"))
    left = re.search(rf"{before}(-?\d[\d\W]{{0,8}}?){after}", source[-1000:])
    if not left:
        return None
    digits = re.sub(r"[^-\d]", "", left[1])
    if not re.fullmatch(r"-?\d+", digits):
        return None
    return int(digits) + sum(row.count("F") for row in rows)


def _is_meant(grid: Grid, used: set[str], total: int | None, *, has_header: bool) -> bool:
    """With a total, rows that make a layout may be meant as a position all the same."""
    if total is None or used == {"0", "1"}:
        return total in (None, grid.get_num_bombs())
    shows_numbers = not used.isdisjoint(DIGITS[1:]) or used == {"0"}
    if shows_numbers or not used.isdisjoint(symbols.FLAGS):
        return False  # as a position it keeps what shows, and is a layout too if the total agrees
    if has_header and "*" in used and used.isdisjoint(symbols.USUALLY_COVERED):
        check_stated_mines(total, grid)
    return grid.get_num_bombs() == total or (not has_header and "*" in used)


def _check_it_is_a_position(used: set[str]) -> None:
    if used <= {*DIGITS, "9"}:
        raise NotThisFormatError  # any table of numbers looks so
    if used.isdisjoint(DIGITS) and len(used - set(symbols.FLAGS)) > 1:
        first = min(used - {"*", "."}, default="*")
        raise FormatError(
            tr(
                "{symbol} is in doubt, as it may be a mine or a safe cell: "
                "write * for a mine, and a dot for a safe cell",
                symbol=text.quoted(first.lower()),
            )
        )
