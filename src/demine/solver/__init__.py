"""What a position implies: exact odds, and the move most likely to win."""

from demine.solver.analysis import ImpossiblePositionError, Odds, odds
from demine.solver.guess import best_move

__all__ = ["ImpossiblePositionError", "Odds", "best_move", "odds"]
