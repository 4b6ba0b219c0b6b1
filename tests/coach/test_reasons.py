"""The reasons of a hint, as data: they must be true of the layout that the position came from."""

from operator import eq, ge, le

from demine.coach.hints import hint
from demine.coach.reasons import Answer, Comparing, Counting, Following, Naming, Reading, Supposing
from demine.core.cells import HIDDEN, neighbours
from tests.coach.corpus import hints
from tests.support import A, started

# How the mines that really lie in a reason's cells compare with its `mines`.
HOLDS = {
    **dict.fromkeys([*Answer, *Reading, *Following, *Comparing, Counting.REST_ARE_SAFE], eq),
    Reading.ADD_UP: le,
    Comparing.SHARED_AT_MOST: le,
    Comparing.SHARED_AT_LEAST: ge,
    Counting.HOLD_AT_MOST: le,
}


def every_reason():
    for grid, found in hints():
        for step in found.steps:
            for reason in step.reasons:
                yield grid, step.position, reason


def test_a_proof_can_be_walked_one_reason_at_a_time():
    step = hint(started(A).position()).steps[2]
    assert [
        (reason.claim, [clue.place for clue in reason.numbers], reason.cells, reason.mines)
        for reason in step.reasons
    ] == [
        (Answer.MINE, [4, 5], {0}, 1),
        (Reading.NEEDS, [4], {0, 1, 2}, 2),
        (Reading.NEEDS, [5], {1, 2}, 1),
        (Comparing.SHARED_AT_MOST, [4], {1, 2}, 1),
        (Comparing.REST_ARE_MINES, [4], {0}, 1),
        (Naming.ONE_END, [4, 5], set(), 0),
    ]
    assert len(step.messages) == len(step.reasons)
    assert step.messages[2] == "The 1 at row 2, column 3 needs 1 mine."


def test_each_number_governs_covered_neighbours_that_hold_its_mines():
    for grid, position, reason in every_reason():
        for clue in reason.numbers + reason.limits:
            assert clue.cells <= set(neighbours(clue.place, position.rows, position.columns))
            assert all(position.cells[cell] >= HIDDEN for cell in clue.cells)
            assert sum(grid.layout[cell] for cell in clue.cells) == clue.mines


def test_the_cells_of_a_reason_hold_the_mines_that_it_says():
    checked = set()
    for grid, _, reason in every_reason():
        if holds := HOLDS.get(reason.claim):
            assert holds(sum(grid.layout[cell] for cell in reason.cells), reason.mines), reason
            checked.add(reason.claim)
    assert checked == set(HOLDS)


def test_what_is_supposed_is_the_opposite_of_the_truth():
    supposed = [
        (sum(grid.layout[cell] for cell in reason.cells), reason.mines)
        for grid, _, reason in every_reason()
        if reason.claim is Supposing.SUPPOSE
    ]
    assert set(supposed) == {(0, 1), (1, 0)}
