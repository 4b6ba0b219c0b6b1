from demine.app.board import symbols
from demine.app.ports import Lane
from demine.core.cells import HIDDEN
from tests.support import A, D


def test_a_hint_before_the_mines_are_laid_gives_nothing_away(player):
    player.do("hint")
    assert "first click is always safe" in player.page.adviser.text[0]
    assert not player.session.attempt.assisted


def test_a_hint_after_the_end_says_why_there_is_none(player):
    player.on(A).open(0, 0)
    player.do("hint")
    assert "over" in player.page.adviser.text[0]
    assert not player.session.attempt.assisted


def test_the_overlay_shows_a_coin_flip(player):
    player.on(D).do("odds")
    shown = player.session.scene.symbols
    assert shown[0] == shown[4] == symbols.ODDS + 50


def test_the_overlay_never_rounds_into_a_certainty():
    shown = symbols.with_odds(bytes([HIDDEN] * 4), [0.0, 0.001, 0.999, 1.0])
    assert [symbol - symbols.ODDS for symbol in shown] == [0, 1, 99, 100]


def test_a_slow_hint_can_be_cancelled(player):
    session = player.on(A).session
    player.runner.held.add(Lane.SOLVER)
    player.do("hint")
    assert player.page.tasks.running.label == "Looking for a deduction…"
    player.page.escape()
    player.runner.held.clear()
    player.settle()
    assert player.page.adviser.text == ["Not determined: the search was cancelled."]
    assert not session.attempt.assisted
