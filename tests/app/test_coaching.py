import pytest

from demine import new_game
from demine.app.play.sources import from_a_record
from demine.app.study.review.moments import MomentKind
from demine.app.study.review.page import ReviewPage
from demine.core.cells import FLAG
from demine.core.moves import Action, Move
from demine.language import place
from demine.solver import odds
from tests.support import A, picture


@pytest.fixture
def review(player):
    player.on(A)
    player.wait(1000)
    player.controls.trace(0.5, 2.5)
    player.flag(0, 2)
    player.open(2, 2)  # wasted, so not a step
    player.wait(2000)
    player.open(0, 0)
    page = ReviewPage(player.page, player.session.attempt.record())
    page.start(playing=False)
    player.settle()
    return page


def test_each_step_shows_the_board_as_it_was_before_the_move(review):
    review.go_to_step(2)
    assert (list(review.scene.symbols[:3]), review.scene.marks.ringed) == ([9, 9, FLAG], [0])
    assert "Move 3 of 3 opens row 1, column 1" in review.move.spoken
    assert "certainly a mine" in review.move.spoken
    review.go_to_step(0)
    assert set(review.scene.symbols) == {9}
    review.go_to_share(0.5)
    assert (review.player.step, review.time) == (2, "1.5")
    assert [tuple(map(int, point)) for point in review.trail] == [(2, 0)]


def test_the_timeline_marks_the_mistake_where_it_happened(review):
    assert [(each.kind, each.step, each.share) for each in review.moments] == [
        (MomentKind.MISTAKE, 2, 1.0)
    ]
    review.go_to_step(0)
    review.next_moment()
    assert review.player.step == 2


def test_a_replay_plays_at_its_speed_and_stops_at_the_end(review, player):
    review.go_to_step(0)
    review.speed = 2
    review.run("pause")
    player.wait(800)
    assert (review.playing, review.player.time_ms, review.player.step) == (True, 1600, 2)
    player.wait(800)
    assert (review.playing, review.player.at_the_end) == (False, True)


def test_the_proof_at_a_step_is_about_that_steps_cell(review, player):
    review.go_to_step(2)
    review.run("hint")
    player.settle()
    assert (review.adviser.card.title, list(review.scene.marks.mines)) == ("The proof", [0])


@pytest.mark.parametrize("seed", range(6))
def test_a_needless_guess_shows_and_proves_the_safe_cell_that_it_names(player, seed):
    game = new_game("intermediate", seed=seed, first_click="opening")
    game.open(8, 8)
    chances = odds(game.position()).chances
    game.open(*divmod(max(cell for cell, risk in enumerate(chances) if 0 < risk < 1), 16))
    page = ReviewPage(player.page, game.record())
    page.start(playing=False)
    player.settle()
    page.go_to_step(1)
    (named,) = page.scene.marks.safe
    assert place(divmod(named, 16)) in page.move.spoken.lower()
    assert ("green cell" in page.move.text, "column" in page.move.text) == (True, False)
    proven = []
    page.run("hint")
    player.settle()
    while page.adviser.card:
        proven = list(page.scene.marks.safe)
        page.run("hint")
    assert named in proven
    assert page.scene.marks == page.move.marks


def test_a_cancelled_review_says_so_and_still_plays(player):
    player.on(A).open(0, 0)
    page = ReviewPage(player.page, player.session.attempt.record())
    page.start(playing=False)
    page.escape()
    player.settle()
    page.step_by(-1)
    assert ("cancelled" in page.verdict, page.moments, page.move.title) == (True, [], "Move 1 of 2")


def test_playing_on_starts_a_new_unranked_game_from_that_step(review, player):
    review.go_to_step(2)
    review.play_on()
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
    assert from_a_record(game.record()).game.grid == grid
