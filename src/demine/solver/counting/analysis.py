"""The chance of a mine in every covered cell, or why no layout fits."""

import threading
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from demine.core.cells import HIDDEN, Cell, index_of, neighbours
from demine.core.impossible import ImpossiblePositionError, NumberAtFault, TotalAtFault
from demine.core.position import Position
from demine.solver.counting.engine import Engine

_KEPT_SPOTS = 100_000
_KEPT_WORK = 10_000_000
_thread = threading.local()


class Odds:
    """The chance of a mine in each cell, all layouts that fit being equally likely.

    If `exact` is false, the position was too tangled and some chances are estimates. Even then
    a chance is 0.0 or 1.0 only if that is proven. `chances` is flat, with -1.0 where open.
    """

    def __init__(self, columns: int, chances: "array[float]", exact: bool) -> None:
        self._columns = columns
        self.chances = chances
        self.exact = exact

    def __getitem__(self, cell: Cell) -> float | None:
        """Return the chance of a mine at a row and column, or None if that cell is open."""
        chance = self.chances[index_of(*cell, len(self.chances) // self._columns, self._columns)]
        return None if chance < 0 else chance

    @cached_property
    def safe(self) -> list[Cell]:
        """The covered cells proven safe, flagged or not, in reading order."""
        return self._cells_with(0.0)

    @cached_property
    def mines(self) -> list[Cell]:
        """The cells proven to be mines, flagged or not, in reading order."""
        return self._cells_with(1.0)

    def _cells_with(self, wanted: float) -> list[Cell]:
        columns = self._columns
        return [divmod(at, columns) for at, chance in enumerate(self.chances) if chance == wanted]

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "estimated"
        return f"<Odds, {kind}: {len(self.safe)} safe, {len(self.mines)} mined>"


def odds(position: Position) -> Odds:
    """Return the odds of a position. Flags are ignored: the player may be wrong.

    Raises ImpossiblePositionError if no layout fits.

    >>> result = odds(Position.parse("3x2x2\\nHHH\\n121"))
    >>> result[0, 0], result[1, 0], result.safe
    (1.0, None, [(0, 1)])
    """
    with loaded(position) as engine:
        solve(engine, position)
        return Odds(position.columns, engine.chances(), engine.exact)


@contextmanager
def loaded(position: Position) -> Iterator[Engine]:
    """Lend an engine that holds this position, with single numbers applied."""
    engine: Engine | None = vars(_thread).pop("engine", None)
    size = position.rows, position.columns
    if engine is None or (engine.field.rows, engine.field.columns) != size:
        engine = Engine(*size)
    if not engine.load(position):
        raise _impossible(engine, position)
    yield engine
    if is_worth_keeping(engine):
        _thread.engine = engine


def is_worth_keeping(engine: Engine) -> bool:
    """Say whether an engine has touched so little memory that its thread may keep it."""
    return engine.field.spots <= _KEPT_SPOTS and engine.work <= _KEPT_WORK


def solve(engine: Engine, position: Position) -> None:
    """Count and weigh the position that the engine holds, or say why it is impossible."""
    if not engine.solve():
        raise _impossible(engine, position)


def _impossible(engine: Engine, position: Position) -> ImpossiblePositionError:
    if engine.fault:
        index, cells = engine.field.index_of(engine.fault), position.cells
        around = neighbours(index, position.rows, position.columns)
        covered = sum(cells[near] >= HIDDEN for near in around)
        cell = divmod(index, position.columns)
        return ImpossiblePositionError(NumberAtFault(cell, cells[index], covered))
    total, known = engine.total, engine.field.mines - engine.field.mines_left
    fewest, most = known + total.fewest, known + total.most + total.pool
    return ImpossiblePositionError(TotalAtFault(position.mines, fewest, most))
