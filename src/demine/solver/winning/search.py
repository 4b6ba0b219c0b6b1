# cython: infer_types=True
"""The chance to win with perfect play, where a complete search can find it."""

from collections.abc import Iterable

import cython

from demine.core.arguments import LARGEST_INT, checked_index, checked_int, checked_kind
from demine.solver.counting import stages
from demine.solver.counting.engine import Engine
from demine.solver.guessing.endgame import Endgame

_MOST_LAYOUTS = 25_000
_WORK = 20_000_000


class Search:
    def __init__(self, engine: Engine) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._endgame = Endgame(self._engine.frontier, _MOST_LAYOUTS)

    def chances(self, cells: Iterable[int], best: int) -> dict[int, float] | None:
        """Return the chance to win by opening each of these cells, and at least the `best` few.

        None means that the search is over budget. The engine must have solved, and needs a new
        position afterwards. No cell may be open or a proven mine.
        """
        wanted = checked_int(best, 0, LARGEST_INT, "the number of moves")
        spots = [self._field.spot_of(checked_index(cell, self._engine.size)) for cell in cells]
        self._engine.settle()
        self._engine.stage = stages.BUSY
        with cython.nogil:
            listed = self._begin()
        wins = self._search(spots, wanted) if listed else None
        self._engine.stage = stages.EMPTY
        if wins is None:
            return None
        layouts = self._endgame.layouts
        return {self._field.index_of(spot): 1.0 * won / layouts for spot, won in wins.items()}

    def _begin(self) -> bool:
        if not (self._engine.exact and self._engine.make_base()):
            return False
        if self._engine.layouts(0, 0) > _MOST_LAYOUTS + 0.5:
            return False
        self._endgame.clear()
        self._endgame.add_undecided()
        for entry in range(self._field.mark):
            spot = self._field.trail[entry]
            if not self._field.is_mine[spot] and self._field.undecided_around[spot]:
                self._endgame.add(spot)
        return self._endgame.begin(self._field.mines_left, _WORK)

    def _search(self, spots: list[int], wanted: int) -> dict[int, int] | None:
        count = self._endgame.rank() if wanted else 0
        others = [self._endgame.ranked(place) for place in range(count)]
        wins = {spot: self._wins_after(spot, 0) for spot in spots}
        for other in others:
            if other not in wins:
                # A cell that cannot be among the best is given up as soon as that shows.
                leaders = sorted(wins.values(), reverse=True)
                to_beat = leaders[wanted - 1] if len(leaders) >= wanted else 0
                if (won := self._wins_after(other, to_beat)) > to_beat:
                    wins[other] = won
        return wins if self._endgame.work_left >= 0 else None

    def _wins_after(self, spot: int, to_beat: int) -> int:
        with cython.nogil:
            return self._endgame.wins_after(spot, to_beat)
