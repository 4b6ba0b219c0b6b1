"""What a file can hold: a replay, a board, or a position."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from demine.core.cells import NO_CELL
from demine.core.grid import Grid
from demine.core.metrics import Metrics
from demine.core.moves import Action, Record
from demine.core.position import Position

Result = Literal["won", "lost", "unfinished"]


class Replay(NamedTuple):
    """A game that was played, here or in another program."""

    format: str
    record: Record  # with the pointer's path; times are on the game's clock
    grid: Grid  # the final layout
    result: Result
    time_ms: int
    left: int
    right: int
    chord: int
    metrics: Metrics
    player: str = ""
    started_at: float | None = None  # Unix seconds
    mode: str = "classic"
    assisted: bool = False  # the file says that the board was known, or the like
    misses: Sequence[Action] = ()  # the kind of click behind each MISS, where that is known


class BoardFile(NamedTuple):
    """A layout, without a game."""

    format: str
    grid: Grid
    start: int = NO_CELL  # the cell to open first
    position: Position | None = None  # set if the file is a position that marks every mine


Contents = Replay | BoardFile | Position


def grid_of(contents: Contents) -> Grid:
    if isinstance(contents, Position):
        raise ValueError("this position does not say where the mines are, so it has no layout")
    return contents.grid
