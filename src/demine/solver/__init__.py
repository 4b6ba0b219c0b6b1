"""What a position implies: exact odds, and the move most likely to win."""

from demine.core.impossible import ImpossiblePositionError
from demine.solver.counting.analysis import Odds, odds
from demine.solver.guessing.guess import best_move

__all__ = ["ImpossiblePositionError", "Odds", "best_move", "odds"]
