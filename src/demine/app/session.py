"""The game being played. Front ends send it moves and draw its scene."""

import time
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from demine.app import looks, speech
from demine.app.adviser import Adviser
from demine.app.attempt import Attempt
from demine.app.library import Library
from demine.app.manual import MODE_DESCRIPTIONS
from demine.app.scene import Scene
from demine.app.signals import Post, Signal
from demine.app.tasks import Task
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Move
from demine.core.position import Position
from demine.core.rules import Rules
from demine.core.words import place, tr
from demine.dealer.starting import start_game
from demine.store import games
from demine.store.entries import Entry

TICK_MS = 500  # twice a second, so that a kill loses less than one


class Launch(NamedTuple):
    """What the command line asked for. Whatever is None is left to the saved game or settings."""

    rules: Rules | None = None
    first_click_given: bool = False
    seed: int | None = None
    board: tuple[Grid, int] | None = None
    resume: bool = True


class Session:
    def __init__(self, post: Post) -> None:
        self.changed: Signal[[]] = Signal()  # the counters, the clock or a switch
        self.began: Signal[[]] = Signal()
        self.moved: Signal[[Move, Sequence[int]]] = Signal()
        self.ended: Signal[[Entry]] = Signal()
        self.refused: Signal[[ValueError]] = Signal()  # no board could be dealt
        self.noticed: Signal[[str]] = Signal()  # to be shown and spoken
        self.spoken: Signal[[str]] = Signal()  # only of use to those who cannot see the board
        self.post = post
        self.library = Library(post)
        self.scene = Scene()
        self.adviser = Adviser(self.scene, post, self._position_to_advise_on)
        self.adviser.used.connect(self.mark_assisted)
        self.dealing = Task(post)
        self.rules = self.library.settings.rules  # of the next new game
        self.attempt = Attempt(Game(Rules(1, 1, 0)))
        self.paused = False
        self.flag_mode = False
        self._waiting: deque[Move] = deque()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def is_live(self) -> bool:
        """Whether the game has started and not ended."""
        return self.attempt.started_at is not None and not self.game.board.is_over()

    def launch(self, launch: Launch) -> None:
        """Begin as the command line asks, or else with the saved game, or else a new one."""
        settings = self.library.settings
        self.rules = launch.rules or self.rules
        if not launch.first_click_given:
            self.rules = settings.with_first_click(self.rules)
        if launch.board:
            self.begin(Attempt.on_board(*launch.board, classroom=self.rules.classroom))
        elif launch.seed is not None:
            seen = partial(games.has_seed, rules=self.rules, seed=launch.seed)
            game = start_game(self.rules, launch.seed)
            self.begin(Attempt(game, known_board=self.library.read(seen, False)))
        elif not (launch.resume and self._resume(self.rules if launch.rules else None)):
            self.new_game()

    def new_game(self) -> None:
        self.begin(Attempt(start_game(self.rules)))

    def choose(self, rules: Rules, *, start: bool = True) -> None:
        """Change the kind of game, and remember it for the next start."""
        self.rules = self.library.settings.with_first_click(rules)
        self.library.change_settings(rules=self.rules, chosen_during=self.attempt.id)
        if start:
            self.new_game()

    def choose_mode(self, mode: str, logic: str = "any") -> None:
        """Change the mode: at once, unless that would throw away a game in progress."""
        rules = replace(self.rules, mode=mode, logic=logic)
        self.choose(rules, start=not self.is_live)
        text = tr(MODE_DESCRIPTIONS[mode])
        self.noticed.emit(f"{tr('From the next game on.')} {text}" if self.is_live else text)

    def choose_first_click(self, first_click: str) -> None:
        self.library.change_settings(first_click=first_click)
        self.choose(
            self.rules, start=self.attempt.started_at is None and not self.attempt.known_board
        )

    def retry(self) -> None:
        if self.game.grid is None or (self.attempt.started_at is None and self.game.dealer):
            self.noticed.emit(tr("Nothing to play again yet: open a cell first."))
            return
        classroom = self.game.rules.classroom
        self.begin(Attempt.on_board(self.game.grid, self.attempt.first_cell, classroom=classroom))

    def begin(self, attempt: Attempt, *, keep_current: bool = False) -> None:
        """Switch to this game. One left in the middle counts as not won, unless it is kept."""
        self.cancel_dealing()
        if self.is_live:
            self.library.save(self.attempt.snapshot(abandoned=not keep_current))
        self.attempt, self.paused = attempt, False
        game = attempt.game
        if game.rules.spec != self.rules.spec:
            sized = replace(game.rules, mode=self.rules.mode, logic=self.rules.logic)
            self.rules = self.library.settings.with_first_click(sized)
        self.scene.replace(
            game.rules.rows,
            game.rules.columns,
            looks.of_game(game),
            show_zeros=game.rules.classroom,
            start=attempt.start,
        )
        self.adviser.shows_odds = False  # or one look at the odds would assist every later game
        self.adviser.board_changed()
        self.began.emit()
        self._settle()

    def play(self, action: Action, cell: int = NO_CELL) -> None:
        """Make a move. Moves that come while the dealer is busy wait their turn."""
        if not self.paused:
            self._waiting.append(Move(action, cell))
            self._play_waiting()

    def cancel_dealing(self) -> None:
        self._waiting.clear()
        self.dealing.cancel()

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused and (self.is_live or not paused):
            self.cancel_dealing()
            self.paused = paused
            self.scene.mask(paused)
            self.adviser.board_changed()
            self.scene.highlight()
            self._settle()
            self.spoken.emit(tr("paused") if paused else tr("resumed"))

    def set_flag_mode(self, on: bool) -> None:
        self.flag_mode = on
        self.changed.emit()
        self.spoken.emit(tr("flag mode on") if on else tr("flag mode off"))

    def hint(self) -> None:
        game, start = self.game, self.scene.marked_start
        if game.status == "ready" and start != NO_CELL:
            text = tr("This board was started at {cell}, which is marked.")
            self.adviser.say(text.format(cell=place(self.scene.cell(start))))
        elif game.grid is None:
            self.adviser.say(tr("Open any cell: the first click is always safe."))
        else:
            self.adviser.ask(game.last_move.cell if game.last_move else NO_CELL)

    def mark_assisted(self) -> None:
        if not self.attempt.assisted and not self.game.board.is_over():
            self.attempt.assisted = True
            self._settle()

    def disclose_layout(self) -> str:
        """Note that the mines have been handed out. Returns what to tell the player of that."""
        if not self.is_live or self.attempt.known_board:
            return ""
        self.attempt.known_board = True
        self._settle()
        return tr("It shows the mines, so this game will set no record.")

    def tick(self) -> None:
        """Call this each time `until_tick` has passed."""
        if self.attempt.clock.running:
            self._settle()

    def until_tick(self) -> int | None:
        """Return the milliseconds to the clock's next half second, or None if it stands still."""
        clock = self.attempt.clock
        return TICK_MS - clock.elapsed_ms % TICK_MS if clock.running else None

    def close(self) -> None:
        """Save and stop. It signals nothing, as the front end may be gone already."""
        self.attempt.clock.stop()
        if self.is_live:
            self.library.save(self.attempt.snapshot())
        self.library.close()

    def _resume(self, rules: Rules | None) -> bool:
        if not (saved := self.library.claim_saved_game(rules)):
            return False
        try:
            attempt = Attempt.resumed(*saved)
        except (ValueError, IndexError) as error:
            self.library.give_up(saved[0].id, error)
            return False
        if not attempt.known_board and self.library.settings.chosen_during != attempt.id:
            self.rules = attempt.game.rules
        self.begin(attempt)
        self.set_paused(True)
        attempt.clock.stop(saved[0].time_ms)
        return True

    def _position_to_advise_on(self) -> Position | None:
        game = self.game
        return None if self.paused or game.grid is None or game.board.is_over() else game.position()

    def _play_waiting(self) -> None:
        while self._waiting and not self.dealing.busy:
            move, game = self._waiting.popleft(), self.game
            # A win is final: a stray undo must not cost a record.
            if game.status == "won" or (game.status == "lost" and move.action is not Action.UNDO):
                continue
            if game.rules.mode == "classic" or not game.targets(move):
                self._apply(move, game.consult(move))
            else:
                self._deal(move)

    def _deal(self, move: Move) -> None:
        def done(grid: Grid | None) -> None:
            self._apply(move, grid)
            self._play_waiting()

        def failed(error: ValueError) -> None:
            self._waiting.clear()
            self.refused.emit(error)

        game = self.game
        label = tr("Laying the mines…") if game.grid is None else tr("Checking the guess…")
        self.dealing.start(label, lambda job: game.consult(move, job.cancelled), done, failed)

    def _apply(self, move: Move, grid: Grid | None) -> None:
        attempt, game = self.attempt, self.game
        if move.action is Action.UNDO and game.last_move is None:
            self.spoken.emit(tr("nothing to undo"))
            return
        rescued = grid is not None and game.grid is not None
        move = move._replace(time_ms=attempt.clock.elapsed_ms)
        changed = game.apply(move, grid)
        opened = bool(changed) and move.action in (Action.OPEN, Action.CHORD)
        if opened and attempt.started_at is None:
            attempt.started_at = time.time()
        attempt.assisted |= move.action is Action.UNDO and attempt.started_at is not None
        outcome = partial(speech.outcome, self.scene, game, move, changed)
        if opened and self.library.settings.auto_flag and not game.board.is_over():
            flagged = game.apply(Move(Action.AUTO_FLAG, NO_CELL, move.time_ms))
            attempt.assisted |= bool(flagged)
            self.scene.changed.emit(flagged)
        if changed:
            self.scene.show(looks.of_game(game), changed)
            self.adviser.board_changed()
        self.moved.emit(move, changed)
        if rescued:
            self.noticed.emit(
                tr("Rescued: that guess was forced, so the mine under it was moved elsewhere.")
            )
        if game.board.is_over():
            self._end(move)
        else:
            self._settle()
            self.spoken.emit(outcome())

    def _end(self, move: Move) -> None:
        self.attempt.clock.stop(move.time_ms)
        snapshot = self.attempt.snapshot()
        self.library.save(snapshot)
        self.changed.emit()
        self.ended.emit(snapshot.entry)

    def _settle(self) -> None:
        """Run the clock if it should run, save a live game, and tell the front end."""
        if self.is_live and not self.paused:
            self.attempt.clock.start()
        else:
            self.attempt.clock.stop()
        if self.is_live:
            self.library.save(self.attempt.snapshot())
        self.changed.emit()
