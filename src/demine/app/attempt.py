"""One go at one board: the game, its clock, and the facts that decide how it is ranked."""

import os
import time
from array import array
from collections import Counter
from dataclasses import replace
from typing import Self

from demine.app.clock import Clock
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Record
from demine.core.rules import Rules
from demine.dealer.starting import dealer_for
from demine.store.entries import Entry
from demine.store.games import Snapshot


class Attempt:
    def __init__(self, game: Game, *, start: int = NO_CELL, known_board: bool = False) -> None:
        self.game = game
        self.id = os.urandom(16).hex()
        self.clock = Clock()
        self.started_at: float | None = None  # set by the first open
        self.start = start  # the cell to mark as the place to begin
        self.known_board = known_board
        self.assisted = False
        self.pointer = array("i")

    @classmethod
    def on_board(cls, grid: Grid, start: int = NO_CELL, *, classroom: bool = False) -> Self:
        """Begin on a given layout, which plays as it lies and sets no record."""
        game = Game(Rules.of_grid(grid, classroom=classroom), grid=grid)
        return cls(game, start=start, known_board=True)

    @classmethod
    def resumed(cls, entry: Entry, record: Record) -> Self:
        game = Game.from_record(record, dealer_for(record.rules))
        attempt = cls(game, start=entry.start, known_board=entry.known_board)
        attempt.id, attempt.started_at, attempt.assisted = (
            entry.id,
            entry.started_at,
            entry.assisted,
        )
        attempt.clock = Clock(entry.time_ms)
        attempt.pointer.extend(record.pointer)
        return attempt

    @classmethod
    def continued(cls, record: Record, moves: int) -> Self:
        """Play on from the middle of a recorded game, as a new game that sets no record."""
        game = Game.from_record(record, dealer_for(record.rules), moves=moves)
        if game.status == "ready":
            whole = Game.from_record(record)
            grid = whole.grid or record.laid[max(record.laid)]  # its first click may be undone
            return cls.on_board(grid, whole.first_open, classroom=game.rules.classroom)
        attempt = cls(game, known_board=True)
        attempt.assisted, attempt.started_at = True, time.time()
        attempt.clock = Clock(game.moves[-1].time_ms)
        return attempt

    @property
    def first_cell(self) -> int:
        opened = self.game.first_open
        return self.start if opened == NO_CELL else opened

    def record(self) -> Record:
        return replace(self.game.record(), pointer=self.pointer[:])

    def snapshot(self, *, abandoned: bool = False) -> Snapshot:
        """Describe the game for the history. It copies nothing, and measures only at the end."""
        game = self.game
        over = game.board.is_over()
        entry = Entry(
            game.rules,
            self.id,
            self.started_at or 0.0,
            result=game.status if over else "unfinished",
            in_progress=not (over or abandoned),
            time_ms=self.clock.elapsed_ms,
            assisted=self.assisted,
            known_board=self.known_board,
            start=self.first_cell,
        )
        record = replace(game.record(live=True), pointer=self.pointer)
        if not entry.in_progress:
            entry = with_scores(entry, game)
        return Snapshot(entry, record, len(game.moves), len(self.pointer), game.grid)


def with_scores(entry: Entry, game: Game) -> Entry:
    """Fill in what is measured once a game has ended."""
    from demine.core.metrics import measure  # not needed for the first paint

    actions = Counter(move.action for move in game.moves)
    clicks = len(game.moves) - actions[Action.UNDO] - actions[Action.AUTO_FLAG]
    if game.grid is None:
        return entry._replace(clicks=clicks)
    metrics = measure(game.grid, game.board.cells)
    last = game.last_move
    by_first = last is not None and last.action is Action.OPEN and last.cell == game.first_open
    return entry._replace(
        clicks=clicks,
        bbbv=metrics.bbbv,
        solved_bbbv=metrics.solved_bbbv,
        one_click=game.status == "won" and by_first,
    )
