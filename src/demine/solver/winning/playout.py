# cython: infer_types=True
"""Plays a position to its end on a given layout, inside the solver."""

import cython

from demine.core.arguments import checked_cells, checked_index, checked_kind
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.drawing import draw_like
from demine.solver.counting.engine import Engine
from demine.solver.guessing.effort import QUICK, Effort
from demine.solver.guessing.guesser import Guesser
from demine.solver.guessing.weights import Weights

_FAINT = 0.2  # a result below this can vary little more, so its game ends at the next mine
# What a count and a guess cost for each spot of the board, beyond the engine's own steps.
_WORK_PER_COUNT = 1
_WORK_PER_GUESS = 40

_OVER, _MISFIT = 0, -1  # in place of the spot of a guess


class Playout:
    """A play-out gives a number from 0 to 1, whose mean over all layouts is the chance to win.

    A plain win or loss would do, but varies much more. So a guess multiplies the result by its
    chance to be safe, which is known exactly. If it hits a mine, the layout is drawn again without
    one there, and play goes on. An endgame that is searched counts for its share of wins.
    """

    def __init__(
        self, engine: Engine, weights: Weights | None = None, effort: Effort | None = None
    ) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._guesser = Guesser(engine, weights, QUICK if effort is None else effort)
        self._arena = Arena()
        self._mined = self._arena.octets(self._field.spots)
        self._trail_read = 0  # how much of the field's trail has been searched for safe cells
        self._result = 0.0
        self._stops_at_guesses = False
        self.work = 0  # of the last play-out

    def play(
        self,
        position: Position,
        layout: bytes,
        first: int,
        stream: RandomStream,
        log: list[tuple[bytes, bytes, int, float]] | None = None,
    ) -> float:
        """Return the result of a game that opens a cell first, and survives that.

        The layout must be drawn uniformly from those that fit. It may have a mine on that cell.
        Each guess that is survived adds to the `log`: which cells were open, the layout, the cell,
        and the result so far.
        """
        engine = self._engine
        mines = checked_cells(layout, engine.size)
        spot = self._field.spot_of(checked_index(first, engine.size))
        checked_kind(stream, RandomStream)
        if not engine.load(position):
            raise ValueError("no layout fits the position")
        self._lay(mines)
        self._stops_at_guesses = log is not None
        self._result, self._trail_read, self.work = 1.0, 0, 0
        while spot > 0:
            if self._mined[spot]:
                if not (engine.assume(self._field.index_of(spot), False) and engine.solve()):
                    raise ValueError("the cell is a proven mine")
                if not engine.exact:
                    return 0.0  # all but unheard of: the count with one more unknown was exact
                mines = draw_like(engine, stream, mines)
                self._lay(mines)
            if log is not None:
                log.append((self._opened(), mines, self._field.index_of(spot), self._result))
            engine.stage = stages.BUSY
            with cython.nogil:
                spot = self._play_from(spot)
            engine.stage = stages.LOADED if spot > 0 else stages.EMPTY
        if spot == _MISFIT:
            raise ValueError("the layout does not fit the position")
        return self._result

    def _lay(self, layout: bytes) -> None:
        for index in range(self._engine.size):
            self._mined[self._field.spot_of(index)] = 1 if layout[index] else 0

    def _opened(self) -> bytes:
        opened = bytearray(self._engine.size)
        for index in range(self._engine.size):
            opened[index] = self._field.is_number[self._field.spot_of(index)]
        return bytes(opened)

    def _play_from(self, spot: int) -> int:
        """Open a spot that has no mine, and play on. Return the next guess to stop at."""
        while self._field.assume(spot, 0) and self._open_all_that_is_safe():
            if not self._field.undecided_count:
                return _OVER
            is_weighed = self._engine.exact and self._result > _FAINT
            spot = self._guesser.choose_spot()
            self._take_work(_WORK_PER_GUESS * self._field.spots + self._guesser.searched)
            if self._guesser.win_chance:
                self._result *= self._guesser.win_chance
                return _OVER
            if is_weighed:
                self._result *= 1.0 - self._guesser.risk
            elif self._mined[spot]:
                self._result = 0.0
                return _OVER
            if self._mined[spot] or self._stops_at_guesses:
                return spot
        return _MISFIT

    def _open_all_that_is_safe(self) -> bool:
        """Go on until the game is won or needs a guess. False if the layout does not fit."""
        while self._open_decided():
            if not self._field.undecided_count:
                return True
            self._field.drop_spent_numbers()
            self._take_work(_WORK_PER_COUNT * self._field.spots)
            if not self._engine.count_and_weigh():
                return False
            self._engine.decide_proven()
            if not self._has_safe_cell():
                return True
        return False

    def _open_decided(self) -> bool:
        while self._has_safe_cell():
            spot, number = self._field.trail[self._trail_read], 0
            for direction in range(8):
                number += self._mined[spot + self._field.step[direction]]
            self._trail_read += 1
            if self._mined[spot] or not self._field.reveal(spot, number):
                return False
        return True

    def _has_safe_cell(self) -> bool:
        """Read the trail up to the next safe cell, if it has one."""
        while self._trail_read < self._field.mark:
            if self._field.is_safe_entry(self._field.trail[self._trail_read]):
                return True
            self._trail_read += 1
        return False

    def _take_work(self, more: int) -> None:
        # The guesser takes the engine's work for that of one count, so it starts from 0 each time.
        self.work += self._engine.paths.work + more
        self._engine.paths.work = 0
