"""The count of wins, and how sure one can be of the rates."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(frozen=True, slots=True)
class Tally:
    """One bot's games."""

    games: int = 0
    won: int = 0
    gained: int = 0  # games that this bot won and the first bot lost
    dropped: int = 0  # the other way round

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            games=self.games + other.games,
            won=self.won + other.won,
            gained=self.gained + other.gained,
            dropped=self.dropped + other.dropped,
        )

    @property
    def win_rate(self) -> float:
        return self.won / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the win rate."""
        won, lost, weight = self.won, self.games - self.won, self.games + _Z**2
        middle = (won + _Z**2 / 2) / weight
        half = _Z * sqrt(won * lost / max(self.games, 1) + _Z**2 / 4) / weight
        return middle - half if won else 0.0, middle + half if lost else 1.0

    @property
    def difference(self) -> float:
        """The win rate less the first bot's."""
        return (self.gained - self.dropped) / self.games if self.games else 0.0

    @property
    def difference_interval(self) -> tuple[float, float]:
        """The 95% interval of the difference, for paired games (Agresti and Min)."""
        games, lead = self.games + 2, self.gained - self.dropped
        half = _Z * sqrt(self.gained + self.dropped + 1 - lead**2 / games) / games
        return max(lead / games - half, -1.0), min(lead / games + half, 1.0)
