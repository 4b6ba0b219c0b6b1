import pytest

from demine import Grid
from demine.core.metrics import greedy_zini, measure
from tests.support import grid_of


@pytest.mark.parametrize(
    ("picture", "clicks"),
    [("...", 1), ("**", 0), (".*.", 2), (".../.*./...", 5)],
)
def test_greedy_zini(picture, clicks):
    assert greedy_zini(grid_of(picture)) == clicks


def test_greedy_zini_is_that_of_ms_toollib_and_never_above_bbbv():
    ms_toollib = pytest.importorskip("ms_toollib")
    for seed in range(100):
        grid = Grid(4 + seed % 13, 3 + seed % 17, 1 + seed % 11 * (1 + seed % 13) // 4, seed)
        assert greedy_zini(grid) == ms_toollib.cal_zini(grid.get_board_state())
        assert greedy_zini(grid) <= measure(grid).bbbv
