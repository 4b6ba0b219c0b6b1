import threading
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from demine import Position
from demine.core.cells import HIDDEN
from demine.solver import ImpossiblePositionError, odds
from tests.solver.reference import (
    COMPILED,
    compiled_only,
    covered,
    layouts,
    position_of,
    samples,
    scattered,
    small_positions,
)
from tests.support import C, D, started


def assert_matches(chances, expected):
    for chance, wanted in zip(chances, expected, strict=True):
        if wanted in (-1, 0, 1):
            assert chance == wanted
        else:
            assert 0 < chance < 1
            assert abs(chance - wanted) < 1e-9


def assert_sound(result, grid):
    assert not any(grid.is_bomb_at_location(*cell) for cell in result.safe)
    assert all(grid.is_bomb_at_location(*cell) for cell in result.mines)


def test_a_coin_flip_shows_one_half_and_an_open_cell_nothing():
    result = odds(started(D).position())
    assert (result[0, 0], result[1, 0], result[0, 1], result.exact) == (0.5, 0.5, None, True)
    with pytest.raises(IndexError):
        result[2, 0]


def test_the_mine_total_proves_cells_that_touch_no_number():
    result = odds(started(C).position())
    assert (result.safe, result.mines) == ([(0, 3), (1, 3)], [(0, 2), (1, 2)])


def test_flags_are_not_trusted():
    assert odds(position_of("HFH/121", 2)).safe == [(0, 1)]


@settings(max_examples=600 if COMPILED else 100)
@given(small_positions(), st.integers(-1, 1), st.integers(0, 200))
def test_odds_match_brute_force(position, more_mines, spoiled):
    cells = bytearray(position.cells)
    if spoiled < len(cells) and cells[spoiled] < HIDDEN:
        cells[spoiled] ^= 1
    position = Position(position.rows, position.columns, position.mines + more_mines, bytes(cells))
    fitting = layouts(position)
    if not fitting:
        with pytest.raises(ImpossiblePositionError):
            odds(position)
        return
    expected = [-1] * len(cells)
    for cell in covered(position):
        expected[cell] = sum(cell in mines for mines in fitting) / len(fitting)
    assert_matches(odds(position).chances, expected)


@pytest.mark.parametrize("name", ["tiny", "expert", "hard", "large", "dense"])
def test_odds_match_the_reference_sets(name):
    for sample in samples(name)[:: 1 if COMPILED else 5]:
        result = odds(Position.parse(sample["position"]))
        assert result.exact, sample["name"]
        expected = [-1 if chance is None else chance for row in sample["odds"] for chance in row]
        assert_matches(result.chances, expected)


def test_the_impossible_set_is_refused_for_the_right_reason():
    for sample in samples("impossible"):
        with pytest.raises(ImpossiblePositionError) as error:
            odds(Position.parse(sample["position"]))
        assert ("mine total" in str(error.value)) == ("total" in sample["why"]), sample["name"]


@pytest.mark.parametrize(
    ("picture", "mines", "cause"),
    [
        ("H3/11", 1, "the 3 at row 1, column 2 touches only 1 covered cell"),
        ("0H1", 1, "the 1 at row 1, column 3 conflicts with the numbers near it"),
        ("H2H/HHH", 1, "the mine total is 1, but the numbers need at least 2"),
        ("H1HH", 3, "the mine total is 3, but there is room for at most 2"),
        (
            "0HHH/0HH3/HHH2/H11H",
            4,
            "the mine total is 4, but the numbers allow only more mines or fewer",
        ),
        ("HH", 999_999_999, "the mine total is 999,999,999, but there is room for at most 2"),
    ],
)
def test_an_impossible_position_names_its_fault(picture, mines, cause):
    with pytest.raises(ValueError, match=f"^no layout fits: {cause}$"):
        odds(position_of(picture, mines))


@pytest.mark.parametrize("mines", [150, 151, 200, 330, 540, 549, 550])
def test_many_parts_share_the_total_exactly(mines):
    # Each part has one mine in the middle or two at the ends.
    parts, pool = 150, 250
    result = odds(position_of("H1H1HH" * parts + "H" * (pool - parts), mines))
    weights = [
        comb(parts, k) * comb(pool, mines - parts - k) for k in range(min(parts, mines - parts) + 1)
    ]
    ends = Fraction(sum(k * weight for k, weight in enumerate(weights)), parts * sum(weights))
    rest = (mines - parts - parts * ends) / pool
    assert result.exact
    assert_matches(result.chances[:6], [ends, -1, 1 - ends, -1, ends, rest])


def test_a_part_with_more_layouts_than_a_float_can_count():
    picture = f"{'H' * 1000}/2{'3' * 998}2/{'H' * 1000}"
    result = odds(position_of(picture, 1000))
    assert result.exact
    assert_matches(result.chances[:1000], [0.5] * 1000)


@compiled_only
@pytest.mark.parametrize("spare", [0, 1, 100_000, 700_000])
def test_the_largest_board_with_tens_of_thousands_of_parts(spare):
    # Each part is two 1s with a gap: one mine in the 3 cells between them, or two in 5 + 5.
    picture = "/".join(["H" * 1000, "H1H1HHHHHH" * 100, "H" * 1000, "H" * 1000] * 250)
    parts = 25_000
    mines = min(parts + spare, 1_000_000 - 13 * parts)
    result = odds(position_of(picture, mines))
    assert result.exact
    assert sum(chance for chance in result.chances if chance > 0) == pytest.approx(mines, rel=1e-9)
    outer, between, pool = result[0, 0], result[0, 2], result[3, 0]
    if spare == 0:
        assert_matches([outer, between, pool], [0, 1 / 3, 0])
    elif spare == 700_000:
        assert_matches([outer, between, pool], [1 / 5, 0, 1])
    else:
        assert all(0 < chance < 1 for chance in (outer, between, pool))
    if spare == 1:
        assert pool == pytest.approx(1 / (1_000_000 - 15 * parts + parts * 25 / 3))


@compiled_only
@pytest.mark.parametrize("side", [40, 300])
def test_a_tangled_position_gets_an_estimate_and_only_proven_certainties(side):
    grid, position = scattered(side, side, side * side // 3, 0.4, seed=1)
    result = odds(position)
    assert not result.exact
    assert result.safe
    assert_sound(result, grid)
    pairs = [(c, m) for c, m in zip(result.chances, grid.layout, strict=True) if 0 < c < 1]
    density = sum(mine for _, mine in pairs) / len(pairs)
    assert sum(chance for chance, _ in pairs) / len(pairs) == pytest.approx(density, abs=0.02)
    error = sum((chance - mine) ** 2 for chance, mine in pairs) / len(pairs)
    assert error < 0.85 * density * (1 - density)  # what knowing only the density would give


def test_threads_do_not_disturb_each_other():
    positions = [scattered(12, 12, 30, 0.6, seed)[1] for seed in range(40 if COMPILED else 4)]
    expected = [odds(position).chances for position in positions]
    found = []
    threads = [
        threading.Thread(target=lambda: found.append([odds(p).chances for p in positions]))
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [expected] * 4
