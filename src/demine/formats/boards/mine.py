"""`.mine` positions, which `grids` reads. One that marks all its mines is a layout as well."""

from demine.core.cells import FLAG, HIDDEN, IS_FLAG
from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.position import Position
from demine.formats.contents import BoardFile, Contents, Replay
from demine.language import tr


def with_its_layout(position: Position, name: str) -> BoardFile | Position:
    """Return a position as it is, or as a board of this format if it marks every mine."""
    if position.cells.count(FLAG) != position.mines:
        return position
    layout = position.cells.translate(IS_FLAG)
    grid = Grid.from_layout(position.rows, position.columns, layout)
    # A player can use up the flags and still have some of them wrong.
    return BoardFile(name, grid, position=position) if _agree(position, grid) else position


def check_agree(position: Position, grid: Grid) -> None:
    size = grid.get_num_rows(), grid.get_num_columns()
    if (position.rows, position.columns) != size or not _agree(position, grid):
        raise FormatError(tr("its numbers do not agree with its mines"))


def _agree(position: Position, grid: Grid) -> bool:
    """Say whether every open cell shows what this layout would have it show."""
    cells = zip(position.cells, grid.counts, grid.layout, strict=True)
    return not any(shown < HIDDEN and (mine or shown != count) for shown, count, mine in cells)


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
