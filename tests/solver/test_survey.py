"""A survey that follows a game knows what the solver would find in each position afresh."""

import pytest

from demine import Game
from demine.core.cells import MAX_SIDE
from demine.core.moves import Action, Move
from demine.solver import ImpossiblePositionError, odds
from demine.solver.counting.pockets import forced_guesses
from demine.solver.counting.survey import Survey
from tests.solver.reference import COMPILED
from tests.support import game_on, grid_of
from tests.wandering import wander


def as_if_large(game):
    survey = Survey(game)
    survey.is_small = False
    return survey


@pytest.mark.parametrize("seed", range(30 if COMPILED else 3))
def test_it_agrees_with_the_odds_after_every_move(seed):
    record = wander(seed, 7, 9, 13, "fair" if seed % 2 else "classic").record()
    game = Game.from_record(record, moves=seed % 7)
    survey = as_if_large(game)
    for number in range(len(game.moves), len(record.moves)):
        survey.follow(game.apply(record.moves[number], record.laid.get(number)))
        if game.board.is_over():
            continue
        result = odds(game.position())
        chances, cells = result.chances, range(len(result.chances))
        assert not any(chances[cell] > 0 and survey.proves_safe([cell]) for cell in cells[::5])
        if number % 3:  # several moves may pass between two questions
            continue
        survey.solve()
        assert [survey[cell] for cell in cells] == pytest.approx(chances, rel=1e-9, abs=0)
        assert survey.safe_cells(0, MAX_SIDE) == [cell for cell in cells if chances[cell] == 0]
        assert chances[survey.safest()] == pytest.approx(min(c for c in chances if c >= 0))
        if result.safe:
            undecided = [cell for cell in cells if 0 < chances[cell] < 1]
            sealed = [survey.is_in_a_sealed_pocket(cell) for cell in undecided]
            assert sealed == forced_guesses(game.position(), result, undecided)


def test_safe_cells_are_those_within_reach():
    game = game_on("*.......")
    game.open(0, 1)
    survey = Survey(game)
    survey.solve()
    assert survey.safe_cells(1, 3) == [3, 4]


def test_a_number_that_contradicts_the_others_is_refused():
    game = game_on("*.*..")
    game.open(0, 1)
    survey = as_if_large(game)
    survey.solve()
    survey.follow(game.apply(Move(Action.OPEN, 2), grid_of("*..*.")))
    with pytest.raises(ImpossiblePositionError):
        survey.solve()
