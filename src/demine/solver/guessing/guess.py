"""The best cell to open, and why."""

from dataclasses import dataclass
from enum import Enum, auto

from demine.core.cells import HIDDEN, Cell
from demine.core.impossible import NothingToOpenError
from demine.core.position import Position
from demine.solver.counting.analysis import companion, loaded, solve
from demine.solver.counting.engine import Engine
from demine.solver.guessing.guesser import Guesser

SAME_RISK = 1e-9


class Why(Enum):
    """Why the best guess is not one of the safest cells."""

    WINS_MOST_OFTEN = auto()  # in a search to the end
    RISK_IS_UNAVOIDABLE = auto()
    SAFER_CELLS_TELL_NOTHING = auto()
    HEADS_OFF_A_COIN_FLIP = auto()
    BETTER_NEXT_MOVE = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    cell: int  # flat
    risk: float
    lowest_risk: float
    why: Why | None = None  # None if it is one of the safest cells
    win_chance: float | None = None  # known only if the endgame was searched


def best_move(position: Position) -> Cell:
    """Return a safe cell if there is one, or else the guess most likely to win the game.

    It is a proven mine only if nothing else is covered. Raises ValueError if nothing is covered.

    >>> best_move(Position.parse("3x2x2\\nHHH\\n121"))
    (0, 1)
    """
    return divmod(advise(position).cell, position.columns)


def advise(position: Position) -> Advice:
    with loaded(position) as engine:
        solve(engine, position)
        chances, safest = engine.chances(), _safest(engine)
        lowest = chances[safest]
        if lowest in (0.0, 1.0):
            engine.settle()
            unflagged = (cell for cell in engine.safe_cells() if position.cells[cell] == HIDDEN)
            return Advice(min(unflagged, default=safest), lowest, lowest)
        guesser = companion(engine, Guesser)
        cell = guesser.choose()
        risk = chances[cell]
        why = _why(guesser) if risk > lowest + SAME_RISK else None
        return Advice(cell, risk, lowest, why, guesser.win_chance or None)


def good_guesses(position: Position) -> dict[int, float]:
    """Return the guesses that score best, in order, with their risks. No cell may be safe."""
    with loaded(position) as engine:
        solve(engine, position)
        chances = engine.chances()
        return {cell: chances[cell] for cell in companion(engine, Guesser).ranking(0.0)}


def cells_to_open(position: Position, *, look_ahead: bool) -> list[int]:
    """Return some safe cells, found as cheaply as can be, or else one guess."""
    with loaded(position) as engine:
        if safe := engine.safe_cells():
            return safe
        solve(engine, position)
        engine.settle()
        if safe := engine.safe_cells():
            return safe
        return [companion(engine, Guesser).choose() if look_ahead else _safest(engine)]


def _safest(engine: Engine) -> int:
    cell = engine.safest()
    if cell is None:
        raise NothingToOpenError
    return cell


def _why(guesser: Guesser) -> Why:
    if guesser.win_chance:
        return Why.WINS_MOST_OFTEN
    if guesser.is_unavoidable:
        return Why.RISK_IS_UNAVOIDABLE
    if guesser.safer_are_dead:
        return Why.SAFER_CELLS_TELL_NOTHING
    return Why.HEADS_OFF_A_COIN_FLIP if guesser.heads_off_flip else Why.BETTER_NEXT_MOVE
