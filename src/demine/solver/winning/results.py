"""The mean of a move's play-outs, and how sure one can be of it."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_TAIL = 0.025  # the chance that the truth lies beyond one end of an interval
_TINY = 1e-9


@dataclass(slots=True)
class Results:
    """A running sum of results, each from 0 to 1."""

    games: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, result: float) -> None:
        self.games += 1
        self.total += result
        self.squares += result * result

    @property
    def mean(self) -> float:
        """The estimate. It is never quite 0 or 1, as those stand for what is proven."""
        return min(max(self.total / self.games, _TINY), 1.0 - _TINY)

    def interval(self, best_of: int = 1) -> tuple[float, float]:
        """Return the 95% interval of the mean.

        The highest of several means has probably been lucky. If this is the `best_of` several,
        they share the chance that the truth lies below, which moves the lower end down.
        """
        # One win and one loss are added, as a few games may have missed something rare. Without
        # them, games that all ended alike would give an interval of no width.
        games = self.games + 2
        middle = (self.total + 1.0) / games
        error = sqrt(((self.squares + 1.0) / games - middle * middle) / (games - 1))
        below, above = (-NormalDist().inv_cdf(tail) * error for tail in (_TAIL / best_of, _TAIL))
        return max(min(middle, self.mean) - below, 0.0), min(max(middle, self.mean) + above, 1.0)
