"""How hard the guesser thinks. Budgets count work, not time, so a position has one best move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Effort:
    """The defaults are those of `best_move`."""

    lookahead_work: int = 6_000_000
    runoff_work: int = 10_000_000  # with none, the score alone decides
    endgame_layouts: int = 25_000  # with no more than this, the game is searched to its end
    endgame_work: int = 12_000_000


# For play-outs, where thousands of games are needed for one figure.
QUICK = Effort(lookahead_work=500_000, runoff_work=0, endgame_layouts=1000, endgame_work=1_000_000)
