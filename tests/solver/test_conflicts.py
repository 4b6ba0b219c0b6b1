import random
from itertools import product

from demine import Position
from demine.core.cells import HIDDEN, neighbours
from demine.core.impossible import ImpossiblePositionError, NumberAtFault
from demine.solver import odds
from demine.solver.proofs.conflicts import conflict_near, overstated

ROWS, COLUMNS = 3, 5


def can_hold(cells, numbers):
    """By trying every layout."""
    around = {
        at: [n for n in neighbours(at, ROWS, COLUMNS) if cells[n] == HIDDEN] for at in numbers
    }
    covered = sorted({cell for each in around.values() for cell in each})
    layouts = (dict(zip(covered, way, strict=True)) for way in product((0, 1), repeat=len(covered)))
    return any(
        all(sum(mines[cell] for cell in around[at]) == cells[at] for at in numbers)
        for mines in layouts
    )


def test_the_numbers_of_a_conflict_cannot_all_hold_and_none_of_them_is_spare():
    dice, sizes = random.Random(1), set()
    for _ in range(150):
        cells = bytes(dice.choice([1, 1, 2, 2, 3, *[HIDDEN] * 6]) for _ in range(ROWS * COLUMNS))
        position = Position(ROWS, COLUMNS, 4, cells)
        try:
            odds(position)
        except ImpossiblePositionError as error:
            fault = error.reason
        else:
            continue
        if isinstance(fault, NumberAtFault):
            numbers = set(conflict_near(position, fault.cell[0] * COLUMNS + fault.cell[1]))
            assert not can_hold(cells, numbers)
            assert all(can_hold(cells, numbers - {spared}) for spared in numbers)
            sizes.add(len(numbers))
    assert {1, 2, 3} <= sizes


def test_every_number_with_too_few_covered_cells_is_overstated():
    assert overstated(Position.parse("7x1x2\n2F1H301")) == [0, 4, 6]
