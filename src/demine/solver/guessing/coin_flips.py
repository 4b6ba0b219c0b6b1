# cython: infer_types=True
"""Finds the coin flips that a position may hold: mines that no number could ever place."""

from demine.core.arguments import checked_kind
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine

_MOST_MISSING = 3  # undecided cells that would have to be mines
_NEGLIGIBLE = 0.002
_HALF = 0.5 - 1e-9


class CoinFlips:
    """Two cells side by side with one mine, or a square with two on a diagonal, are a coin flip
    if each *wall*, a cell that touches the two ways unequally, is a mine.

    Half of the layouts that hold a flip are lost whatever we do. So a guess that hits a mine in
    those layouts costs less than its risk suggests. A flip that is certain is best taken at once.
    A flip that is only possible is not: taking those at once lost more games in self-play.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._arena = arena = Arena()
        self._risks = arena.floats(1)  # until `find` is lent the real ones
        self.as_member = arena.floats(self._field.spots)  # by spot: chance that it loses a flip
        self.as_wall = arena.floats(self._field.spots)
        self._missing = arena.ints(6)
        self._missing_count = 0

    def find(self, risks: list[float], work_limit: int) -> int:
        """Return a spot of a certain flip. Or fill in the chances, and return 0."""
        self._risks = risks
        stride = self._field.stride
        for spot in range(self._field.spots):
            self.as_member[spot] = self.as_wall[spot] = 0.0
        for spot in range(self._field.spots):
            if self._engine.paths.work > work_limit:
                break
            if self._field.undecided[spot]:
                across = self._try_pair(spot, 1, stride)
                down = self._try_pair(spot, stride, 1)
                if self._try_square(spot, stride) or down or across:
                    return spot
        return 0

    def _try_pair(self, spot: int, along: int, across: int) -> bool:
        if not self._field.undecided[spot + along]:
            return False
        self._missing_count = 0
        for side in range(-1, 2):
            before, after = spot - along + side * across, spot + 2 * along + side * across
            if not (self._add_wall(before) and self._add_wall(after)):
                return False
        return self._weigh(spot, spot, spot + along, spot + along)

    def _try_square(self, spot: int, stride: int) -> bool:
        right, below, opposite = spot + 1, spot + stride, spot + stride + 1
        undecided = self._field.undecided
        if not (undecided[right] and undecided[below] and undecided[opposite]):
            return False
        self._missing_count = 0
        return (
            self._add_wall(spot - stride - 1)
            and self._add_wall(right - stride + 1)
            and self._add_wall(below + stride - 1)
            and self._add_wall(opposite + stride + 1)
            and self._weigh(spot, opposite, right, below)
        )

    def _add_wall(self, spot: int) -> bool:
        if self._field.undecided[spot]:
            self._missing[self._missing_count] = spot
            self._missing_count += 1
        return self._missing_count <= _MOST_MISSING and not self._field.is_number[spot]

    def _weigh(self, mine: int, other_mine: int, safe: int, other_safe: int) -> bool:
        """Weigh one of the two ways that a flip can lie, and say whether the flip is certain.

        A square has two mines and two safe cells. A pair passes each of its cells twice.
        """
        rough = self._risks[mine] * (1.0 if mine == other_mine else self._risks[safe])
        for entry in range(self._missing_count):
            rough *= self._risks[self._missing[entry]]
        if rough < _NEGLIGIBLE:
            return False
        mark = self._field.mark
        fits = self._field.assume(mine, 1) and self._field.assume(other_mine, 1)
        fits = fits and self._field.assume(safe, 0) and self._field.assume(other_safe, 0)
        for entry in range(self._missing_count):
            fits = fits and self._field.assume(self._missing[entry], 1)
        chance = self._engine.likelihood() if fits else 0.0
        self._field.rewind(mark)
        for entry in range(self._missing_count):
            self.as_wall[self._missing[entry]] += chance
        self.as_member[mine] += chance
        self.as_member[safe] += chance
        if mine != other_mine:
            self.as_member[other_mine] += chance
            self.as_member[other_safe] += chance
        return chance > _HALF
