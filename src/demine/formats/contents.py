"""What a file can hold: a replay, a board, or a position."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.metrics import Metrics, measure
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


def replay_of(
    record: Record, time_ms: int, player: str = "", started_at: float | None = None
) -> Replay:
    """Wrap one of our own games for `write`. Raises ValueError if its mines were never laid."""
    game = Game.from_record(record)
    if game.grid is None:
        raise ValueError("the game has not begun, so there is nothing to export")
    actions = [move.action for move in record.moves]
    return Replay(
        "demine",
        record,
        game.grid,
        result_of(game),
        time_ms,
        left=actions.count(Action.OPEN) + actions.count(Action.MISS),
        right=actions.count(Action.FLAG) + actions.count(Action.MARK),
        chord=actions.count(Action.CHORD),
        metrics=measure(game.grid, game.board.cells),
        player=player,
        started_at=started_at,
        mode=record.rules.mode,
    )


def with_its_mode(replay: Replay) -> Replay:
    """Put the mode that a file states into its record, which is all that a review sees."""
    rules = replace(replay.record.rules, mode=replay.mode).checked()
    return replay._replace(record=replace(replay.record, rules=rules))


def grid_of(contents: Contents) -> Grid:
    if isinstance(contents, Position):
        raise ValueError("this position does not say where the mines are, so it has no layout")
    return contents.grid


def replay_in(contents: Contents, format_title: str) -> Replay:
    if not isinstance(contents, Replay):
        kind = "position" if isinstance(contents, Position) else "board"
        raise ValueError(f"{format_title} holds replays, and this is a {kind} with no moves")
    return contents


def check_sides(grid: Grid, format_title: str, instead: str) -> None:
    """Refuse a board for a format that stores each side in one byte."""
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    if max(rows, columns) > 255:
        raise ValueError(
            f"a board of {rows} × {columns} is too large for {format_title}, which holds "
            f"at most 255 rows and columns: write {instead} instead"
        )


def result_of(game: Game) -> Result:
    status = game.status
    return "won" if status == "won" else "lost" if status == "lost" else "unfinished"
