"""Which guesses are forced: those with no safe cell to open instead, or in a sealed pocket."""

from collections.abc import Sequence

from demine.core.position import Position
from demine.solver.counting.analysis import Odds, assume_proven, loaded, solve
from demine.solver.counting.engine import Engine
from demine.solver.counting.regions import Regions


def forced_guesses(position: Position, odds: Odds, cells: Sequence[int]) -> list[bool]:
    """Return, for each cell (flat), whether opening it is a forced guess.

    Where the odds are not exact, a guess that may be forced counts as forced.
    """
    if any(not 0 <= cell < len(position.cells) for cell in cells):
        raise IndexError("a cell is off the board")
    forced = {cell for cell in cells if 0.0 < odds.chances[cell] < 1.0}
    if forced and 0.0 in odds.chances:
        forced = _in_sealed_pockets(position, odds, forced)
    return [cell in forced for cell in cells]


def _in_sealed_pockets(position: Position, odds: Odds, undecided: set[int]) -> set[int]:
    with loaded(position) as engine:
        assume_proven(engine, position, odds)
        solve(engine, position)
        regions = Regions(engine)
        return {
            cell
            for cell in undecided
            if regions.find_closed(cell) and has_a_fixed_count(engine, regions)
        }


def has_a_fixed_count(engine: Engine, regions: Regions) -> bool:
    """Say whether the region just found holds as many mines in every layout, or may do so.

    The engine must have solved its field after deciding every proven cell.
    """
    if not engine.exact:
        return True
    pool, pooled = engine.shares.pool, regions.pooled
    if 0 < pooled < pool:
        return False  # a mine of the pool can lie inside or outside
    # The region's mine count is fixed exactly when that of the rest of the board is. So look at
    # whichever of the two does not hold the pool, and see how many of its counts fit the total.
    own = _sums(regions.mine_counts(inside=not pooled))
    others = _sums(regions.mine_counts(inside=bool(pooled)))
    mines, splits = engine.field.mines_left, 0
    for count in range(min(own.bit_length(), mines + 1)):
        rest = mines - count
        if own >> count & 1 and (others & ((2 << rest) - 1)) >> max(rest - pool, 0):
            splits += 1
            if splits > 1:
                return False
    return True


def _sums(choices: list[list[int]]) -> int:
    """Return, as bits, every sum of one number from each of these rising lists."""
    sums, least = 1, 0
    for numbers in choices:
        before, sums = sums, 0
        for number in numbers:
            sums |= before << (number - numbers[0])
        least += numbers[0]
    return sums << least
