# cython: infer_types=True
"""Finds the coin flips that a position may hold: mines that no number could ever place."""

from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine

_MOST_MISSING = 3  # undecided cells that would have to be mines
_NEGLIGIBLE = 0.002
_HALF = 0.5 - 1e-9


class CoinFlips:
    """Two cells side by side with one mine, or a square with two on a diagonal, are a coin flip
    if each *wall*, a cell that touches the two ways unequally, is a mine.

    Half of those layouts are lost whatever we do. So a guess that dies in them costs less than
    its risk suggests, and a flip that is certain is best taken at once. One that is merely
    possible is not, even if its cell can be a mine in no other way: that was measured to lose.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._field = engine.field
        self._arena = arena = Arena()
        self._risks = arena.floats(1)  # until `find` is lent the real ones
        self.as_member = arena.floats(engine.field.spots)  # by spot: chance that it loses a flip
        self.as_wall = arena.floats(engine.field.spots)
        self._missing = arena.ints(6)
        self._missing_count = self._certain = 0

    def find(self, risks: list[float], work_limit: int) -> int:
        """Return a spot of a certain flip. Or fill in the chances, and return 0."""
        self._risks = risks
        self._certain = 0
        stride = self._field.stride
        for spot in range(self._field.spots):
            self.as_member[spot] = self.as_wall[spot] = 0.0
        for spot in range(self._field.spots):
            if self._certain or self._engine.paths.work > work_limit:
                break
            if self._field.undecided[spot]:
                self._try_pair(spot, 1, stride)
                self._try_pair(spot, stride, 1)
                self._try_square(spot, stride)
        return self._certain

    def _try_pair(self, spot: int, along: int, across: int) -> None:
        if not self._field.undecided[spot + along]:
            return
        self._missing_count = 0
        for side in range(-1, 2):
            before, after = spot - along + side * across, spot + 2 * along + side * across
            if not (self._add_wall(before) and self._add_wall(after)):
                return
        self._weigh(spot, spot, spot + along, spot + along)

    def _try_square(self, spot: int, stride: int) -> None:
        right, below, opposite = spot + 1, spot + stride, spot + stride + 1
        undecided = self._field.undecided
        if not (undecided[right] and undecided[below] and undecided[opposite]):
            return
        self._missing_count = 0
        if (
            self._add_wall(spot - stride - 1)
            and self._add_wall(right - stride + 1)
            and self._add_wall(below + stride - 1)
            and self._add_wall(opposite + stride + 1)
        ):
            self._weigh(spot, opposite, right, below)

    def _add_wall(self, spot: int) -> bool:
        if self._field.undecided[spot]:
            self._missing[self._missing_count] = spot
            self._missing_count += 1
        return self._missing_count <= _MOST_MISSING and not self._field.is_number[spot]

    def _weigh(self, mine: int, other_mine: int, safe: int, other_safe: int) -> None:
        """Weigh one way that a flip can lie. A pair names each of its cells twice."""
        rough = self._risks[mine] * (1.0 if mine == other_mine else self._risks[safe])
        for entry in range(self._missing_count):
            rough *= self._risks[self._missing[entry]]
        if rough < _NEGLIGIBLE:
            return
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
        if chance > _HALF:
            self._certain = mine
