from dataclasses import astuple

import numpy as np
import pytest

from demine import new_game
from demine.solver.guessing.guesser import Guesser
from demine.solver.guessing.weights import Weights
from tests.solver.reference import compiled_only
from tools import fit_weights


def test_the_regression_finds_the_step_that_made_its_evidence():
    generator, step = np.random.default_rng(1), np.linspace(-0.5, 0.5, len(fit_weights.NAMES))
    games = []
    for slopes in generator.normal(size=(400, len(step), 3)):
        wins = step @ slopes + generator.normal(scale=0.1, size=3)
        games.append(fit_weights.Evidence(1, slopes @ wins, slopes @ slopes.T))
    fit = fit_weights.regress(Weights(), games)
    shipped = np.array(astuple(Weights()))
    assert np.array(astuple(fit.weights)) / shipped == pytest.approx(1 + step, abs=0.012)
    assert fit.errors / shipped == pytest.approx(0.1 / 1200**0.5, rel=0.25)


@compiled_only
def test_the_score_that_is_fitted_is_the_one_that_picks_the_move():
    agrees = []
    for seed in range(15):
        game = new_game("expert", mode="fair", seed=seed)
        for position, _ in fit_weights.guesses_in(game, Weights()):
            if scores := fit_weights.ask(position, Weights(), Guesser.scores):
                cell = fit_weights.ask(position, Weights(), Guesser.choose)
                agrees.append(scores[cell] > max(scores.values()) - 1e-6)
    # Not always: to save work, the guesser drops a cell early if it is unlikely to be the best.
    assert sum(agrees) > 0.9 * len(agrees) > 15


@compiled_only
def test_a_seed_repeats_a_fit_which_moves_the_weights(capsys):
    options = ["--games", "8", "--rounds", "2", "--check", "3", "--start", "per_doubt=0.03"]
    fitted = fit_weights.main(options)
    printed = capsys.readouterr().out
    assert fitted.per_risk != Weights().per_risk
    assert f"{fitted.per_risk:.3f} ±" in printed
    assert "against the shipped weights" in printed
    assert fit_weights.main(options) == fitted
