"""Random layouts that fit a position."""

from collections.abc import Sequence

from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.solver.counting.analysis import loaded
from demine.solver.counting.drawing import draw, draw_like, pin
from demine.solver.counting.engine import Engine


def draw_layout(
    position: Position,
    spared: Sequence[int],
    stream: RandomStream,
    like: bytes | None = None,
    *,
    mined: Sequence[int] = (),
) -> bytes | None:
    """Return a layout that fits, with no mine on `spared` and one on each of `mined`.

    Each such layout is equally likely. Returns None if there is none, or if the position is too
    tangled to count. Given a layout to be `like`, it moves few of its mines, and is uniform as
    long as that layout was.
    """
    with loaded(position) as engine:
        fits = all(engine.assume(cell, True) for cell in mined) and _spare(engine, spared)
        return _draw(engine, stream, like) if fits else None


def redraw_nearby(
    position: Position,
    spared: Sequence[int],
    layout: bytes,
    stream: RandomStream,
    like: bytes | None = None,
) -> bytes | None:
    """Like `draw_layout`, but keep the frontier of `layout` except near the spared cells.

    This works on a position too tangled to count. The stretch that may change grows until a
    layout fits, or until that stretch alone is too tangled.
    """
    reach = 2
    while reach < 2 * max(position.rows, position.columns):
        with loaded(position) as engine:
            pin(engine, layout, spared[0], reach)
            if _spare(engine, spared):
                return _draw(engine, stream, like)
        reach += reach // 2
    return None


def _draw(engine: Engine, stream: RandomStream, like: bytes | None) -> bytes | None:
    if not engine.exact:
        return None
    return draw(engine, stream) if like is None else draw_like(engine, stream, like)


def _spare(engine: Engine, cells: Sequence[int]) -> bool:
    return all(engine.assume(cell, False) for cell in cells) and engine.solve()
