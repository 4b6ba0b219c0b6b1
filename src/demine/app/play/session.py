"""The game on the board: it takes moves, keeps the time, and updates the scene."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.app.board import symbols
from demine.app.board.scene import Scene
from demine.app.play.attempt import Attempt
from demine.app.play.move_queue import MoveQueue
from demine.app.play.sources import ChosenKind, Source
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.history import Entry, Snapshot
from demine.core.moves import Action, Move
from demine.core.rules import Rules

TICK_MS = 500  # twice a second, so that a kill loses less than one


class Played(NamedTuple):
    """A move, and what it did."""

    move: Move
    changed: Sequence[int]
    rescued: bool = False  # the fair dealer moved a mine away from under it


class Seat(NamedTuple):
    """A game as the player left it, to come back to."""

    source: Source
    attempt: Attempt
    cursor: int = NO_CELL
    paused: bool = False


class Session:
    """It saves before it signals, so that a fault in the drawing can never cost a move."""

    def __init__(self, services: Services, scene: Scene) -> None:
        self.changed: Signal[[]] = Signal()  # the counters, the time or the pause
        self.began: Signal[[]] = Signal()
        self.moved: Signal[[Played]] = Signal()
        self.settled: Signal[[Played]] = Signal()  # after all have heard of the move
        self.pause_changed: Signal[[]] = Signal()
        self.ended: Signal[[Entry]] = Signal()
        self.strayed: Signal[[]] = Signal()  # from a start that the source insists on
        self.scene = scene
        self.moves = MoveQueue(services, lambda: self.game, self._apply)
        self.source: Source = ChosenKind(Rules(1, 1, 0))  # until the launch
        self.attempt = self.source.attempt(services.clock)
        self.paused = False
        self._set_aside: Seat | None = None  # the player's game, while the solver has the board
        self._services = services
        self._ticker = services.timer(self._tick)
        services.closing.connect(self._close)

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def players_seat(self) -> Seat:
        """The player's own game, which is off the board during a demonstration."""
        return self._set_aside or Seat(self.source, self.attempt, self.scene.cursor, self.paused)

    def begin(self, source: Source, *, keep_current: bool = False, paused: bool = False) -> None:
        """Switch to this game. One left in the middle counts as not won, unless it is kept."""
        self._step_away(abandoned=not keep_current)
        self._sit(Seat(source, source.attempt(self._services.clock), paused=paused))

    def go_back(self, seat: Seat) -> None:
        """Switch to a game that was left. The one that the player has now is not saved again."""
        self.moves.cancel()
        self._set_aside = None
        self._sit(seat)

    def demonstrate(self, source: Source) -> None:
        """Put a game for the solver on the board, while the player's own waits."""
        seat, attempt = self.players_seat, source.attempt(self._services.clock)
        attempt.demonstration = attempt.assisted = True
        self._step_away(abandoned=False)
        self._set_aside = seat._replace(paused=True)
        self._sit(Seat(source, attempt))

    def play(self, action: Action, cell: int = NO_CELL, *, by_solver: bool = False) -> None:
        is_astray = action is Action.OPEN and cell != self.attempt.start
        if is_astray and self.source.insists_on_the_start and self.game.status == "ready":
            self.strayed.emit()
        elif not self.paused and by_solver == self.attempt.demonstration:
            self.moves.add(Move(action, cell))

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused and (self.attempt.is_live or not paused):
            self.moves.cancel()
            self.paused = paused
            self._keep_time_and_save()
            self.scene.mask(paused)
            self.scene.mark()
            self.changed.emit()
            self.pause_changed.emit()

    def mark_assisted(self) -> None:
        if not self.attempt.assisted and not self.game.board.is_over():
            self.attempt.assisted = True
            self._keep_time_and_save()

    def mark_shared(self) -> None:
        self.attempt.known_board = self.attempt.shared = True
        self._keep_time_and_save()

    def mark_fresh(self) -> None:
        """The history has said, late, that this board was never played before."""
        if not self.game.board.is_over():
            self.attempt.known_board = self.attempt.shared
            self._keep_time_and_save()

    def _close(self) -> None:
        """Stop and save. It signals nothing, as the front end may be gone already."""
        self.attempt.stopwatch.stop()
        if self.attempt.is_live:
            self._save(self.attempt.snapshot())

    def _step_away(self, *, abandoned: bool) -> None:
        self.moves.cancel()
        attempt, self._set_aside = self.players_seat.attempt, None
        attempt.stopwatch.stop()
        if attempt.can_be_resumed:
            self._services.saver.save_game(attempt.snapshot(abandoned=abandoned))

    def _sit(self, seat: Seat) -> None:
        self.source, self.attempt = seat.source, seat.attempt
        self.paused = seat.paused and self.attempt.is_live
        self._ticker.stop()
        self._keep_time_and_save()
        rules = self.game.rules
        self.scene.replace(
            rules.rows,
            rules.columns,
            symbols.of_game(self.game),
            show_zeros=rules.classroom,
            start=self.attempt.start,
            masked=self.paused,
        )
        if seat.cursor != NO_CELL:
            self.scene.move_cursor(seat.cursor)
        self.began.emit()
        self.changed.emit()

    def _save(self, snapshot: Snapshot) -> None:
        if self.attempt.is_stored:
            self._services.saver.save_game(snapshot)

    def _apply(self, move: Move, grid: Grid | None) -> None:
        attempt, game = self.attempt, self.game
        if move.action is Action.UNDO and game.last_move is None:
            return
        rescued = grid is not None and game.grid is not None
        move = Move(move.action, move.cell, attempt.stopwatch.elapsed_ms)
        changed = game.apply(move, grid)
        opened = bool(changed) and move.action in (Action.OPEN, Action.CHORD)
        if opened and attempt.started_at is None:
            attempt.started_at = self._services.clock.now()
        flagged: Sequence[int] = ()
        if opened and self._services.settings.now.auto_flag and not game.board.is_over():
            flagged = game.apply(Move(Action.AUTO_FLAG, NO_CELL, move.time_ms))
        undid = move.action is Action.UNDO and attempt.started_at is not None
        attempt.assisted |= undid or bool(flagged)
        result = self._finish(move) if game.board.is_over() else None
        self._keep_time_and_save()
        if flagged:
            self.scene.changed.emit(flagged)
        if changed:
            self.scene.show(symbols.of_game(game), changed)
        played = Played(move, changed, rescued)
        self.moved.emit(played)
        self.changed.emit()
        self.settled.emit(played)
        if result:
            self.ended.emit(result)

    def _finish(self, last: Move) -> Entry:
        self.attempt.stopwatch.stop(last.time_ms)
        snapshot = self.attempt.snapshot()
        self._save(snapshot)
        return snapshot.entry

    def _tick(self) -> None:
        self._keep_time_and_save()
        self.changed.emit()

    def _keep_time_and_save(self) -> None:
        attempt, stopwatch = self.attempt, self.attempt.stopwatch
        if attempt.is_live and not self.paused:
            stopwatch.start()
            if not self._ticker.running:
                self._ticker.start(TICK_MS - stopwatch.elapsed_ms % TICK_MS)
        else:
            stopwatch.stop()
            self._ticker.stop()
        if attempt.is_live:
            self._save(attempt.snapshot())
