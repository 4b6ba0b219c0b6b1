"""The figures that competitive players go by, as openms.top and ms_toollib define them."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import dist, sqrt
from typing import NamedTuple

from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.metrics import Metrics, measure
from demine.core.moves import MISSES, POINTER_SCALE, Action, Move, Record
from demine.core.rules import BoardSpec

_FLAGGING = (Action.FLAG, Action.MARK)
_CLICKS = {Action.OPEN: "left", Action.FLAG: "right", Action.MARK: "right", Action.CHORD: "chord"}
_CLICKS |= {miss: _CLICKS[click] for miss, click in MISSES.items()}
_TIME_POWER = 1.7
# They make the STNB of equally good games about the same on each of the three levels.
_STNB_FACTORS = {BoardSpec(8, 8, 10): 36, BoardSpec(16, 16, 40): 162, BoardSpec(16, 30, 99): 435}


class Clicks(NamedTuple):
    """Those that changed nothing count too."""

    left: int = 0
    right: int = 0
    chord: int = 0

    @classmethod
    def among(cls, moves: Iterable[Move]) -> "Clicks":
        made = Counter(_CLICKS.get(move.action) for move in moves)
        return cls(*(made[kind] for kind in cls._fields))

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord


class Scores(NamedTuple):
    """A game's figures at some moment. Each that is worked out is None where it is undefined."""

    board: BoardSpec
    metrics: Metrics
    time_ms: int
    clicks: Clicks
    effective_clicks: int  # opens and chords that opened a safe cell, and each mine's first flag
    path: float | None  # at 16 pixels a cell; None if no pointer was recorded

    @property
    def speed(self) -> float | None:
        return _ratio(self.metrics.solved_bbbv, self._seconds)

    @property
    def ioe(self) -> float | None:
        return _ratio(self.metrics.solved_bbbv, self.clicks.total)

    @property
    def correctness(self) -> float | None:
        return _ratio(self.effective_clicks, self.clicks.total)

    @property
    def throughput(self) -> float | None:
        return _ratio(self.metrics.solved_bbbv, self.effective_clicks)

    @property
    def estimated_ms(self) -> float | None:
        """How long the whole board would take at this pace."""
        return _ratio(self.time_ms * self.metrics.bbbv, self.metrics.solved_bbbv)

    @property
    def qg(self) -> float | None:
        return _ratio(self._seconds**_TIME_POWER, self.metrics.solved_bbbv)

    @property
    def rqp(self) -> float | None:
        return _ratio(self._seconds + 1, self.speed)

    @property
    def stnb(self) -> float | None:
        if (factor := _STNB_FACTORS.get(self.board)) is None:
            return None
        done = self.metrics.solved_bbbv
        return _ratio(factor * done * sqrt(done / self.metrics.bbbv), self._seconds**_TIME_POWER)

    @property
    def _seconds(self) -> float:
        return self.time_ms / 1000


class Tally:
    """Goes through a recorded game once, and then gives its figures at any moment."""

    def __init__(self, record: Record) -> None:
        self._board = record.rules.spec
        game, effective = Game.from_record(record, moves=0), []
        for number, move in enumerate(record.moves):
            safe_left = game.safe_left
            changed = game.apply(move, record.laid.get(number))
            is_flag = move.action in _FLAGGING
            effective.append(bool(changed) if is_flag else game.safe_left < safe_left)
        # A flag can come before the mines are laid, so flags are judged by the last layout.
        unflagged = bytearray(game.grid.layout if game.grid else len(game.board.cells))
        for number, move in enumerate(record.moves):
            if move.action in _FLAGGING and effective[number]:
                effective[number], unflagged[move.cell] = bool(unflagged[move.cell]), 0
        clicks = [_CLICKS.get(move.action) for move in record.moves]
        self._effective = _running_sum(effective)
        self._clicks = [_running_sum(click == kind for click in clicks) for kind in Clicks._fields]
        self._pointer_times = record.pointer[::3]
        self._distances = distances(record.pointer, self._board)
        whole = self._distances[-1] if record.pointer else 0.0
        self._stretch = record.path / whole if record.path and whole else 1.0

    def scores(self, metrics: Metrics, time_ms: int, moves: int = -1) -> Scores:
        """Return the figures after so many moves, or all. `metrics` are the board's by then."""
        places = bisect_right(self._pointer_times, time_ms)
        gone = self._distances[max(places - 1, 0)] * self._stretch if self._distances else None
        clicks = Clicks(*(sums[moves] for sums in self._clicks))
        return Scores(self._board, metrics, time_ms, clicks, self._effective[moves], gone)


def measure_game(game: Game, grid: Grid) -> Metrics:
    """Measure a game on this layout. What was open when it began is no work of the player's."""
    metrics = measure(grid, game.board.cells)
    given = measure(grid, game.given).solved_bbbv if game.given else 0
    return metrics._replace(bbbv=metrics.bbbv - given, solved_bbbv=metrics.solved_bbbv - given)


def is_flagless(record: Record, grid: Grid) -> bool:
    """Say whether a game counts as "no flags": none was ever put on a mine of its last layout."""
    game = Game.from_record(record, moves=0)
    for number, move in enumerate(record.moves):
        if move.action is Action.AUTO_FLAG or (move.action in _FLAGGING and grid.layout[move.cell]):
            game.catch_up(record, number)  # only now, as most games are decided by their first flag
            if game.apply(move):
                return False
    return True


def distances(pointer: Sequence[int], board: BoardSpec) -> "array[float]":
    """Return how far a pointer had gone by each of its places, at 16 pixels a cell.

    A trip off the board counts as a straight line from where it left to where it came back.
    """
    width, height = board.columns * POINTER_SCALE, board.rows * POINTER_SCALE
    found, gone, last = array("d"), 0.0, None
    for place in zip(pointer[1::3], pointer[2::3], strict=True):
        if 0 <= place[0] < width and 0 <= place[1] < height:
            gone, last = gone + dist(last or place, place), place
        found.append(gone)
    return found


def _running_sum(counted: Iterable[bool]) -> "array[int]":
    return array("i", accumulate(counted, initial=0))


def _ratio(top: float, bottom: float | None) -> float | None:
    return top / bottom if bottom else None
