"""The chance of a mine in every covered cell, or why no layout fits."""

import threading
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from demine.core.cells import HIDDEN, Cell, check_size, index_of, neighbours
from demine.core.position import Position
from demine.core.words import count, place
from demine.solver.engine import Engine

_KEPT_SPOTS = 100_000
_KEPT_WORK = 10_000_000
_thread = threading.local()


class ImpossiblePositionError(ValueError):
    """No layout fits the position's numbers and mine total."""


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
        return f"<Odds, {kind}: {len(self.safe)} safe, {count(len(self.mines), 'mine')}>"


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
        check_size(*size)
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
        cause = _number_at_fault(position, engine.field.index_of(engine.fault))
    else:
        cause = _total_at_fault(engine, position)
    return ImpossiblePositionError(f"no layout fits: {cause}")


def _number_at_fault(position: Position, index: int) -> str:
    cells, rows, columns = position.cells, position.rows, position.columns
    number = f"the {cells[index]} at {place(divmod(index, columns))}"
    covered = sum(cells[near] >= HIDDEN for near in neighbours(index, rows, columns))
    if covered < cells[index]:
        return f"{number} touches {'only ' if covered else ''}{count(covered, 'covered cell')}"
    return f"{number} conflicts with the numbers near it"


def _total_at_fault(engine: Engine, position: Position) -> str:
    total = engine.total
    stated = f"the mine total is {position.mines:,}"
    known = engine.field.mines - engine.field.mines_left
    if position.mines < known + total.fewest:
        return f"{stated}, but the numbers need at least {known + total.fewest:,}"
    if position.mines > known + total.most + total.pool:
        return f"{stated}, but there is room for at most {known + total.most + total.pool:,}"
    return f"{stated}, but the numbers allow only more mines or fewer"
