# cython: infer_types=True
"""Plays a guess on for a few moves, over every number that may show, and judges where they end."""

from collections.abc import Iterable

from demine.core.arguments import checked_cells, checked_kind
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine
from demine.solver.guessing import features
from demine.solver.guessing.features import Features
from demine.solver.guessing.network import Network

SUMS = features.COUNT + 3

# Copied, so that the compiled module holds them as C integers.
_FEATURES: int = features.COUNT
_SUMS: int = SUMS
# The places in `sums` after the features: the chance to be lost to a later guess, and how many
# later guesses and moves are made.
_LOST: int = features.COUNT
_GUESSES: int = features.COUNT + 1
_MOVES: int = features.COUNT + 2

_MOST_MOVES = 6  # safe cells are opened only if all that are in hand fit within this many moves
_MOST_GUESSES = 2
_RARE = 0.01  # a less likely position is not played on
_RARE_TO_GUESS = 0.04
_NEGLIGIBLE = 0.002


class Forecast:
    """The network misjudges single positions by more than good guesses differ. But its errors
    shrink when they are averaged over many positions, some moves on, and much of what remains is
    the same for two guesses that lead to the same places.
    """

    def __init__(self, engine: Engine, network: Iterable[float]) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._frontier = self._engine.frontier
        self._features = Features(engine)
        self._network = Network(network)
        self._arena = Arena()
        self.sums = self._arena.floats(_SUMS)  # over the last guess's ends, weighed by their chance
        self._start = self._work_limit = 0

    def chance(self, spot: int, risk: float, work_limit: int) -> float:
        """Return the chance to win with a guess, in the position that is the engine's base.

        The result means nothing if the engine's work has passed the limit.
        """
        self._start, self._work_limit = self._field.mark, work_limit
        for place in range(_SUMS):
            self.sums[place] = 0.0
        return self._guess(spot, risk, 1.0, 0, 0)

    def examples(self, counts: bytes) -> list[float]:
        """For training, return the features of the loaded position, and of a few after it.

        Those come from opening safe cells, which show their numbers in `counts`.
        """
        numbers = checked_cells(counts, self._engine.size)
        self._engine.require(stages.LOADED)
        self._engine.stage = stages.EMPTY
        values = []
        for moves in range(_MOST_MOVES // 2, -1, -1):
            if not (self._engine.count() and self._engine.exact):
                break
            self._engine.weigh()
            self._engine.decide_proven()
            safe = self._frontier.count_telling(0)
            self._features.measure(0)
            for feature in range(_FEATURES):
                values.append(self._features.values[feature])
            spot = self._frontier.telling_spot
            if not 0 < safe <= moves:
                break
            if not self._field.reveal(spot, min(numbers[self._field.index_of(spot)], 8)):
                break
        return values

    def _guess(self, spot: int, risk: float, chance: float, moves: int, guesses: int) -> float:
        """Return the worth of a guess. What has been supposed so far has this `chance`."""
        mark, worth = self._field.mark, 0.0
        if self._field.assume(spot, 0):
            worth = self._open(spot, chance * (1.0 - risk), moves, guesses)
        self._field.rewind(mark)
        return worth * (1.0 - risk)

    def _open(self, spot: int, chance: float, moves: int, guesses: int) -> float:
        mark, worth, met = self._field.mark, 0.0, 0.0
        fewest = -self._field.need[spot]
        most = fewest + self._field.bit_count[self._field.undecided_around[spot]]
        for number in range(fewest, most + 1):
            if met > (1.0 - _NEGLIGIBLE) * chance or self._engine.paths.work > self._work_limit:
                break
            share = self._engine.likelihood() if self._field.reveal(spot, number) else 0.0
            if share > 0.0:
                met += share
                worth += share * self._worth(share, moves, guesses)
            self._field.rewind(mark)
        return worth / met if met else 0.0

    def _worth(self, chance: float, moves: int, guesses: int) -> float:
        """Return the chance to win from the position just counted."""
        self._engine.weigh()
        self._engine.decide_proven()
        safe = self._frontier.count_telling(self._start)
        if chance >= _RARE and 0 < safe <= _MOST_MOVES - moves:
            return self._open(self._frontier.telling_spot, chance, moves + 1, guesses)
        self._features.measure(self._start)
        spot = self._features.next_guess
        if not safe and spot and chance >= _RARE_TO_GUESS and guesses < _MOST_GUESSES:
            risk = self._engine.chance_at(spot)
            self.sums[_LOST] += chance * risk
            self.sums[_GUESSES] += chance
            return self._guess(spot, risk, chance, moves + 1, guesses + 1)
        for feature in range(_FEATURES):
            self.sums[feature] += chance * self._features.values[feature]
        self.sums[_MOVES] += chance * moves
        return self._network.chance(self._features.values) if self._field.undecided_count else 1.0
