import pytest
from hypothesis import given, settings

from demine.core.cells import HIDDEN
from demine.solver import odds
from demine.solver.counting.pockets import forced_guesses
from tests.solver.reference import COMPILED, around, covered, layouts, position_of, small_positions


def forced_cells(position):
    cells = range(len(position.cells))
    verdicts = forced_guesses(position, odds(position), cells)
    return {cell for cell in cells if verdicts[cell]}


def forced_by_definition(position):
    fitting = layouts(position)
    safe = set(covered(position)).difference(*fitting)
    undecided = set(covered(position)) - safe - frozenset.intersection(*fitting)
    if not safe:
        return undecided
    forced = set()
    for start in undecided:
        region, size = {start}, 0
        while len(region) > size:
            size = len(region)
            beside = {near for cell in region for near in around(position, cell)}
            numbers = [cell for cell in beside if position.cells[cell] < HIDDEN]
            region |= undecided & beside.union(*(around(position, cell) for cell in numbers))
        if not beside & safe and len({len(mines & region) for mines in fitting}) == 1:
            forced.add(start)
    return forced


@pytest.mark.parametrize(
    ("picture", "mines", "forced"),
    [
        ("H1H", 1, {0, 2}),  # nothing is safe
        ("H1H10H", 1, set()),  # everything is decided
        ("H1HH10H", 2, {0, 2}),  # a coin flip walled in by a mine
        ("H1HH0H", 1, set()),  # the safe cell beside it will settle it
        ("H1H1HH101HHH10H", 5, set()),  # its count depends on the other undecided cell
    ],
)
def test_which_guesses_are_forced(picture, mines, forced):
    assert forced_cells(position_of(picture, mines)) == forced


@settings(max_examples=1500 if COMPILED else 150)
@given(small_positions())
def test_forced_guesses_follow_the_definition(position):
    assert forced_cells(position) == forced_by_definition(position)


@pytest.mark.parametrize("mines", range(6, 10))
def test_pockets_whose_counts_hang_on_the_total(mines):
    position = position_of("H1HH101HH1H1HH10H01HHH", mines)
    assert {0, 2} <= forced_cells(position) == forced_by_definition(position)
