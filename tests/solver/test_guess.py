import json

import pytest
from hypothesis import example, given, settings

from demine import Position, new_game
from demine.core.cells import FLAG, HIDDEN
from demine.solver import ImpossiblePositionError, best_move, odds
from demine.solver.guessing.guess import Why, advise, cells_to_open
from tests.solver.reference import (
    COMPILED,
    compiled_only,
    position_of,
    scattered,
    small_positions,
    win_chances,
)
from tests.support import run_uncompiled


def guesses(preset, seeds):
    """Yield each position of these games in which the best player has to guess."""
    for seed in seeds:
        game = new_game(preset, mode="fair", seed=seed)
        while game.status != "won":
            position = game.position()
            cells = cells_to_open(position, look_ahead=True)
            if odds(position).chances[cells[0]]:
                yield position
            for cell in cells:
                game.open(*divmod(cell, position.columns))


def test_a_safe_cell_comes_first_and_an_unflagged_one_if_possible():
    assert best_move(position_of("H1HFH", 1)) == (0, 4)
    assert best_move(position_of("H1HFF", 1)) in [(0, 3), (0, 4)]


def test_a_proven_mine_is_the_last_resort():
    assert best_move(position_of("1HHH", 2)) in [(0, 2), (0, 3)]
    assert best_move(position_of("1H", 1)) == (0, 1)


def test_there_is_no_move_on_a_board_with_nothing_covered():
    with pytest.raises(ValueError, match="no cell is left to open"):
        best_move(position_of("00", 0))


def test_an_impossible_position_has_no_best_move():
    with pytest.raises(ImpossiblePositionError):
        best_move(position_of("H2H", 1))


def test_the_first_click_is_a_corner():
    row, column = best_move(new_game("expert").position())
    assert (row in (0, 15), column in (0, 29)) == (True, True)


@settings(max_examples=500 if COMPILED else 60)
@given(small_positions(most_covered=9))
@example(position_of("1HH/HHH/HH1", 3))  # the centre is safe or a coin flip, yet not the best
def test_in_an_endgame_the_move_wins_as_often_as_any(position):
    chances = win_chances(position)
    assert chances[advise(position).cell] == pytest.approx(max(chances.values()))


def test_an_unavoidable_coin_flip_is_taken_before_safer_cells():
    # The top left pair holds one mine, and the two cells that could tell which are mines.
    rest = "H" * 26
    advice = advise(position_of(f"HHH{rest}/14H{rest}/02H{rest}", 17))
    assert (advice.cell in (0, 1), advice.risk) == (True, 0.5)
    assert advice.lowest_risk < 0.2
    assert advice.why is Why.RISK_IS_UNAVOIDABLE


def test_advice_says_why_just_when_it_passes_over_a_safer_cell():
    reasons = set()
    for position in guesses("expert" if COMPILED else "beginner", range(150 if COMPILED else 3)):
        advice, chances = advise(position), odds(position).chances
        assert 0 < advice.risk == chances[advice.cell] < 1
        assert advice.lowest_risk == min(chance for chance in chances if chance >= 0)
        assert bool(advice.why) == (advice.risk > advice.lowest_risk + 1e-9)
        reasons.add(advice.why)
    assert len(reasons) == 6 or not COMPILED  # each of the five reasons, and none


def test_flags_and_earlier_positions_do_not_change_a_guess():
    positions = list(guesses("beginner", range(40 if COMPILED else 3)))
    moves = [best_move(position) for position in positions]
    to_flags = bytes.maketrans(bytes([HIDDEN]), bytes([FLAG]))
    flagged = [Position(9, 9, 10, position.cells.translate(to_flags)) for position in positions]
    assert [best_move(position) for position in reversed(flagged)] == moves[::-1]


@compiled_only
@pytest.mark.parametrize(
    ("side", "mines", "share"), [(1000, 200_000, 0), (300, 27_000, 0.002), (40, 700, 0.3)]
)
def test_huge_and_tangled_positions_get_a_move(side, mines, share):
    _, position = scattered(side, side, mines, share, seed=4)
    assert 0 <= odds(position)[best_move(position)] < 0.45


@compiled_only
def test_the_uncompiled_solver_gives_the_same_odds_and_moves(tmp_path):
    positions = list(guesses("intermediate", range(4)))
    code = f"""
import json
from demine import Position
from demine.solver import best_move, odds
print(json.dumps([[*best_move(p), *odds(p).chances] for p in {positions!r}]))
"""
    expected = [[*best_move(position), *odds(position).chances] for position in positions]
    assert json.loads(run_uncompiled(tmp_path, code)) == expected
