import time

import pytest

from demine import Position, new_game
from demine.app.attempt import Attempt
from demine.app.playback import Playback
from demine.app.practice import Exercise, review_new_games
from demine.app.sketch import Sketch
from demine.app.tasks import Job
from demine.coach.drills import PATTERNS
from demine.core.moves import Action, Move
from demine.solver import odds
from demine.store import drills
from tests.support import A, picture


def solution(exercise):
    position, chances = exercise.drill.position, odds(exercise.drill.position).chances
    hidden = [row * position.columns + column for row, column in position.hidden()]
    return ({cell for cell in hidden if chances[cell] == truth} for truth in (0, 1))


@pytest.fixture
def playback(player):
    player.on(A)
    player.now_ms += 1000
    player.controls.trace(0.5, 2.5)
    player.flag(0, 2)
    player.open(2, 2)  # wasted, so not a step
    player.now_ms += 2000
    player.open(0, 0)
    playback = Playback(player.session.attempt.record(), player.posted.put)
    playback.start_review()
    player.settle(playback.reviewing)
    return playback


def test_each_step_shows_the_board_as_it_was_before_the_move(playback):
    playback.go_to_step(2)
    assert (list(playback.scene.looks[:3]), playback.scene.targets) == ([9, 9, 10], [0])
    assert "Move 3 of 3 opens row 1, column 1" in playback.describe()
    assert "certainly a mine" in playback.describe()
    playback.go_to_step(0)
    assert set(playback.scene.looks) == {9}
    playback.go_to_time(1500)
    assert playback.step == 2
    assert [tuple(map(int, point)) for point in playback.trail()] == [(2, 0)]


def test_the_proof_at_a_step_is_about_that_steps_cell(playback, player):
    playback.go_to_step(2)
    playback.adviser.prove(playback.next_cell)
    player.settle(playback.adviser.hint_task)
    assert playback.adviser.text[-1].startswith("Row 1, column 1 is a mine.")


def test_playing_on_starts_a_new_unranked_game_from_that_step(playback, player):
    playback.go_to_step(2)
    player.session.begin(Attempt.continued(playback.record, playback.moves_made))
    assert picture(player.game) == "HHF/121/000"
    player.open(0, 1)
    assert [(entry.result, entry.ranked) for entry in player.history()] == [
        ("won", False),
        ("lost", False),
    ]


def test_a_board_can_be_played_again_even_if_its_first_click_was_undone():
    game = new_game(seed=1)
    game.open(0, 0)
    grid = game.grid
    game.play(Move(Action.UNDO))
    assert Attempt.continued(game.record(), 0).game.grid == grid


def test_a_new_player_gets_the_lessons_in_order(player):
    library = player.session.library
    for pattern in PATTERNS[:3]:
        exercise = Exercise(library)
        assert exercise.drill.pattern == pattern
        assert exercise.answer(*solution(exercise)).correct


def test_a_mistake_becomes_a_drill_once_and_a_missed_one_comes_back_sooner(player):
    library = player.session.library
    player.on(A).open(0, 0)
    library.flush()
    for _ in range(2):
        review_new_games(library.database, Job())
    assert [cost.games for cost in library.database.read(drills.costs)] == [1]

    own = Exercise(library)
    assert own.title == "Your own drill"
    assert own.answer(*solution(own)).correct
    missed = Exercise(library)
    assert not missed.answer(set(), set()).correct
    missed.answer(*solution(missed))  # a second try does not count
    library.flush()
    cards = library.database.read(lambda db: drills.due(db, time.time() + 10**8))
    assert [card.streak for card in cards] == [0, 1]
    assert time.time() < cards[0].due < cards[1].due


def test_a_click_before_the_drill_is_ready_marks_nothing():
    sketch = Sketch(answering=True)
    sketch.release("right", 0)
    assert sketch.position() == Position.parse("1x1x0\n0")
