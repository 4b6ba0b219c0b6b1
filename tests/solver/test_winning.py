from dataclasses import astuple
from itertools import islice
from statistics import mean

import pytest
from hypothesis import given, settings

from demine import Position
from demine.core.cells import FLAG, HIDDEN
from demine.core.impossible import NoWinChanceError, TooLarge, TooTangled
from demine.core.randomness import RandomStream
from demine.solver import ImpossiblePositionError, best_move, odds
from demine.solver.counting.engine import Engine
from demine.solver.guessing.effort import Effort
from demine.solver.winning.chances import Chances, refining, win_chances
from demine.solver.winning.playout import Playout
from demine.solver.winning.results import Results
from tests.solver import reference
from tests.solver.reference import COMPILED, compiled_only, position_of, scattered, small_positions
from tests.support import run_uncompiled

STUCK = position_of("/".join(["2" + "H" * 8, *["H" * 9] * 8]), 10)
FREE = position_of("/".join(["11" + "H" * 7, "H1" + "H" * 7, *["H" * 9] * 7]), 14)  # has safe cells


def blank(rows, columns, mines):
    return Position(rows, columns, mines, bytes([HIDDEN]) * (rows * columns))


def move_at(chances, cell):
    (move,) = (move for move in chances.moves if move.cell == cell)
    return move


@pytest.mark.parametrize(
    ("board", "won", "layouts"),
    [
        ((3, 3, 3), 33, 56),
        ((3, 4, 3), 124, 165),
        pytest.param((4, 4, 4), 949, 1365, marks=compiled_only),
    ],
)
def test_perfect_play_from_a_safe_corner_wins_the_known_share(board, won, layouts):
    chances = win_chances(blank(*board), also=[0])
    corner = move_at(chances, 0)
    assert (chances.exact, chances.games, corner.risk) == (True, 0, 0)
    assert corner.win_chance == pytest.approx(won / layouts, abs=1e-12)


@settings(max_examples=300 if COMPILED else 30)
@given(small_positions(most_covered=8).filter(lambda position: min(position.cells) < HIDDEN))
def test_exact_chances_are_those_of_a_brute_force(position):
    expected = reference.win_chances(position)
    every = win_chances(position, also=expected)
    assert {move.cell: move.win_chance for move in every.moves} == pytest.approx(expected)
    best = win_chances(position, guesses=2)
    assert best.interval == (best.win_chance, best.win_chance)
    assert best.win_chance == best.moves[0].win_chance == pytest.approx(max(expected.values()))
    assert len(best.moves) <= (1 if odds(position).safe else 2)
    assert all(move.risk == odds(position).chances[move.cell] for move in every.moves)


@compiled_only
def test_a_search_that_runs_out_of_work_gives_an_estimate():
    chances = next(refining(blank(4, 5, 5)))  # 15,504 layouts, which can be listed
    assert not chances.exact


@pytest.mark.parametrize("position", [position_of("1H", 1), position_of("00", 0), blank(2, 2, 4)])
def test_a_won_position_is_certain_and_has_no_moves(position):
    assert list(refining(position, also=[1])) == [Chances(1, (1, 1), True, 0, ())]


def test_an_impossible_position_is_refused():
    with pytest.raises(ImpossiblePositionError):
        win_chances(position_of("H2H", 1))


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(IndexError):
        win_chances(position_of("H1H", 1), also=[3])


@compiled_only
@pytest.mark.parametrize(
    ("position", "reason"),
    [(blank(51, 50, 500), TooLarge), (scattered(30, 30, 300, 0.4, seed=1)[1], TooTangled)],
)
def test_no_figure_is_made_up_for_a_position_out_of_reach(position, reason):
    with pytest.raises(NoWinChanceError) as caught:
        next(refining(position))
    assert isinstance(caught.value.reason, reason)


@compiled_only
def test_an_endgame_is_exact_on_a_board_too_large_to_play_out():
    rows = ["HH2", "HH2", "221", *["000"] * 997]
    chances = win_chances(position_of("/".join(row + "0" * 20 for row in rows), 3))
    assert (chances.exact, chances.win_chance) == (True, 1)


def test_play_outs_average_to_what_a_search_finds():
    """With no search to end them, they must weigh each guess and redraw each mine correctly."""
    position = position_of("1HHH/HHHH/HHHH", 3)
    perfect = reference.win_chances(position)[3] / (1 - odds(position).chances[3])
    layouts = [bytes(cell in mines for cell in range(12)) for mines in reference.layouts(position)]
    playout = Playout(Engine(3, 4), None, Effort(endgame_layouts=1))
    results = [
        playout.play(position, layout, 3, RandomStream(number))
        for number, layout in enumerate(layouts * (40 if COMPILED else 4))
    ]
    assert perfect - 0.05 < mean(results) < perfect + 0.015
    assert len(set(results)) > 2  # not just wins and losses


@compiled_only
def test_an_estimate_narrows_until_it_is_within_the_margin():
    steps = list(refining(blank(16, 30, 99), margin=0.03))
    widths = [step.interval[1] - step.interval[0] for step in steps]
    assert [step.games for step in steps] == sorted({step.games for step in steps})
    assert 0 < widths[-1] <= 0.06 < min(widths[:-1])
    assert steps[-1].interval[0] < 0.41 < steps[-1].interval[1]
    assert [(move.cell, move.risk) for move in steps[-1].moves] == [(0, 0)]


@compiled_only
def test_the_guesses_come_best_first_with_the_best_move_and_those_asked_for():
    chances = next(refining(STUCK, guesses=4, also=[0, 1, 1]))
    cells, figures = zip(*((move.cell, move.win_chance) for move in chances.moves), strict=True)
    row, column = best_move(STUCK)
    assert (len(set(cells)), {1, 9 * row + column} <= set(cells), 0 in cells) == (5, True, False)
    assert list(figures) == sorted(figures, reverse=True)
    assert all(0 < move.win_chance < 1 - move.risk for move in chances.moves)
    # The best of several figures has probably been lucky, so its interval reaches further down.
    assert chances.interval[0] < chances.moves[0].interval[0] < chances.win_chance == figures[0]


@compiled_only
def test_no_guess_beats_a_safe_cell_and_a_proven_mine_loses():
    risks = odds(FREE).chances
    mine, guesses = risks.index(1.0), range(60, 72)
    chances = next(refining(FREE, also=[*guesses, mine]))
    assert (chances.moves[0].risk, len(chances.moves)) == (0, 14)
    assert astuple(chances.moves[-1]) == (mine, 1, 0, (0, 0))
    assert all(move_at(chances, cell).interval[1] <= chances.interval[1] for cell in guesses)


@compiled_only
def test_a_seed_repeats_the_figures_whatever_is_flagged_or_solved_between_steps():
    def steps(position, seed):
        return islice(refining(position, seed, margin=0), 3)

    alone = list(steps(STUCK, 1))
    flagged = STUCK.with_cells(STUCK.cells[:-1] + bytes([FLAG]))
    mixed = zip(steps(flagged, 1), steps(STUCK, 2), steps(blank(8, 8, 10), 1), strict=True)
    same, other_seed, _ = zip(*mixed, strict=True)
    assert alone == list(same) != list(other_seed)


@compiled_only
def test_the_uncompiled_solver_gives_the_same_estimate(tmp_path, monkeypatch):
    monkeypatch.setattr("demine.solver.winning.chances._STEP_WORK", 200_000)
    code = f"""
from demine import Position
from demine.solver.winning import chances
chances._STEP_WORK = 200_000
print(next(chances.refining({STUCK!r}, 7, guesses=2)))
"""
    assert run_uncompiled(tmp_path, code).strip() == str(next(refining(STUCK, 7, guesses=2)))


@pytest.mark.parametrize("result", [0.0, 0.5, 1.0])
def test_games_that_all_end_alike_still_leave_an_interval(result):
    results = Results()
    for _ in range(500):
        results.add(result)
    low, high = results.interval()
    assert low <= result <= high
    assert 0 < results.mean < 1
    assert 0.002 < high - low < 0.02


@pytest.mark.parametrize("share", [0.05, 0.4])
def test_an_interval_holds_the_truth_19_times_in_20(share):
    stream, held = RandomStream(1), 0
    for _ in range(400):
        results = Results()
        for _ in range(60):
            results.add(stream.fraction() if stream.fraction() < share else 1.0)
        low, high = results.interval()
        held += low <= 1 - share / 2 <= high
    assert held >= 375
