# cython: infer_types=True
"""Turns an engine's counts into a random layout, and holds part of a layout still."""

import cython

from demine.core.arguments import (
    LARGEST_INT,
    checked_cells,
    checked_index,
    checked_int,
    checked_kind,
)
from demine.core.randomness import RandomStream
from demine.solver.counting import stages
from demine.solver.counting.arena import Arena
from demine.solver.counting.engine import Engine


def pin(engine: Engine, layout: bytes, centre: int, reach: int) -> None:
    """Take the frontier beyond `reach` of a cell to lie as in a layout that fits."""
    solver = checked_kind(engine, Engine)
    field, columns = solver.field, solver.field.columns
    mines, middle = checked_cells(layout, solver.size), checked_index(centre, solver.size)
    near = checked_int(reach, 0, LARGEST_INT, "the reach")
    solver.require(stages.LOADED | stages.SOLVED)
    solver.stage = stages.LOADED
    for index in range(solver.size):
        spot = field.spot_of(index)
        down, across = index // columns - middle // columns, index % columns - middle % columns
        is_pinned = field.numbers_around[spot] != 0 and max(abs(down), abs(across)) > near
        if is_pinned and not field.assume(spot, 1 if mines[index] else 0):
            solver.stage = stages.EMPTY
            raise ValueError("the layout does not fit the position")


def draw(engine: Engine, stream: RandomStream) -> bytes:
    """Return one of the layouts of an exact `solve`, each equally likely."""
    solver, source = checked_kind(engine, Engine), checked_kind(stream, RandomStream)
    arena, result = Arena(), bytearray(solver.size)
    layout, drawn = result, arena.ints(solver.field.spots)
    solver.require(stages.SOLVED if solver.exact else 0)
    solver.stage = stages.BUSY
    with cython.nogil:
        _draw(solver, source, drawn, layout)
    solver.stage = stages.SOLVED
    return bytes(result)


def _draw(engine: Engine, stream: RandomStream, drawn: list[int], layout: bytearray) -> None:
    """Draw the mine count of each part, then of each group (into `drawn`), then the cells."""
    pool_mines, pool = engine.shares.draw(stream), engine.shares.pool
    for part in range(engine.frontier.part_count):
        engine.paths.draw(part, engine.shares.drawn[part], stream, drawn)
    for group in range(engine.frontier.group_count):
        mines, end = drawn[group], engine.frontier.first_cell[group + 1]
        for entry in range(engine.frontier.first_cell[group], end):
            if stream.unchecked_below(end - entry) < mines:
                layout[engine.field.index_of(engine.frontier.cells[entry])] = 1
                mines -= 1
    for index in range(engine.size):
        spot = engine.field.spot_of(index)
        if engine.field.is_mine[spot]:
            layout[index] = 1
        elif engine.field.undecided[spot] and engine.is_pooled(spot):
            if stream.unchecked_below(pool) < pool_mines:
                layout[index] = 1
                pool_mines -= 1
            pool -= 1
