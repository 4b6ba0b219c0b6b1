"""What a file can hold: a replay, a board, or a position."""

from dataclasses import dataclass

from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.history import Result
from demine.core.metrics import Metrics, measure
from demine.core.moves import Record
from demine.core.position import Position
from demine.core.rules import Mode
from demine.core.scores import Clicks
from demine.language import tr


@dataclass(frozen=True, slots=True)
class Replay:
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
    mode: Mode = Mode.CLASSIC
    assisted: bool = False  # the player knew the board, or had other help
    program: str = ""  # the one that first recorded the game, if a file names it


@dataclass(frozen=True, slots=True)
class BoardFile:
    """A layout, without a game."""

    format: str
    grid: Grid
    start: int = NO_CELL  # the cell to open first
    position: Position | None = None  # set if the file is a position that marks every mine


Contents = Replay | BoardFile | Position


def replay_of(
    record: Record,
    time_ms: int,
    player: str = "",
    started_at: float | None = None,
    *,
    assisted: bool = False,
) -> Replay:
    """Wrap one of our own games for `write`. Raises FormatError if its mines were never laid."""
    game = Game.from_record(record)
    if game.given:
        raise FormatError(
            tr("the game began in a position, and a replay must begin on a covered board")
        )
    if game.grid is None:
        raise FormatError(tr("the game has not begun, so there is nothing to export"))
    clicks = Clicks.among(record.moves)
    return Replay(
        format="demine",
        record=record,
        grid=game.grid,
        result=Result.of(game),
        time_ms=time_ms,
        left=clicks.left,
        right=clicks.right,
        chord=clicks.chord,
        metrics=measure(game.grid, game.board.cells),
        player=player,
        started_at=started_at,
        mode=game.rules.mode,
        assisted=assisted,
    )


def grid_of(contents: Contents) -> Grid:
    if isinstance(contents, Position):
        raise no_layout()
    return contents.grid


def no_layout() -> FormatError:
    return FormatError(tr("this position does not say where the mines are, so it has no layout"))


def position_in(contents: Contents) -> Position:
    if isinstance(contents, Position):
        return contents
    if isinstance(contents, Replay):
        raise FormatError(tr("this is a replay, not a position: `demine review` judges its moves"))
    if contents.position is None:
        raise FormatError(
            tr("this is a layout, not a position: it shows the mines, and no cell is open")
        )
    return contents.position


def replay_in(contents: Contents, format_name: str) -> Replay:
    """Return the replay to be written in a format that holds nothing else, such as EVF."""
    if isinstance(contents, Position):
        raise FormatError(
            tr("{format} holds replays, and this is a position with no moves", format=format_name)
        )
    if isinstance(contents, BoardFile):
        raise FormatError(
            tr("{format} holds replays, and this is a board with no moves", format=format_name)
        )
    return contents
