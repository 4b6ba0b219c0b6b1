import pytest

from demine import Position, new_game
from demine.coach.drills import Drill, check, generated, lapses, next_due, turned
from demine.coach.hints import hint
from demine.coach.patterns import PATTERNS, lesson, title
from demine.coach.review import review
from demine.core.cells import FLAG, HIDDEN, find_all, neighbours
from demine.core.errors import InputError
from demine.core.moves import Action, Move
from demine.solver import odds
from tests.support import A, D, started

WALL = Drill(Position.parse("3x2x2\nHHH\n121"), "1-2-1")


def answer(drill):
    chances, covered = odds(drill.position).chances, find_all(drill.position.cells, HIDDEN)
    return ({cell for cell in covered if chances[cell] == wanted} for wanted in (0.0, 1.0))


def outcome(marking):
    return marking.correct, marking.text, marking.wrong, marking.missed


def assert_stands_alone(drill):
    position = Position.parse(str(drill.position))
    assert max(position.rows, position.columns) <= 12
    assert all(odds(position).chances[flag] == 1.0 for flag in find_all(position.cells, FLAG))
    assert check(drill, *answer(drill)).correct
    assert not check(drill, set(), set()).correct


@pytest.mark.parametrize("pattern", PATTERNS)
def test_a_generated_drill_shows_its_pattern(pattern):
    drills = [generated(pattern, seed) for seed in range(12)]
    for drill in drills:
        assert_stands_alone(drill)
        position = drill.position
        for zero in find_all(position.cells, 0):
            around = neighbours(zero, position.rows, position.columns)
            assert max(position.cells[near] for near in around) <= 8
        assert hint(drill.position).pattern == drill.pattern == pattern
        assert check(drill, *answer(drill)).hint.pattern == pattern
    assert len(set(drills)) >= 10
    assert generated(pattern, 0) == drills[0]
    assert lesson(pattern).endswith(".")


def test_an_unknown_pattern_is_refused():
    with pytest.raises(InputError, match="unknown pattern '3-3'"):
        generated("3-3", 0)


def test_the_stored_names_of_patterns_never_change():
    assert ", ".join(PATTERNS) == (
        "all mines, all safe, 1-1, 1-2, 1-2-1, 1-2-2-1, overlap, chain, mine total"
    )


def test_a_drill_of_a_later_releases_pattern_can_still_be_done():
    assert check(Drill(WALL.position, "3-3"), {1}, {0, 2}).correct
    assert title("3-3") == "3-3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x1x1\n02H", "no layout fits"),
        ("3x1x1\n01F", "nothing to find"),
        ("3x1x1\nH1H", "nothing to find"),
    ],
)
def test_a_damaged_drill_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        check(Drill(Position.parse(text), "1-1"), set(), set())


def test_turning_gives_eight_drills_with_the_same_odds():
    drill = Drill(Position.parse("4x3x3\nHHHH\nHHHH\n11HH"), "1-1")
    turns = {turned(drill, seed).position for seed in range(100)}
    assert len(turns) == 8
    for position in turns:
        assert sorted(odds(position).chances) == pytest.approx(sorted(odds(drill.position).chances))


def test_a_missed_cell_is_explained_from_the_mines_that_were_found():
    marking = check(WALL, set(), {0, 2})
    assert outcome(marking) == (
        False,
        "Right so far, but 1 more cell can be worked out.",
        set(),
        {1},
    )
    assert (marking.hint.cell, marking.hint.pattern) == (1, "all safe")


def test_a_wrong_mark_is_explained():
    marking = check(WALL, {0}, {2})
    assert outcome(marking) == (False, "Row 1, column 1 is a mine.", {0}, {1})
    assert (marking.hint.cell, marking.hint.kind) == (0, "mine")


def test_marking_an_undecided_cell_is_wrong():
    marking = check(Drill(Position.parse("5x1x2\n01HHH"), "all mines"), {4}, {2})
    assert outcome(marking) == (False, "Row 1, column 5 could be a mine or safe.", {4}, set())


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
        assert_stands_alone(drill)
