"""The end of a game: the card that acts as the briefs' dialog, and what the board does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from demine.app.board import symbols
from demine.app.play.choice.launch import Launch
from demine.core.cells import HIDDEN, find_all
from demine.core.moves import Action
from demine.core.rules import PRESETS
from demine.gui.board.effects import Burst, Confetti
from tests.gui.seeing import box_of, is_whole, words_in
from tests.support import A

RIGHT = Qt.MouseButton.RightButton


def lost(desk):
    desk.on(A).click(0, 0)
    desk.qtbot.waitUntil(lambda: desk.page.verdict.can_prove)
    return desk.result()


def test_a_win_gives_its_time_and_yes_deals_another(desk):
    desk.on(A).click(0, 1)
    card = desk.result()
    assert "You won!" in words_in(card)
    assert "Play again?" in words_in(card)
    assert card.time.text() == desk.page.ending.summary.time
    card.yes.click()
    assert (desk.session.game.status, card.isVisible()) == ("ready", False)
    assert desk.play.controls.isVisible()


def test_no_closes_every_window(desk):
    desk.on(A).choose("Preferences")
    desk.click(1, 1)
    desk.click(0, 1)
    desk.result().no.click()
    assert not [window for window in QApplication.topLevelWidgets() if window.isVisible()]


def won_often(desk):
    for _ in range(6):
        desk.page.run("preset", "beginner")
        desk.session.play(Action.FLAG, 0)  # or an opening might win at once
        desk.click(4, 4)
        desk.session.play(Action.FLAG, 0)
        for cell in find_all(desk.session.game.grid.layout, 0):
            desk.session.play(Action.OPEN, cell)
        card = desk.result()
    while not desk.page.ending.comparison:
        desk.qtbot.wait(10)
    return card


def test_a_ranked_win_is_compared_and_the_rarer_figures_wait(desk):
    card = won_often(desk)
    assert "Streak" in words_in(card)
    assert "Clicks" not in words_in(card)
    card.more.click()
    assert "Clicks" in words_in(card)


def test_below_the_board_the_whole_result_shows_without_scrolling(desk):
    desk.window.resize(460, 700)
    card = won_often(desk)
    card.comparison.setText(
        "13.8 s faster than usual, and 4.0 s behind your best. You made no guess."
    )
    desk.qtbot.wait(20)
    assert card.width() > 400
    assert all(map(is_whole, (card.histogram, card.figures, card.review, card.more)))
    lost(desk)
    desk.qtbot.wait(20)
    for button in (card.undo, card.retry, card.review, card.more):
        assert is_whole(button)
        assert button.width() >= button.sizeHint().width() - 8


def test_a_loss_offers_undo_and_retry(desk):
    card = lost(desk)
    assert "You lost" in words_in(card)
    grid = desk.session.game.grid
    card.undo.click()
    assert (desk.session.game.status, card.isVisible()) == ("playing", False)
    desk.click(0, 0)
    desk.result().retry.click()
    assert (desk.session.game.status, desk.session.game.grid) == ("ready", grid)


def test_show_me_why_comes_in_front_of_the_result_and_escape_goes_back_to_it(desk):
    card = lost(desk)
    card.why.click()
    desk.qtbot.waitUntil(lambda: desk.page.adviser.card is not None)
    assert (desk.play.hint.isVisible(), card.isVisible()) == (True, False)
    desk.press("Escape")
    assert (desk.play.hint.isVisible(), card.isVisible()) == (False, True)


def test_the_result_is_spoken_once_and_the_board_can_still_be_walked(desk):
    lost(desk)
    desk.press("Right")
    assert len([words for words in desk.heard if "You lost" in words]) == 1
    assert desk.session.scene.cursor == 1


def test_without_the_card_the_result_is_a_notice_until_the_next_game(desk):
    desk.settings.change(end_dialog=False)
    desk.on(A).click(0, 1)
    desk.qtbot.waitUntil(lambda: "You won in" in desk.play.notice.text())
    assert desk.play.controls.isVisible()
    desk.press("F2")
    assert not desk.play.notice.isVisible()


def test_the_keys_go_back_to_the_board_when_the_card_with_the_focus_goes(desk):
    card = lost(desk)
    card.retry.setFocus()
    desk.press("Space")
    assert (desk.session.game.status, desk.board.has_keys()) == ("ready", True)


@pytest.mark.parametrize("folded", [False, True])
@pytest.mark.parametrize("size", [(1024, 560), (400, 800), (400, 480), (700, 500), (1900, 1000)])
def test_the_board_never_moves_and_the_buttons_are_never_cut_off(desk, size, folded):
    desk.start(Launch(PRESETS["standard"], seed=1)).settings.change(panel=not folded)
    desk.window.resize(*size)
    desk.click(0, 0)
    desk.settle()
    play, place = desk.play, box_of(desk.board)

    def check(*buttons):
        desk.settle()
        assert box_of(desk.board) == place
        assert not box_of(play.panel).intersects(place)
        assert desk.window.rect().contains(box_of(play.panel))
        assert [button.text() for button in buttons if not is_whole(button)] == []

    check(*[] if folded else [play.controls.hint, play.controls.flag_mode])
    desk.press("S")
    check(*[] if folded else [play.controls.hint, play.controls.flag_mode])
    desk.press("H", "H", "H")
    desk.qtbot.waitUntil(lambda: desk.page.adviser.card is not None)
    check(play.strip.main if folded else play.hint.forward)
    desk.session.play(Action.OPEN, desk.session.game.grid.layout.index(1))
    desk.qtbot.waitUntil(lambda: bool(desk.page.verdict.spoken))
    check(*[play.strip.main, play.strip.other] if folded else [play.result.yes, play.result.no])


def test_the_mines_burst_outward_and_a_right_flag_stays_as_it_is(desk):
    desk.on("*...*...*..*/............", start=False).click(1, 2)
    desk.click(0, 8, RIGHT)
    flag = desk.board.viewport().grab(desk.board.cell_rect(8)).toImage()
    desk.click(0, 0)
    burst = desk.board.animator.effect
    assert isinstance(burst, Burst)
    shown = [[burst.symbols(done)[cell] for cell in (4, 11)] for done in (0, 0.5, 1)]
    assert shown == [[HIDDEN, HIDDEN], [symbols.MINE, HIDDEN], [symbols.MINE, symbols.MINE]]
    desk.qtbot.waitUntil(lambda: desk.board.animator.effect is None)
    assert desk.board.viewport().grab(desk.board.cell_rect(8)).toImage() == flag


def test_an_undo_ends_the_burst_at_once(desk):
    desk.on(A).click(0, 0)
    assert desk.board.animator.effect
    desk.press("U")
    assert desk.board.animator.effect is None


def test_a_win_is_celebrated_briefly_unless_animation_is_off(desk):
    desk.on(A).click(0, 1)
    assert isinstance(desk.board.animator.effect, Confetti)
    desk.qtbot.waitUntil(lambda: desk.board.animator.effect is None)
    desk.choose("Animation")
    desk.on(A).click(0, 1)
    assert desk.board.animator.effect is None
