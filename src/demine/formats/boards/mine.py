"""`.mine` positions. One that marks all of its mines is a layout as well."""

from demine.core import text
from demine.core.cells import FLAG, HIDDEN
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.position import Position, parse_fields
from demine.formats.checks import blaming_the_file, check_stated_size
from demine.formats.contents import BoardFile, Contents, Replay

_FLAGS_AS_MINES = bytes(value == FLAG for value in range(256))


def read(data: bytes) -> BoardFile | Position:
    with blaming_the_file():
        position = Position(*parse_fields(text.decode(data), strict=False))
    rows, columns, cells = position.rows, position.columns, position.cells
    check_stated_size(rows, columns, position.mines)
    if cells.count(FLAG) != position.mines:
        return position
    grid = Grid.from_layout(rows, columns, cells.translate(_FLAGS_AS_MINES))
    # A player can use up the flags and still have some of them wrong.
    if any(HIDDEN > shown != count for shown, count in zip(cells, grid.counts, strict=True)):
        return position
    return BoardFile("mine", grid, position=position)


def write(contents: Contents) -> bytes:
    """Write a position as it is, and a board or a replay's last position with its mines marked."""
    if isinstance(contents, Position):
        return f"{contents}\n".encode()
    grid = contents.grid
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    if isinstance(contents, Replay):
        cells = Game.from_record(contents.record).position().cells
    else:
        cells = contents.position.cells if contents.position else bytes([HIDDEN]) * (rows * columns)
    # A wrong flag is dropped: it would count as a mine.
    letters = "".join(
        ("F" if shown == FLAG else "M") if mine else "012345678HH"[shown]
        for shown, mine in zip(cells, grid.layout, strict=True)
    )
    lines = [letters[at : at + columns] for at in range(0, len(letters), columns)]
    return "\n".join([f"{columns}x{rows}x{grid.get_num_bombs()}", *lines, ""]).encode()
