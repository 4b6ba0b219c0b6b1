"""The checks that several formats make, so that each has one wording."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from demine.core.cells import Cell, check_size
from demine.core.errors import FormatError, RulesError
from demine.core.grid import Grid
from demine.core.text import quoted
from demine.language import Text, number, place, tr, tr_count


class NotThisFormatError(FormatError):
    """A reader found nothing of its format, so it has no complaint that would help."""


class MinesNeededError(FormatError):
    """A position does not state its mine total, which the player may know."""

    def __init__(self, most: int) -> None:
        super().__init__(tr("the position does not say how many mines there are"))
        self.most = most  # its cells that are not numbers


def several_boards() -> FormatError:
    return FormatError(tr("the text holds more than one board: give one at a time"))


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """A board that the rules refuse is a fault in the file that states it."""
    try:
        yield
    except RulesError as error:
        raise FormatError(str(error)) from error


def check_stated_size(rows: int, columns: int, mines: int = 0) -> None:
    """Refuse a file that states a board which cannot exist."""
    with blaming_the_file():
        check_size(rows, columns)
    if mines > rows * columns:
        raise FormatError(
            tr_count(
                "{count} mine does not fit on a board of {rows} × {columns}",
                "{count} mines do not fit on a board of {rows} × {columns}",
                mines,
                rows=rows,
                columns=columns,
            )
        )


def check_stated_mines(stated: int, grid: Grid) -> None:
    if grid.get_num_bombs() != stated:
        raise FormatError(
            tr_count(
                "the header states {count} mine, but the board has {found}",
                "the header states {count} mines, but the board has {found}",
                stated,
                found=number(grid.get_num_bombs()),
            )
        )


def off_the_board(mine: Cell, rows: int, columns: int) -> FormatError:
    return FormatError(
        tr(
            "a mine at {place} is off the board of {rows} × {columns}",
            place=place(mine),
            rows=rows,
            columns=columns,
        )
    )


def stated_number(key: str, value: str | None) -> int:
    """Return the number on the line `key: value` of a header, which may be missing."""
    if value is None:
        raise FormatError(tr("the header has no line '{key}:'", key=key))
    if not re.fullmatch("[0-9]{1,9}", value):
        raise FormatError(
            # Translators: {key} is a word of the file, such as Height.
            tr("{key} must be a whole number, not {text}", key=key, text=quoted(value))
        )
    return int(value)


def check_hex(digits: str) -> None:
    if stray := re.search("[^0-9a-fA-F]", digits):
        raise FormatError(tr("{letter} is not a hex digit", letter=quoted(stray[0])))


def check_sides_fit_a_byte(grid: Grid, refusal: Text) -> None:
    """Refuse to write a board in a format that stores each side in one byte."""
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    if max(rows, columns) > 255:
        raise FormatError(refusal.format(rows=rows, columns=columns))
