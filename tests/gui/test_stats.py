import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from benchmarks.history import fill_history
from demine.app.play.choice.launch import Launch
from demine.core.cells import find_all
from demine.core.moves import Action
from demine.core.rules import PRESETS
from tests.support import A


def open_stats(desk, section="overview"):
    desk.press("4", held=Qt.KeyboardModifier.ControlModifier)
    stats = desk.window.deck.current
    desk.qtbot.waitUntil(lambda: stats.page.is_read and stats.page.losses is not None)
    stats.sections.buttons[section].click()
    desk.settle()
    return stats


@pytest.fixture
def won_board(desk):
    """The layout of a Beginner win, which a loss on another board has followed."""
    desk.start(Launch(PRESETS["beginner"], seed=1)).click(4, 4)
    grid = desk.session.game.grid
    for cell in find_all(grid.layout, 0):
        desk.session.play(Action.OPEN, cell)
    desk.on(A).click(0, 0)
    return grid


def test_without_games_the_page_leads_to_play(desk):
    stats = open_stats(desk)
    assert (stats.empty.isVisible(), stats.kind.isVisible()) == (True, False)
    stats.play.click()
    assert desk.board.has_keys()


def test_the_overview_shows_the_picked_kind_and_leads_to_practice(desk, won_board):
    stats = open_stats(desk)
    overview = stats.overview
    assert overview.figures[1].value.accessibleName() == "Games won: 0 of 1"
    stats.kind.activated.emit(stats.kind.findText("Beginner"))
    desk.qtbot.waitUntil(lambda: len(overview.chart.chart.dots) == 1)
    assert overview.figures[1].value.accessibleName() == "Games won: 1 of 1"
    assert not overview.chart.grab().isNull()
    overview.losses.practise.click()
    desk.settle()
    assert desk.window.deck.current.title.text() == "Your own drill"


def test_a_screen_reader_gets_each_figure_with_its_columns_name(desk, won_board):
    kinds = QAccessible.queryAccessibleInterface(open_stats(desk, "records").records.kinds)
    said = [kinds.child(line).text(QAccessible.Text.Name) for line in range(2)]
    assert any(row.startswith("Board: Beginner, Played: 1, Won: 1, Win rate: 100%") for row in said)


def test_the_history_reviews_a_game_by_keys_and_plays_its_board_again(desk, won_board):
    history = open_stats(desk, "history").history
    desk.qtbot.waitUntil(history.review.isEnabled)
    desk.press("Down", "Return")
    desk.qtbot.waitUntil(lambda: desk.pages.tab == "study")
    assert desk.pages.current.title == "Beginner"
    open_stats(desk, "history")
    desk.qtbot.waitUntil(history.again.isEnabled)
    history.again.click()
    desk.qtbot.waitUntil(lambda: desk.session.game.grid == won_board)
    assert (desk.pages.tab, desk.session.scene.marked_start) == ("play", 40)


def test_a_long_history_is_asked_only_for_the_rows_in_view(desk, home):
    fill_history(str(home), 1000)
    stats = open_stats(desk, "history")
    desk.press("End")
    desk.qtbot.waitUntil(lambda: stats.history.table.line == 999 and stats.page.can_open(999))
    assert stats.page.history.texts(500) is None


def test_a_narrow_history_gives_below_the_table_what_it_leaves_out(desk, won_board):
    desk.window.resize(420, 800)
    history = open_stats(desk, "history").history
    desk.qtbot.waitUntil(lambda: "Efficiency: " in history.rest.text())
    assert max(map(sum, history.table.spans.values())) <= history.table.viewport().width()
