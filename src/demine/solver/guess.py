"""The best cell to open, and why."""

import threading
from typing import NamedTuple

from demine.core.cells import HIDDEN, Cell
from demine.core.position import Position
from demine.core.words import percent, tr
from demine.solver.analysis import is_worth_keeping, loaded, solve
from demine.solver.engine import Engine
from demine.solver.guesser import Guesser

SAME_RISK = 1e-9
_thread = threading.local()


class Advice(NamedTuple):
    cell: int  # flat
    risk: float
    lowest_risk: float
    why: str  # a clause on why this beats the safest cell; empty if it is a safest one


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
            return Advice(min(unflagged, default=safest), lowest, lowest, "")
        cell, guesser = _guess(engine)
        risk = chances[cell]
        return Advice(cell, risk, lowest, _why(guesser) if risk > lowest + SAME_RISK else "")


def cells_to_open(position: Position, *, look_ahead: bool) -> list[int]:
    """Return some safe cells, found as cheaply as can be, or else one guess."""
    with loaded(position) as engine:
        if safe := engine.safe_cells():
            return safe
        solve(engine, position)
        engine.settle()
        return engine.safe_cells() or [_guess(engine)[0] if look_ahead else _safest(engine)]


def _safest(engine: Engine) -> int:
    if spot := engine.safest():
        return engine.field.index_of(spot)
    raise ValueError("no cell is left to open")


def _guess(engine: Engine) -> tuple[int, Guesser]:
    guesser: Guesser | None = vars(_thread).pop("guesser", None)
    if guesser is None or guesser.engine is not engine:
        guesser = Guesser(engine)
    cell = guesser.choose()
    if is_worth_keeping(engine):
        _thread.guesser = guesser
    return cell, guesser


def _why(guesser: Guesser) -> str:
    if guesser.win_chance:
        template = tr(
            "a search to the end finds that this cell wins most often, {chance} of the time"
        )
        return template.format(chance=percent(guesser.win_chance))
    if guesser.is_unavoidable:
        return tr("no number can ever remove this risk, so it is best taken now")
    if guesser.safer_are_dead:
        return tr("a safer cell would show a number that is already known")
    if guesser.heads_off_flip:
        return tr("this cell may head off a 50/50 that would have to be guessed later")
    return tr("this cell gives a better chance of getting through the next move too")
