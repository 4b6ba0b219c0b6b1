"""No name without an underscore leads to a crash, however it is misused."""

import importlib
import json
import subprocess
import sys
import threading
from contextlib import suppress
from types import MethodDescriptorType

import pytest

from demine import Game, Grid
from demine.core.board import Board, count_mines
from demine.core.cells import FLAG, HIDDEN
from demine.core.randomness import RandomStream, scatter
from demine.solver.counting.engine import Engine
from demine.solver.guessing.guesser import Guesser
from tests.core import misuse
from tests.solver.reference import COMPILED, position_of, scattered
from tests.support import ROOT, A, run_uncompiled, started
from tools.environment import compiled_modules

needs_compiled = pytest.mark.skipif(not COMPILED, reason="it tests the compiled modules")
EPISODES = 1500
IMMUTABLE_TYPE = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE


@pytest.fixture(scope="module")
def outcomes():
    command = [sys.executable, "-m", "tests.core.misuse", str(EPISODES), "1"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, f"{result.stdout[-500:]}\n{result.stderr}"
    return result.stdout.splitlines()


@needs_compiled
def test_every_public_call_survives_misuse(outcomes):
    seen = {tuple(line.split()[:2]) for line in outcomes}
    calls = misuse.public_calls()
    assert {"Board.open", "Engine.solve", "scatter"} <= set(map(str, calls))
    # A call that never worked was never taken far enough to do harm.
    assert [str(call) for call in calls if (str(call), "gave") not in seen] == []
    assert [line for line in outcomes if line.endswith("resized")] == []


@needs_compiled
def test_misuse_has_the_same_outcomes_uncompiled(outcomes, tmp_path):
    code = f"from tests.core import misuse; misuse.run({misuse.surface()!r}, {EPISODES // 5}, 1)"
    uncompiled = run_uncompiled(tmp_path, code).splitlines()
    assert len(uncompiled) > EPISODES
    for number, (expected, found) in enumerate(zip(uncompiled, outcomes, strict=False)):
        assert found == expected, f"outcome {number}"


@needs_compiled
def test_no_attribute_of_a_compiled_object_can_be_replaced():
    calls, attributes = misuse.public_calls(), json.loads(misuse.surface())[1]
    episode = misuse.Episode(calls, attributes, seed=1)
    for kind, names in attributes.items():
        made = episode.fitting("", kind)
        for name in names:
            with pytest.raises(AttributeError):
                setattr(made, name, getattr(made, name))


@needs_compiled
def test_a_compiled_method_checks_what_it_is_called_on():
    """Python's own method descriptors do; Cython's kind of function would take anything."""
    modules = [importlib.import_module(name) for name in compiled_modules()]
    kinds = [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        if kind.__flags__ & IMMUTABLE_TYPE  # a class of C fields, not of a dictionary
    ]
    methods = [each for kind in kinds for name, each in vars(kind).items() if name[0] != "_"]
    assert Board.open in methods
    assert {type(each) for each in methods if callable(each)} == {MethodDescriptorType}
    with pytest.raises(TypeError):
        Board.open(None, 0)


@pytest.mark.parametrize("index", [-1, 9, 10**9, 10**30])
@pytest.mark.parametrize("move", ["open", "chord", "can_chord"])
def test_a_cell_off_the_board_is_refused(move, index):
    with pytest.raises(IndexError, match="off the board"):
        getattr(started(A).board, move)(index)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Board(-1, -1, 0), ValueError),
        (lambda: Board(3, 3, 0).flag_obvious(-5), ValueError),
        (lambda: count_mines(b"", 65536, 65536), ValueError),
        (lambda: RandomStream(1).below(0), ValueError),
        (lambda: scatter(9, 1, None), TypeError),
        (lambda: scatter(9, 1, RandomStream(1), [10**9]), IndexError),
        (lambda: Engine(3, 3).solve(), RuntimeError),
        (lambda: Guesser(Engine(3, 3)).choose(), RuntimeError),
    ],
)
def test_a_misuse_raises_the_fitting_error(call, error):
    with pytest.raises(error):
        call()


def test_the_cells_of_a_board_cannot_be_resized():
    board = Board(3, 3, 0)
    with pytest.raises(BufferError):
        board.cells.clear()


def test_a_conflict_leaves_nothing_to_solve():
    engine = Engine(1, 3)
    assert engine.load(position_of("H2H", 2))
    assert not engine.assume(0, False)
    with pytest.raises(RuntimeError, match="out of order"):
        engine.solve()


def test_the_journal_grows_in_the_middle_of_a_flood():
    game = Game.from_grid(Grid(20, 20, 0))
    for _ in range(301):
        game.flag(0, 0)
    assert len(set(game.open(10, 10))) == 399
    game.undo()
    assert game.board.cells == bytes([FLAG] + [HIDDEN] * 399)


@needs_compiled
def test_two_threads_cannot_work_in_one_engine_at_once():
    engine, position = Engine(30, 30), scattered(30, 30, 300, 0.4, seed=1)[1]
    engine.load(position)
    engine.solve()
    expected = engine.chances()

    def work():
        for _ in range(3):
            with suppress(RuntimeError):
                engine.load(position)
                engine.solve()

    threads = [threading.Thread(target=work) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert engine.chances() == expected
