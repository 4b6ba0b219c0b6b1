# cython: infer_types=True
"""Scores a guess by what its number would tell."""

from demine.core.arguments import checked_kind
from demine.solver.counting.engine import Engine
from demine.solver.guessing.weights import Weights

_MOST_GAINED = 1.05  # hardly any outcome is worth more, so hopeless guesses are dropped early
_MOST_FOLLOWED = 2  # safe cells; with more than this in hand, play is taken to go on
_RARE = 0.01  # a less likely outcome is not followed
_NEGLIGIBLE = 0.002
_WHOLE = 1.0 - 1e-9


class LookAhead:
    """A guess's score is about the chance to survive both it and any guess that it leads to.

    Each number that the cell can show is supposed in turn. If that proves only a cell or two
    safe, their numbers are supposed too, as they may well leave the player stuck again.
    """

    def __init__(self, engine: Engine, weights: Weights) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._frontier = self._engine.frontier
        checked_kind(weights, Weights)
        self._being_stuck, self._per_risk = weights.being_stuck, weights.per_risk
        self._second_choice, self._per_doubt = weights.second_choice, weights.per_doubt
        self._start = self._work_limit = 0
        self._doubt_before = 0.0
        self.was_dead = False  # the last cell scored can show only one number

    def begin(self, work_limit: int) -> None:
        """Score guesses from the position that the engine has made its base and weighed."""
        self._start = self._field.mark
        self._work_limit = work_limit
        self._doubt_before = self._doubt()

    def score(self, spot: int, risk: float, to_beat: float) -> float:
        """Return a guess's score, or anything up to `to_beat` if it does not beat that."""
        self.was_dead = False
        score = self._open(spot, 1.0 - risk, 0, to_beat) if self._field.assume(spot, 0) else 0.0
        self._field.rewind(self._start)
        return score

    def _open(self, spot: int, chance: float, followed: int, to_beat: float) -> float:
        """Score opening a safe cell. What has been supposed so far has this `chance`."""
        mark, score, left = self._field.mark, 0.0, chance
        fewest = -self._field.need[spot]
        most = fewest + self._field.bit_count[self._field.undecided_around[spot]]
        for number in range(fewest, most + 1):
            if score + left * _MOST_GAINED <= to_beat or left < _NEGLIGIBLE * chance:
                break
            share = self._engine.likelihood() if self._field.reveal(spot, number) else 0.0
            if share > 0.0:
                if not followed and share > _WHOLE * chance:
                    self.was_dead = True
                left -= share
                score += share * self._worth(share, followed)
            self._field.rewind(mark)
        return score + left

    def _worth(self, chance: float, followed: int) -> float:
        """Return the worth of the position just counted, where 1 stands for free play."""
        if followed and followed + self._frontier.count_telling(self._start) > _MOST_FOLLOWED:
            return 1.0
        self._engine.weigh()
        self._engine.decide_proven()
        gain = 0.0 if followed else self._per_doubt * (self._doubt_before - self._doubt())
        safe = self._frontier.count_telling(self._start)
        if not self._field.undecided_count or followed + safe > _MOST_FOLLOWED:
            return gain + 1.0
        if not safe:
            stuck = 0.0 if followed else self._being_stuck
            return gain + 1.0 - self._per_risk * self._next_risk() - stuck
        if chance < _RARE or self._engine.paths.work > self._work_limit:
            return gain + 1.0
        return gain + self._open(self._frontier.telling_spot, chance, followed + 1, 0.0) / chance

    def _doubt(self) -> float:
        """Return how much is left to find out on the frontier: the sum of the cells' variances."""
        doubt = 0.0
        for group in range(self._frontier.group_count):
            risk = self._engine.group_chance[group]
            doubt += self._frontier.size_of(group) * risk * (1.0 - risk)
        return doubt

    def _next_risk(self) -> float:
        lowest = second = 0.5
        if self._engine.shares.pool and self._engine.pool_chance > 0.0:
            lowest = second = min(self._engine.pool_chance, 0.5)
        for group in range(self._frontier.group_count):
            risk, first = self._engine.group_chance[group], self._frontier.first_cell[group]
            for entry in range(first, first + self._frontier.size_of(group)):
                spot = self._frontier.cells[entry]
                if 0.0 < risk < second and not self._frontier.is_plainly_dead(spot):
                    lowest, second = min(risk, lowest), max(risk, lowest)
        return lowest + self._second_choice * (second - lowest)
