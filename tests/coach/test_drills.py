import pytest

from demine import Position, new_game
from demine.coach.drills import lapses, next_due
from demine.coach.excerpts import turn
from demine.coach.hints import hint, new_certainties
from demine.coach.patterns import PATTERNS, lesson, title
from demine.coach.puzzles import lessons
from demine.coach.review import review
from demine.core.cells import FLAG, find_all, neighbours
from demine.core.errors import InputError
from demine.core.moves import Action, Move
from demine.core.randomness import RandomStream
from demine.solver import odds
from tests.support import A, D, started


def assert_stands_alone(given):
    position = Position.parse(str(given))
    assert max(position.rows, position.columns) <= 12
    assert all(odds(position).chances[flag] == 1.0 for flag in find_all(position.cells, FLAG))
    assert new_certainties(position, odds(position).chances)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_lessons_example_and_its_exercises_show_its_pattern(pattern):
    exercises = [lessons.exercise(pattern, seed) for seed in range(12)]
    for position in (lessons.example(pattern), *exercises):
        assert_stands_alone(position)
        for zero in find_all(position.cells, 0):
            around = neighbours(zero, position.rows, position.columns)
            assert max(position.cells[near] for near in around) <= 8
        assert hint(position).pattern == pattern
    assert len(set(exercises)) >= 10
    assert lessons.exercise(pattern, 0) == exercises[0]
    assert lesson(pattern).endswith(".")


def test_in_the_lesson_on_guessing_the_solvers_best_guess_is_the_safest_cell():
    exercises = {lessons.exercise(lessons.GUESSING, seed) for seed in range(60)}
    for position in (lessons.example(lessons.GUESSING), *exercises):
        found, risks = hint(position), [risk for risk in odds(position).chances if risk >= 0]
        assert (found.kind, found.risk) == ("guess", pytest.approx(min(risks)))
    assert len(exercises) > 15


def test_an_unknown_pattern_is_refused():
    with pytest.raises(InputError, match="unknown pattern '3-3'"):
        lesson("3-3")


def test_the_stored_names_of_patterns_never_change():
    assert ", ".join(PATTERNS) == (
        "all mines, all safe, 1-1, 1-2, 1-2-1, 1-2-2-1, overlap, chain, mine total"
    )
    assert ("first game", *PATTERNS, "guessing") == lessons.LESSONS


def test_a_later_releases_pattern_keeps_its_name():
    assert title("3-3") == "3-3"


def test_turning_gives_eight_positions_with_the_same_odds():
    given = Position.parse("4x3x3\nHHHH\nHHHH\n11HH")
    turns = {turn(given, RandomStream(seed)) for seed in range(100)}
    assert len(turns) == 8
    for position in turns:
        assert sorted(odds(position).chances) == pytest.approx(sorted(odds(given).chances))


def test_a_missed_drill_comes_back_soonest():
    due = [next_due(streak, 1000.0) for streak in range(6)]
    assert 1000 < due[0] < 1000 + 3600
    assert due == sorted(set(due))
    assert next_due(500, 1000.0) == due[-1]


def test_a_fatal_mistake_becomes_a_drill():
    game = started(A)
    game.play(Move(Action.OPEN, 0, 700))
    [lapse] = lapses(game.record(), review(game.record()))
    assert (lapse.pattern, lapse.lost_game, lapse.time_ms) == ("1-2-1", True, 700)
    assert lapse.drill.position == started(A).position()


def test_bad_luck_is_no_lapse_however_long_it_took():
    game = started(D)
    game.play(Move(Action.OPEN, 0, 60_000))
    assert lapses(game.record(), review(game.record())) == []


def test_pauses_and_mistakes_on_large_boards_become_small_drills():
    found = []
    for seed in range(25):
        game = new_game("expert", mode="no-guess", seed=seed)
        game.open(8, 8)
        clock, cell, paused = 0, 0, set()
        while game.status == "playing":
            step = hint(game.position(), cell)
            cell, is_hard = step.cell, step.pattern not in ("all mines", "all safe")
            clock += 10_000 if is_hard else 300
            if is_hard:
                paused.add(step.pattern)
            blunder = is_hard and clock > 90_000
            action = Action.FLAG if step.kind == "mine" and not blunder else Action.OPEN
            game.play(Move(action, cell, clock))
        own = lapses(game.record(), review(game.record()))
        assert sum(lapse.lost_game for lapse in own) == (game.status == "lost")
        assert all(lapse.time_ms == 10_000 for lapse in own)
        found += [(lapse, lapse.pattern in paused) for lapse in own]
    drills = [lapse.drill for lapse, _ in found if lapse.drill]
    assert sum(named for _, named in found) > 0.9 * len(found) > 40
    assert len(drills) > 0.85 * len(found)
    for drill in drills:
        assert_stands_alone(drill.position)
