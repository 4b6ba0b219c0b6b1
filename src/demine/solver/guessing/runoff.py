# cython: infer_types=True
"""Decides between guesses whose scores are close, by looking much further ahead."""

from demine.core.arguments import checked_kind
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine
from demine.solver.guessing import forecast
from demine.solver.guessing.coin_flips import CoinFlips
from demine.solver.guessing.forecast import Forecast
from demine.solver.guessing.trained import Trained

TERMS = forecast.SUMS + 10

# Copied, so that the compiled module holds them as C integers.
_SUMS: int = forecast.SUMS
_TERMS: int = TERMS

_MOST_JUDGED = 5
_SAME_SCORE = 4.8e-8  # more than the guesser adds to break ties
_HOPELESS = 0.05  # the network was trained on few positions with less chance than this


class Runoff:
    """A guess's *merit* is a weighted sum of terms: its forecast, its score, what its cell is
    like, and the features of the positions that it leads to. The weights were fitted to play-outs,
    so that a merit higher by 0.01 means 1% more wins.
    """

    def __init__(self, engine: Engine, flips: CoinFlips, trained: Trained) -> None:
        self._engine = checked_kind(engine, Engine)
        self._field = self._engine.field
        self._flips = checked_kind(flips, CoinFlips)
        self._forecast = Forecast(engine, checked_kind(trained, Trained).network)
        self._arena = arena = Arena()
        self.terms = arena.floats(_TERMS)
        self._weights = arena.floats(_TERMS)
        for term in range(_TERMS):
            self._weights[term] = trained.merit[term]
        self._work_limit = 0
        self._first_chance = self._first_score = 0.0

    def begin(self, work: int) -> None:
        """Start on the position that is the engine's base. The guesses share this much work."""
        self._work_limit = self._engine.paths.work + work
        self._first_chance = 0.0

    def winner(self, spots: list[int], scores: list[float], count: int, risks: list[float]) -> int:
        """Return the spot with the most merit, among the first few of a ranking by score."""
        best, best_merit, judged, last_score = spots[0], 0.0, 0, scores[0] + 1.0
        if scores[count - 1] >= scores[0] - _SAME_SCORE:
            return best
        for entry in range(count):
            # Cells that score the same are nearly always mirror images, so one stands for all.
            if judged < _MOST_JUDGED and scores[entry] < last_score - _SAME_SCORE:
                spot, last_score = spots[entry], scores[entry]
                if not self.measure(spot, risks[spot], last_score):
                    break
                if not judged or self._merit() > best_merit:
                    best, best_merit = spot, self._merit()
                judged += 1
        return best

    def measure(self, spot: int, risk: float, score: float) -> bool:
        """Fill in a guess's `terms`. False if neither it nor any later guess can be judged."""
        chance = self._forecast.chance(spot, risk, self._work_limit)
        if not self._first_chance:
            self._first_chance, self._first_score = chance, score
        if self._engine.paths.work > self._work_limit or self._first_chance < _HOPELESS:
            return False
        terms = self.terms
        terms[0] = chance / self._first_chance
        terms[1] = score / self._first_score
        terms[2] = risk
        terms[3] = risk * risk
        terms[4] = self._flips.as_member[spot]
        terms[5] = self._flips.as_wall[spot]
        terms[6] = self._field.bit_count[self._field.undecided_around[spot]]
        terms[7] = self._field.bit_count[self._field.numbers_around[spot]]
        terms[8] = -self._field.need[spot]
        terms[9] = self._field.edges_at(spot)
        for place in range(_SUMS):
            terms[_TERMS - _SUMS + place] = self._forecast.sums[place] / (1.0 - risk)
        return True

    def _merit(self) -> float:
        """Return the merit of the guess last measured."""
        merit = 0.0
        for term in range(_TERMS):
            merit += self._weights[term] * self.terms[term]
        return merit
