"""The Glicko-2 rating system, as Mark Glickman describes it."""

from collections.abc import Iterable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 173.7178  # rating points to one unit of the system's own
_TAU = 0.5  # how fast the volatility can change
_TOLERANCE = 1e-6

# Puzzles are rated by their proofs, not by results, so their ratings are taken as a little vague.
_PUZZLE_DEVIATION = 100.0
_SETTLED_DEVIATION = 110


class Rating(NamedTuple):
    """A new player starts between single numbers and pairs."""

    value: float = 1000.0
    deviation: float = 350.0
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED_DEVIATION


def after_period(player: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """Return the rating after one or more games, each an opponent and a score from 0 to 1."""
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(weight * (opponent.value - player.value) / _SCALE))
        information += weight**2 * max(expected * (1 - expected), _TOLERANCE)
        surprise += weight * (score - expected)
    variance = (player.deviation / _SCALE) ** 2
    volatility = _volatility(player.volatility, variance + 1 / information, surprise / information)
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(player.value + variance * surprise * _SCALE, sqrt(variance) * _SCALE, volatility)


def after_puzzle(player: Rating, puzzle: int, *, solved: bool) -> Rating:
    """Each puzzle is a rating period of its own."""
    return after_period(player, [(Rating(puzzle, _PUZZLE_DEVIATION), float(solved))])


def ratings(results: Iterable[tuple[int, bool]]) -> list[Rating]:
    """Return a player's first rating, and that after each puzzle."""
    found = [Rating()]
    for puzzle, solved in results:
        found.append(after_puzzle(found[-1], puzzle, solved=solved))
    return found


def _volatility(former: float, spread: float, gain: float) -> float:
    """Find the logarithm of the new volatility's square, by the Illinois method."""
    start = log(former**2)

    def slope(x: float) -> float:
        wider = spread + exp(x)
        return exp(x) * (gain**2 - wider) / (2 * wider**2) - (x - start) / _TAU**2

    one, other = start, log(gain**2 - spread) if gain**2 > spread else start - _TAU
    while gain**2 <= spread and slope(other) < 0:
        other -= _TAU
    at_one, at_other = slope(one), slope(other)
    while abs(other - one) > _TOLERANCE:
        between = one + (one - other) * at_one / (at_other - at_one)
        at_between = slope(between)
        if at_between * at_other <= 0:
            one, at_one = other, at_other
        else:
            at_one /= 2
        other, at_other = between, at_between
    return exp(one / 2)
