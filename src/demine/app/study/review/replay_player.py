"""A recorded game, shown at any step or any moment."""

from bisect import bisect_left, bisect_right

from demine.app.board import symbols
from demine.app.board.scene import Scene
from demine.app.study.review.playback import Playback
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.history import Result
from demine.core.moves import POINTER_SCALE, Record
from demine.core.position import Position

_TRAIL_MS = 700


class ReplayPlayer:
    """At step N the board is as the player saw it before their Nth move that changed anything.

    So the odds and proofs asked for there are the ones that the move should be judged by.
    """

    def __init__(self, record: Record, scene: Scene) -> None:
        self.record = record
        self._scene = scene
        self._playback = Playback(record)
        self._numbers = self._playback.numbers
        game = self._playback.game
        self._times = [record.moves[number].time_ms for number in self._numbers]
        self._pointer_times = record.pointer[0::3]
        self.result = Result.of(game)
        self.lost = self.result is Result.LOST
        self.last_step = len(self._numbers)
        self.duration_ms = max(self._times, default=0)
        self.step, self.time_ms = self.last_step, self.duration_ms
        rules = record.rules
        scene.replace(rules.rows, rules.columns, symbols.of_game(game), show_zeros=rules.classroom)

    @property
    def at_the_end(self) -> bool:
        return self.step == self.last_step

    @property
    def moves_made(self) -> int:
        """How many of the record's moves lie before this step."""
        return len(self.record.moves) if self.at_the_end else self._numbers[self.step]

    @property
    def next_cell(self) -> int:
        return NO_CELL if self.at_the_end else self.record.moves[self.moves_made].cell

    @property
    def mines_left(self) -> int:
        return self._playback.game.mines_left

    @property
    def game(self) -> Game:
        """As it stands at this step. Only read it."""
        return self._playback.game

    def cleared_at(self, step: int) -> float:
        """Return the share of the safe cells that are open at a step."""
        left = self._playback.safe_left
        return 1 - left[step] / max(left[0], 1)

    def time_at(self, step: int) -> int:
        """Return when a step's move was made."""
        return self._times[step] if step < self.last_step else self.duration_ms

    def step_of(self, move_number: int) -> int:
        return bisect_left(self._numbers, move_number)

    def go_to_step(self, step: int) -> None:
        step = min(max(step, 0), self.last_step)
        self.time_ms = self.time_at(step)
        self._show(step)

    def go_to_time(self, time_ms: int) -> bool:
        """Return whether that brought another step onto the board."""
        self.time_ms = min(max(time_ms, 0), self.duration_ms)
        if (step := bisect_right(self._times, self.time_ms)) == self.step:
            return False
        self._show(step)
        return True

    def position(self) -> Position | None:
        game = self._playback.game
        return None if game.board.is_over() else game.position()

    def trail(self) -> list[tuple[float, float]]:
        """Return where the pointer has just been, as columns and rows."""
        times, path = self._pointer_times, self.record.pointer
        stop = bisect_right(times, self.time_ms)
        start = max(min(bisect_left(times, self.time_ms - _TRAIL_MS), stop - 1), 0)
        return [
            ((path[3 * at + 1] + 0.5) / POINTER_SCALE, (path[3 * at + 2] + 0.5) / POINTER_SCALE)
            for at in range(start, stop)
        ]

    def _show(self, step: int) -> None:
        self.step = step
        self._playback.go_to(step)
        self._scene.show(symbols.of_game(self._playback.game))
