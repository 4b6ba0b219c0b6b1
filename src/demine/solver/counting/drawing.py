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


def draw_like(engine: Engine, stream: RandomStream, layout: bytes) -> bytes:
    """Like `draw`, but keep as much of a former layout as the draw allows.

    The draw only settles how many mines each part and the pool hold. Given those counts, all ways
    to place them are equally likely, so the former way serves as well as a new one. The result is
    uniform as long as the former layout was, among those that fitted when it was laid.
    """
    solver, source = checked_kind(engine, Engine), checked_kind(stream, RandomStream)
    former = checked_cells(layout, solver.size)
    result = bytearray(draw(solver, source))
    frontier = solver.frontier
    for part in range(frontier.part_count):
        if _can_stay(solver, part, former, result):
            for entry in range(frontier.part_start(part), frontier.part_start(part + 1)):
                index = solver.field.index_of(frontier.cells[entry])
                result[index] = former[index]
    _keep_pool(solver, source, former, result)
    return bytes(result)


def _can_stay(engine: Engine, part: int, former: bytes, drawn: bytearray) -> bool:
    """Say whether a part's former mines are as many as were drawn, and satisfy its numbers."""
    field, surplus = engine.field, 0
    for entry in range(engine.frontier.part_start(part), engine.frontier.part_start(part + 1)):
        spot = engine.frontier.cells[entry]
        surplus += former[field.index_of(spot)] - drawn[field.index_of(spot)]
        for direction in range(8):
            near = spot + field.step[direction]
            if field.is_number[near] and not _satisfies(engine, near, former):
                return False
    return surplus == 0


def _satisfies(engine: Engine, number: int, layout: bytes) -> bool:
    field, mines = engine.field, 0
    for direction in range(8):
        if field.undecided[number + field.step[direction]]:
            mines += layout[field.index_of(number + field.step[direction])]
    return bool(mines == field.need[number])


def _keep_pool(engine: Engine, stream: RandomStream, former: bytes, drawn: bytearray) -> None:
    """Put the pool's former mines back, then add or remove some at random to make its count."""
    field, had, wanted = engine.field, 0, 0
    for index in range(engine.size):
        if field.undecided[field.spot_of(index)] and engine.is_pooled(field.spot_of(index)):
            had += former[index] != 0
            wanted += drawn[index]
    changing = 1 if had > wanted else 0  # the value of the cells that may change
    changes, choices = abs(had - wanted), had if changing else engine.shares.pool - had
    for index in range(engine.size):
        if field.undecided[field.spot_of(index)] and engine.is_pooled(field.spot_of(index)):
            drawn[index] = 1 if former[index] else 0
            if changes and drawn[index] == changing:
                if stream.unchecked_below(choices) < changes:
                    drawn[index] = 1 - changing
                    changes -= 1
                choices -= 1
