"""Odds that were worked out without the solver. These need no sample files."""

import random
from fractions import Fraction
from math import comb

import ms_toollib
import pytest

from demine import new_game
from demine.core.cells import HIDDEN
from demine.solver import odds
from tests.solver.reference import COMPILED, covered, position_of


def expert(*corner):
    """Return an Expert position that is covered, but for these rows in its top left corner."""
    rows = [*corner, *[""] * (16 - len(corner))]
    return position_of("/".join(row.ljust(30, "H") for row in rows), 99)


def assert_odds(position, expected):
    result = odds(position)
    assert result.exact
    for cell, chance in expected.items():
        tolerance = 0 if chance in (0, 1) else 1e-12
        assert abs(result[cell] - chance) <= tolerance, cell


def test_a_layout_with_fewer_mines_leaves_more_ways_for_the_rest():
    # One mine between the 1s leaves 3 places for the other. Two at the ends are 1 more layout.
    quarter = Fraction(1, 4)
    expected = {(0, 0): quarter, (0, 2): 3 * quarter, (0, 4): quarter, (0, 7): quarter}
    assert_odds(position_of("H1H1HHHH", 2), expected)


def test_a_pattern_on_expert_is_certain_and_the_rest_share_the_other_mines():
    # The first two 1s clear the cell under the 2, which leaves it two cells for its two mines.
    # Those satisfy every 1. The row's numbers touch 7 covered cells in all.
    under = {(1, column): int(column in (1, 3)) for column in range(6)}
    assert_odds(expert("11211"), under | {(0, 5): 0, (8, 8): Fraction(99 - 2, 480 - 5 - 7)})


@pytest.mark.parametrize("number", [1, 2])
def test_a_corner_number_on_expert(number):
    expected = {(0, 1): Fraction(number, 3), (8, 8): Fraction(99 - number, 480 - 4)}
    assert_odds(expert(str(number)), expected)


def test_overlapping_numbers_on_expert_are_weighed_past_64_bits():
    # The 2 and the 3 share 4 cells, and each has 3 of its own. `shared` mines lie in the 4.
    pool = 480 - 12
    boards = {
        shared: comb(4, shared)
        * comb(3, 2 - shared)
        * comb(3, 3 - shared)
        * comb(pool, 99 - 5 + shared)
        for shared in range(3)
    }
    assert min(boards.values()) > 2**300
    mean = Fraction(sum(shared * count for shared, count in boards.items()), sum(boards.values()))
    expected = {
        (0, 0): (2 - mean) / 3,
        (0, 1): mean / 4,
        (0, 3): (3 - mean) / 3,
        (8, 8): (99 - 5 + mean) / pool,
    }
    assert_odds(expert("", "H23"), expected)


def test_separate_parts_on_expert_depend_on_each_other_through_the_total():
    # Each of 20 pairs of 1s has one mine in the 3 cells between them, or two in 5 + 5 outside.
    parts, pool = 20, 480 - 20 * 15
    boards = [
        comb(parts, twos) * 25**twos * 3 ** (parts - twos) * comb(pool, 99 - parts - twos)
        for twos in range(parts + 1)
    ]
    two = Fraction(sum(twos * count for twos, count in enumerate(boards)), parts * sum(boards))
    expected = {(0, 0): two / 5, (0, 2): (1 - two) / 3, (15, 29): (99 - parts * (1 + two)) / pool}
    assert_odds(expert(*["", "H1H1HH" * 5, "", ""] * 4), expected)


@pytest.mark.parametrize("seed", range(40 if COMPILED else 8))
def test_odds_in_expert_games_match_another_program(seed):
    game, picker = new_game("expert", first_click="opening", seed=seed), random.Random(seed)
    game.open(8, 15)
    for _ in range(seed % 8 * 3):
        safe = [cell for cell in covered(game.position()) if not game.grid.layout[cell]]
        game.open(*divmod(picker.choice(safe), 30))
    position = game.position()
    cells = [value if value < HIDDEN else 10 for value in position.cells]  # its 10 is covered
    rows = [cells[start : start + 30] for start in range(0, 480, 30)]
    theirs, _ = ms_toollib.cal_probability_onboard(rows, 99)
    ours = odds(position)
    for row, column in position.hidden():
        assert ours[row, column] == pytest.approx(theirs[row][column], abs=1e-9)
