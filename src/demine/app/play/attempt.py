"""One go at one board: the game, its stopwatch, and the facts that decide how it is ranked."""

from array import array
from dataclasses import replace

from demine.app.play.stopwatch import Stopwatch
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.history import Entry, Result, Snapshot, fresh_id
from demine.core.moves import Action, Record
from demine.core.scores import Clicks, measure_game


class Attempt:
    def __init__(self, game: Game, stopwatch: Stopwatch, start: int = NO_CELL) -> None:
        self.game = game
        self.id = fresh_id()
        self.stopwatch = stopwatch
        self.started_at: float | None = None  # set by the first open
        self.start = start  # the cell to mark as the place to begin
        self.known_board = False
        self.shared = False  # its layout has been copied or exported, which makes it known
        self.assisted = False
        self.demonstration = False  # the solver plays it, so it is never stored
        self.day = ""  # of the daily board that it is a try at
        self.pointer = array("i")

    @property
    def is_live(self) -> bool:
        """Whether the game has started and not ended."""
        return self.started_at is not None and not self.game.board.is_over()

    @property
    def is_stored(self) -> bool:
        """The history holds only whole games of the player's own."""
        return not (self.demonstration or self.game.given)

    @property
    def can_be_resumed(self) -> bool:
        """Whether the history keeps it as a game in progress if it is left now."""
        return self.is_live and self.is_stored

    @property
    def had_help(self) -> bool:
        """Whether hints, or knowing the board, have cost it the chance of a record."""
        return self.assisted or self.known_board

    @property
    def first_cell(self) -> int:
        opened = self.game.first_open
        return self.start if opened == NO_CELL else opened

    def record(self) -> Record:
        return replace(self.game.record(), pointer=self.pointer[:])

    def snapshot(self, *, abandoned: bool = False) -> Snapshot:
        """Describe the game for the history. It copies nothing, and measures only at the end."""
        game = self.game
        entry = Entry(
            game.rules,
            self.id,
            self.started_at or 0.0,
            result=Result.of(game),
            in_progress=not (game.board.is_over() or abandoned),
            time_ms=self.stopwatch.elapsed_ms,
            assisted=self.assisted,
            known_board=self.known_board,
            start=self.first_cell,
            day=self.day,
        )
        record = replace(game.record(live=True), pointer=self.pointer)
        if not entry.in_progress:
            entry = with_scores(entry, game)
        return Snapshot(entry, record, len(game.moves), len(self.pointer), game.grid)


def with_scores(entry: Entry, game: Game) -> Entry:
    """Fill in what is measured once a game has ended."""
    clicks = Clicks.among(game.moves).total
    if game.grid is None:
        return replace(entry, clicks=clicks)
    metrics = measure_game(game, game.grid)
    last = game.last_move
    by_first = last is not None and last.action is Action.OPEN and last.cell == game.first_open
    return replace(
        entry,
        clicks=clicks,
        bbbv=metrics.bbbv,
        solved_bbbv=metrics.solved_bbbv,
        one_click=game.status == "won" and by_first,
    )
