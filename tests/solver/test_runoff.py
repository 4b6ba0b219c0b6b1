"""The run-off between close guesses, and the tools that train and measure it."""

import json
from itertools import islice

import numpy as np
import pytest

from demine import new_game
from demine.solver.counting.analysis import loaded, solve
from demine.solver.guessing import features, network, runoff
from demine.solver.guessing.effort import QUICK, Effort
from demine.solver.guessing.guesser import Guesser
from demine.solver.winning.search import Search
from tests.solver.reference import compiled_only, scattered
from tools import compare_bots, fit_network, train_runoff

WITH = Effort(endgame_layouts=1)
WITHOUT = Effort(endgame_layouts=1, runoff_work=0)


def ask(position, question):
    with loaded(position) as engine:
        solve(engine, position)
        return question(engine)


def choice(position, effort):
    return ask(position, lambda engine: Guesser(engine, effort=effort).choose())


def exact_chances(position, cells):
    return ask(position, lambda engine: Search(engine).chances(cells, 0))


def guesses(seeds, **board):
    """Yield the positions of these games that have no safe cell."""
    for seed in seeds:
        game = new_game(**board, mode="fair", seed=seed)
        game.open(0, 0)
        while game.status != "won":
            position = game.position()
            if not (cells := ask(position, lambda engine: engine.settle() or engine.safe_cells())):
                yield position
                cells = [choice(position, QUICK)]
            for cell in cells:
                game.open(*divmod(cell, position.columns))


@compiled_only
def test_where_the_truth_is_known_the_runoff_wins_more_than_the_score_alone():
    """This fails if the features have changed, and the weights were not trained anew."""
    gains = []
    for position in guesses(range(400), rows=5, columns=6, mines=7):
        if position.cells.count(9) < 24:
            cells = choice(position, WITH), choice(position, WITHOUT)
            if cells[0] != cells[1]:
                exact = exact_chances(position, cells)
                gains += [exact[cells[0]] - exact[cells[1]]] if exact else []
    assert len(gains) > 30
    assert np.mean(gains) > 0.012


@compiled_only
def test_a_runoff_that_runs_out_of_work_leaves_the_choice_to_the_score():
    positions = list(islice(guesses(range(99), preset="expert"), 60))
    starved = Effort(endgame_layouts=1, runoff_work=1)
    when_starved, when_fed = (
        sum(choice(position, effort) != choice(position, WITHOUT) for position in positions)
        for effort in (starved, WITH)
    )
    # Not none: for a run-off more cells are scored in full, and now and then one of those is best.
    assert when_starved <= 2 < 6 <= when_fed


@compiled_only
def test_there_is_no_runoff_on_a_board_larger_than_it_was_trained_on():
    positions = list(islice(guesses(range(9), rows=40, columns=40, mines=330), 40))
    early = [position for position in positions if position.cells.count(9) > 1000]
    assert len(early) > 10
    assert all(choice(position, WITH) == choice(position, WITHOUT) for position in early)


def test_the_network_learns_a_chance_that_depends_on_one_feature():
    generator = np.random.default_rng(1)
    inputs = generator.random((8000, features.COUNT))
    truth = 0.2 + 0.6 * inputs[:, 3]
    examples = [fit_network.Example(inputs[[at]], chance, True) for at, chance in enumerate(truth)]
    flat = np.array(fit_network.fit_network(examples, seed=1))
    first = flat[: -network.HIDDEN].reshape(features.COUNT + 1, -1)
    root, _ = fit_network.forward([first[:-1], first[-1], flat[-network.HIDDEN :]], inputs)
    assert len(flat) == network.SIZE
    assert abs(root**8 - truth).mean() < 0.03


def test_the_regression_finds_the_merit_that_made_its_wins():
    generator, merit = np.random.default_rng(1), np.zeros(runoff.TERMS)
    merit[:3] = 0.3, 0.5, -0.2
    terms = generator.normal(scale=0.02, size=(2000, 3, runoff.TERMS))
    difficulty = generator.uniform(0.2, 0.8, size=(2000, 1))
    wins = difficulty * (1 + terms @ merit)
    assert train_runoff.fit_merit(terms, wins) == pytest.approx(merit, abs=0.02)


@compiled_only
def test_a_seed_repeats_a_training_whose_weights_the_guesser_takes(tmp_path):
    options = [str(tmp_path / "trained.json"), "--games", "20"]
    trained = train_runoff.main(options)
    written = json.loads((tmp_path / "trained.json").read_text())
    assert written["merit"] == pytest.approx(trained.merit, rel=1e-5)
    assert any(trained.merit)
    assert train_runoff.main(options) == trained
    _, position = scattered(9, 9, 10, 0, seed=1)
    assert ask(position, lambda engine: Guesser(engine, trained=trained).choose()) in range(81)


def test_two_records_are_compared_game_by_game(tmp_path, capsys):
    old, new, other = (tmp_path / name for name in ("old", "new", "other"))
    old.write_text("expert 1\n11000000")
    new.write_text("expert 1\n1011100011")
    other.write_text("expert 2\n11000000")
    compare_bots.main(["compare", str(old), str(new)])
    assert capsys.readouterr().out.startswith("8 games: 25.00%, then 50.00%\n+25.00 points")
    with pytest.raises(SystemExit, match="different boards"):
        compare_bots.main(["compare", str(old), str(other)])
