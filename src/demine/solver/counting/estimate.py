# cython: infer_types=True
"""Chances for the cells that could not be counted exactly."""

from demine.core.arguments import checked_kind
from demine.solver.counting.arena import Arena
from demine.solver.counting.field import Field

_ROUNDS = 12
_DOUBT = 1e-3  # an estimate stays this far from certainty


def _scaled(chance: float, odds_factor: float) -> float:
    chance = chance * odds_factor / (chance * odds_factor + 1.0 - chance)
    return min(max(chance, _DOUBT), 1.0 - _DOUBT)


class Estimate:
    """Proportional fitting: each number in turn scales its cells' odds toward what it needs."""

    def __init__(self, field: Field) -> None:
        self._field = checked_kind(field, Field)
        self._arena = Arena()
        self.chances = self._arena.floats(self._field.spots)

    def refine(self) -> None:
        """Improve the chances that are not 0, keeping their sum about the same."""
        mines = self._sum()
        for _ in range(_ROUNDS):
            for entry in range(self._field.number_count):
                self._fit(self._field.numbers[entry])
            factor = mines / self._sum()
            for spot in range(self._field.spots):
                if self.chances[spot]:
                    self.chances[spot] = _scaled(self.chances[spot], factor)

    def _sum(self) -> float:
        mines = 0.0
        for spot in range(self._field.spots):
            mines += self.chances[spot]
        return mines

    def _fit(self, number: int) -> None:
        expected = 0.0
        for direction in range(8):
            expected += self.chances[number + self._field.step[direction]]
        need = self._field.need[number]
        cells = self._field.bit_count[self._field.undecided_around[number]]
        if 0.0 < expected < cells:
            factor = need * (cells - expected) / (expected * (cells - need))
            for direction in range(8):
                spot = number + self._field.step[direction]
                if self.chances[spot]:
                    self.chances[spot] = _scaled(self.chances[spot], factor)
