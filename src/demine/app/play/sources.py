"""Where a game comes from. Making a source checks its input, so beginning on one cannot fail."""

from dataclasses import replace

from demine.app.play.attempt import Attempt
from demine.app.play.result.comparison import Comparison, unranked
from demine.app.play.result.prompt import BACK_TO_STUDY, PLAY_AGAIN, Prompt
from demine.app.play.stopwatch import Stopwatch
from demine.app.ports import Clock
from demine.app.settings import Settings
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.history import Entry, StoredGame
from demine.core.moves import Record
from demine.core.rules import Rules
from demine.dealer.starting import dealer_for, start_game
from demine.language import tr


class Source:
    """Says what its game is called, whether it can set a record, and what comes after it."""

    sets_records = False
    insists_on_the_start = False  # no other cell can be opened first

    def __init__(self, game: Game, start: int = NO_CELL) -> None:
        self.game = game
        self._start = start

    @property
    def title(self) -> str:
        return self.game.rules.title

    def attempt(self, clock: Clock) -> Attempt:
        attempt = Attempt(self.game, Stopwatch(clock), self._start)
        attempt.known_board = not self.sets_records
        return attempt

    def prompt(self) -> Prompt:
        """Return what to ask, now that the game has ended."""
        return PLAY_AGAIN

    def remark(self, entry: Entry) -> Comparison:
        """Return what to say of a win that cannot be compared with others."""
        return unranked(entry)

    def next_kind(self, chosen: Rules, settings: Settings) -> Rules:
        """Return the rules of the next new game: this one's size, in the chosen mode."""
        rules = self.game.rules
        if rules.spec == chosen.spec:
            return chosen
        return settings.with_first_click(replace(rules, mode=chosen.mode, logic=chosen.logic))


class ChosenKind(Source):
    """A fresh board. With a seed that was played before, it is a known one."""

    def __init__(self, rules: Rules, seed: int | None = None, *, seen: bool = False) -> None:
        super().__init__(start_game(rules, seed))
        self.sets_records = not seen


class GivenBoard(Source):
    """A layout from a file, a code or an earlier game. It plays as it lies."""

    def __init__(self, grid: Grid, start: int = NO_CELL, *, classroom: bool = False) -> None:
        super().__init__(Game(Rules.of_grid(grid, classroom=classroom), grid=grid), start)


class SavedGame(Source):
    """The game that was on when demine last closed."""

    def __init__(self, stored: StoredGame) -> None:
        record, self._entry = stored.record, stored.entry
        super().__init__(Game.from_record(record, dealer_for(record.rules)), self._entry.start)
        self.sets_records = not self._entry.known_board
        self._pointer = record.pointer

    def attempt(self, clock: Clock) -> Attempt:
        attempt, entry = super().attempt(clock), self._entry
        attempt.id = entry.id
        attempt.started_at = entry.started_at
        attempt.assisted = entry.assisted
        attempt.stopwatch = Stopwatch(clock, entry.time_ms)
        attempt.pointer.extend(self._pointer)
        return attempt

    def next_kind(self, chosen: Rules, settings: Settings) -> Rules:
        """More of the same, unless the player chose something else during this very game."""
        if self.sets_records and settings.chosen_during != self._entry.id:
            return self.game.rules
        return super().next_kind(chosen, settings)


class PlayedOn(Source):
    """A recorded game, taken up in its middle as a new one."""

    def attempt(self, clock: Clock) -> Attempt:
        attempt = super().attempt(clock)
        attempt.assisted, attempt.started_at = True, clock.now()
        attempt.stopwatch = Stopwatch(clock, self.game.moves[-1].time_ms)
        return attempt


class PlayedOut(Source):
    """A game that begins in a position, on a layout that fits it. It is never stored."""

    @property
    def title(self) -> str:
        return tr("Playing out a position")

    def prompt(self) -> Prompt:
        return BACK_TO_STUDY

    def remark(self, entry: Entry) -> Comparison:
        return Comparison(tr("A position that is played out does not go into your history."))

    def next_kind(self, chosen: Rules, settings: Settings) -> Rules:
        return chosen


class Copy(Source):
    """A game as it stands, for the solver to play on."""

    def __init__(self, original: Attempt) -> None:
        game = original.game
        super().__init__(Game.from_record(game.record(), game.dealer), original.start)
        self._started_at = original.started_at

    def attempt(self, clock: Clock) -> Attempt:
        attempt = super().attempt(clock)
        attempt.started_at = self._started_at
        return attempt


def from_a_record(record: Record, moves: int = 0) -> Source:
    """Play on after so many of a record's moves. Before any cell is open, that is its board."""
    game = Game.from_record(record, dealer_for(record.rules), moves=moves)
    if game.given:
        return PlayedOut(game)
    if game.status != "ready":
        return PlayedOn(game)
    whole = Game.from_record(record)
    # If its first click was undone, the whole game has no layout: take the last one that it had.
    grid = whole.grid or Game.from_record(record, moves=max(record.laid) + 1).grid
    assert grid is not None
    return GivenBoard(grid, whole.first_open, classroom=game.rules.classroom)
