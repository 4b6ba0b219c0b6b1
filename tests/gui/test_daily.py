from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from demine.app.play.choice.launch import Launch
from demine.core.cells import find_all
from demine.core.moves import Action
from tests.gui.seeing import is_whole
from tests.support import A

MONDAY = date(2024, 12, 30)


def dealt(desk):
    pane = desk.window.deck.current
    desk.qtbot.waitUntil(
        lambda: pane.page.session.attempt.day == str(pane.page.day), timeout=30_000
    )
    QApplication.processEvents()
    return pane


@pytest.fixture
def daily(desk):
    desk.press("2", held=Qt.KeyboardModifier.ControlModifier)
    return dealt(desk)


def end(desk, pane, *, won):
    session = pane.page.session
    for cell in find_all(session.game.grid.layout, not won):
        session.play(Action.OPEN, cell)
    desk.qtbot.waitUntil(pane.result.isVisible)


def test_a_loss_is_tried_again_and_a_win_is_shared_and_takes_the_dot_away(desk, daily):
    tab = desk.window.header.tabs.buttons["daily"]
    desk.qtbot.waitUntil(lambda: tab.dot)
    desk.press("Space")
    end(desk, daily, won=False)
    assert (daily.result.question.text(), daily.result.undo.isVisible()) == ("Try again?", False)
    desk.press("Y", "Space")
    end(desk, daily, won=True)
    daily.result.yes.click()
    assert "2 tries" in QGuiApplication.clipboard().text()
    assert (tab.dot, daily.day.share.isVisible(), daily.calendar.isVisible()) == (False, True, True)


def test_q_puts_the_result_away_and_does_not_quit(desk, daily):
    desk.press("Space")
    end(desk, daily, won=False)
    desk.press("Q")
    assert (desk.window.isVisible(), daily.day.again.isVisible()) == (True, True)


def test_the_game_on_the_play_page_waits_untouched(desk):
    game = desk.on(A).session.game
    desk.pages.run("daily")
    daily = dealt(desk)
    desk.press("Space", "P")
    assert (daily.page.session.paused, desk.session.paused, desk.session.game) == (True, True, game)


def test_the_calendar_is_one_stop_for_tab_and_its_arrows_cross_months(desk):
    desk.start(Launch(day=MONDAY))
    calendar = dealt(desk).calendar
    stops = []
    while not stops or not desk.window.deck.current.board.has_keys():
        desk.press("Tab")
        stops.append(QApplication.focusWidget())
    assert [stop for stop in stops if stop in calendar.days] == [calendar.days[29]]
    calendar.take_keys()
    desk.press("Down")
    assert QApplication.focusWidget().accessibleName() == "Monday 6 January 2025. Not tried yet."
    desk.press("Return")
    assert dealt(desk).page.day == MONDAY + timedelta(7)
    assert desk.window.deck.current.board.has_keys()


def test_the_last_seven_days_are_in_the_menu_above_the_board(desk, daily):
    daily.counters.level.click()
    menu = QApplication.activePopupWidget()
    menu.hide()
    menu.actions()[6].trigger()
    assert dealt(desk).page.day == daily.page.diary.today - timedelta(6)


def test_a_low_panel_shows_the_calendar_in_place_of_the_card(desk, daily):
    desk.window.resize(400, 760)
    desk.qtbot.waitUntil(daily.day.calendar.isVisible)
    daily.day.calendar.click()
    QApplication.processEvents()
    assert (is_whole(daily.calendar.days[0]), daily.day.isVisible()) == (True, False)
    daily.calendar.put_away.click()
    assert daily.day.isVisible()
