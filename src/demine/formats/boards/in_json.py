"""Boards in JSON: Minegauler's `.mgb`, and what demine's own commands print."""

import json
import re
from typing import Any

from demine.core import text
from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.layouts import parse_layout
from demine.core.position import Position
from demine.formats.boards.mine import check_agree, with_its_layout
from demine.formats.checks import (
    NotThisFormatError,
    blaming_the_file,
    check_stated_size,
    off_the_board,
    several_boards,
)
from demine.formats.contents import BoardFile
from demine.language import place, tr

# Each becomes an object, so 16 MB of them would take a gigabyte. A million mines take 3 million.
_MOST_VALUES = 3_100_000


def read(data: bytes) -> BoardFile | Position:
    fields = _one_object(text.tidy(text.decode(data)))
    with blaming_the_file():
        return _minegauler(fields) if "x_size" in fields else _printed(fields)


def _one_object(source: str) -> dict[str, Any]:
    if sum(map(source.count, "[{,")) > _MOST_VALUES:
        raise FormatError(tr("it holds more than any board needs"))
    try:
        fields, end = json.JSONDecoder().raw_decode(source, source.index("{"))
    except (ValueError, RecursionError) as error:
        raise FormatError(tr("it is cut short, or not valid JSON")) from error
    if re.search(r'\{\s*"', source[end:]):
        raise several_boards()
    return dict(fields)


def _minegauler(fields: dict[str, Any]) -> BoardFile:
    rows, columns = _whole(fields, "y_size"), _whole(fields, "x_size")
    check_stated_size(rows, columns)
    if not isinstance(mines := fields.get("mine_coords"), list):
        raise _senseless("mine_coords")
    layout = bytearray(rows * columns)
    for mine in mines:
        column, row = _pair(mine, "mine_coords")
        if not (0 <= row < rows and 0 <= column < columns):
            raise off_the_board((row, column), rows, columns)
        if layout[row * columns + column]:
            raise FormatError(
                tr(
                    "several mines lie at {place}: that is another game, which demine cannot play",
                    place=place((row, column)),
                )
            )
        layout[row * columns + column] = 1
    return BoardFile("mgb", Grid.from_layout(rows, columns, layout))


def _printed(fields: dict[str, Any]) -> BoardFile | Position:
    """Read the keys of `generate`, `inspect` and `play`."""
    layout, shown = _rows(fields, "layout"), _rows(fields, "position")
    grid = parse_layout("\n".join(layout)) if layout else None
    position = None
    if shown:
        if grid:
            mines = grid.get_num_bombs()
        elif "mines_left" in fields:
            mines = _whole(fields, "mines_left") + "".join(shown).count("F")
        else:
            mines = _whole(fields, "mines")
        position = Position.parse("\n".join([f"{len(shown[0])}x{len(shown)}x{mines}", *shown]))
        check_stated_size(position.rows, position.columns, mines)
    if grid is None:
        if position is None:
            raise NotThisFormatError
        return with_its_layout(position, "json")
    if position:
        check_agree(position, grid)
    key = "first" if "first" in fields else "start"
    if fields.get(key) is None:
        return BoardFile("json", grid, NO_CELL, position)
    row, column = _pair(fields[key], key)
    if not (0 <= row < grid.get_num_rows() and 0 <= column < grid.get_num_columns()):
        raise _senseless(key)
    return BoardFile("json", grid, row * grid.get_num_columns() + column, position)


def _rows(fields: dict[str, Any], key: str) -> list[str]:
    rows = fields.get(key) or []
    if not (isinstance(rows, list) and all(isinstance(row, str) for row in rows)):
        raise _senseless(key)
    return rows


def _whole(fields: dict[str, Any], key: str) -> int:
    if type(value := fields.get(key)) is not int or abs(value) > 10**9:
        raise _senseless(key)
    return value


def _pair(value: Any, key: str) -> tuple[int, int]:
    if not isinstance(value, list) or list(map(type, value)) != [int, int]:
        raise _senseless(key)
    if max(map(abs, value)) > 10**9:
        raise _senseless(key)
    return value[0], value[1]


def _senseless(key: str) -> FormatError:
    return FormatError(tr("the value of {key} is missing, or makes no sense", key=repr(key)))
