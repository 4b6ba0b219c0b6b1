"""Metasweeper's `.board`, which is what it copies: a layout, a position, or both."""

import re

from demine.core import text
from demine.core.cells import EXPLODED, FLAG, HIDDEN
from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.position import Header, Position
from demine.formats.boards.mine import check_agree, with_its_layout
from demine.formats.checks import (
    check_stated_mines,
    check_stated_size,
    several_boards,
    stated_number,
)
from demine.formats.contents import BoardFile, Contents, Replay
from demine.language import tr

_SIGNATURE = "# MINESWEEPER-BOARD v0.1"
_DIGITS = "012345678"
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#", "\ufe0f\u20e3`")
# After a loss, X is the mine that was hit, @ another, and # a wrong flag.
_VIEW = dict(zip(_DIGITS + "U?X@F#", [*range(9), *[HIDDEN] * 4, FLAG, FLAG], strict=True))
_REAL = dict.fromkeys(_DIGITS + "U", 0) | dict.fromkeys("*@", 1)
_MINES_AFTER_A_LOSS = {symbol: int(symbol in "X@F") for symbol in _VIEW}
_MOST_LINES = 10_000


def read(data: bytes) -> BoardFile | Position:
    keys, sections = _split(text.decode(data))
    header = Header(*(stated_number(key, keys.get(key)) for key in ("columns", "rows", "mines")))
    rows, columns = header.rows, header.columns
    check_stated_size(rows, columns, header.mines)
    real = _section(sections, "real", header, _REAL)
    view = _section(sections, "view", header, _VIEW)
    grid = None
    if real:
        grid = Grid.from_layout(rows, columns, _values(real, _REAL))
        check_stated_mines(header.mines, grid)
        numbers = {symbol: _VIEW[symbol] if symbol in _DIGITS else HIDDEN for symbol in _REAL}
        check_agree(Position(rows, columns, header.mines, _values(real, numbers)), grid)
    if not view:
        if grid is None:
            raise FormatError(tr("it has neither a [real] nor a [view] section"))
        return BoardFile("board", grid)
    position = Position(rows, columns, header.mines, _values(view, _VIEW))
    if grid is None and "X" in view and sum(map(view.count, "X@F")) == header.mines:
        grid = Grid.from_layout(rows, columns, _values(view, _MINES_AFTER_A_LOSS))
    if grid is None:
        return with_its_layout(position, "board")
    check_agree(position, grid)
    return BoardFile("board", grid, position=position)


def _split(source: str) -> tuple[dict[str, str], dict[str, list[tuple[int, str]]]]:
    """Return the values by their keys, and the numbered lines of each section."""
    keys: dict[str, str] = {}
    sections: dict[str, list[tuple[int, str]]] = {}
    section = None
    for (number, line), _ in zip(text.lines(source), range(_MOST_LINES), strict=False):
        if heading := re.fullmatch(r'\[(\w+)\][,;"]*', line):
            if heading[1].lower() in sections:
                raise several_boards()
            section = sections[heading[1].lower()] = []
        elif section is not None:
            section.append((number, text.cells_of(line).translate(_FROM_EMOJI).upper()))
        elif not line.startswith("#"):
            key, _, value = line.partition(":")
            keys[key.strip().lower()] = value.strip(' \t,;"')
    return keys, sections


def _section(
    sections: dict[str, list[tuple[int, str]]], name: str, header: Header, known: dict[str, int]
) -> str:
    """Return a section's cells, or nothing if the file has no such section."""
    if name not in sections:
        return ""
    lines = sections[name]
    # A remark may follow the rows.
    extra = [line for line in lines[header.rows :] if line[1] and known.keys() >= set(line[1])]
    rows = header.rows_of(lines[: header.rows] + extra)
    for (number, _), row in zip(lines, rows, strict=False):
        if stray := row.strip("".join(known)):
            raise FormatError(
                tr("line {line}: {letter} is no cell", line=number, letter=text.quoted(stray[0]))
            )
    return "".join(rows)


def _values(cells: str, meanings: dict[str, int]) -> bytes:
    return cells.translate(str.maketrans(meanings)).encode()


def write(contents: Contents) -> bytes:
    """Write a layout as `[real]`, and a position or a replay's last one as `[view]`."""
    sections = {}
    if isinstance(contents, Position):
        rows, columns, mines = contents.rows, contents.columns, contents.mines
        sections["view"] = _shown(contents.cells)
    else:
        grid = contents.grid
        rows, columns, mines = grid.get_num_rows(), grid.get_num_columns(), grid.get_num_bombs()
        pairs = zip(grid.layout, grid.counts, strict=True)
        sections["real"] = "".join("*" if mine else _DIGITS[count] for mine, count in pairs)
        if isinstance(contents, Replay):
            sections["view"] = _last_view(Game.from_record(contents.record), grid)
        elif contents.position:
            sections["view"] = _shown(contents.position.cells)
    lines = [_SIGNATURE, "# Render: ascii", ""]
    lines += [f"rows: {rows}", f"columns: {columns}", f"mines: {mines}", "game_mode: classic"]
    for name, cells in sections.items():
        lines += [
            "",
            f"[{name}]",
            *(cells[at : at + columns] for at in range(0, len(cells), columns)),
        ]
    return "\n".join([*lines, ""]).encode()


def _shown(cells: bytes) -> str:
    return "".join(f"{_DIGITS}UF"[value] for value in cells)


def _last_view(game: Game, grid: Grid) -> str:
    view = _shown(game.position().cells)
    if game.status != "lost":
        return view
    after_a_loss = {("U", 1): "@", ("F", 0): "#"}
    return "".join(
        "X" if value == EXPLODED else after_a_loss.get((symbol, mine), symbol)
        for symbol, value, mine in zip(view, game.board.cells, grid.layout, strict=True)
    )
