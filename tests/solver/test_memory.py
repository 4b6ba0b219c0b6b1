"""Memory follows the board and the position, and a thread does not hold on to much of it."""

import gc
import os
import sys
from contextlib import suppress

import pytest

from benchmarks.memory import first_use, guess_positions
from demine.solver import ImpossiblePositionError, best_move, odds
from demine.solver.counting.analysis import loaded
from demine.solver.counting.engine import Engine
from demine.solver.guessing.guesser import Guesser
from tests.solver.reference import compiled_only, position_of, scattered


def count_alive(kind):
    gc.collect()
    return sum(type(item) is kind for item in gc.get_objects())


@compiled_only
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.skipif("DEMINE_CHECKS" in os.environ, reason="a checked build pads its memory")
@pytest.mark.parametrize(("preset", "megabytes"), [("expert", 8), ("beginner", 5)])
def test_the_first_odds_and_move_add_little_address_space(preset, megabytes):
    added = first_use(guess_positions(preset, 40))
    assert 0 < max(added) <= megabytes


def test_a_thread_keeps_its_engine_for_the_next_position():
    with loaded(position_of("H1H", 1)) as first:
        assert first.solve()
    with loaded(position_of("HH1", 1)) as second:
        assert second is first


@compiled_only
def test_an_engine_that_has_grown_large_is_dropped_with_its_guesser():
    best_move(scattered(40, 40, 533, 0, seed=1)[1])
    engines, guessers = count_alive(Engine), count_alive(Guesser)
    assert not odds(scattered(40, 40, 533, 0.4, seed=1)[1]).exact
    assert (count_alive(Engine), count_alive(Guesser)) == (engines - 1, guessers - 1)


@pytest.mark.parametrize("then", [position_of("H1HH", 1), position_of("H1H", 2)])
def test_a_guesser_goes_when_its_engine_is_replaced_or_fails(then):
    best_move(position_of("H1H", 1))
    guessers = count_alive(Guesser)
    with suppress(ImpossiblePositionError):
        odds(then)
    assert count_alive(Guesser) == guessers - 1
