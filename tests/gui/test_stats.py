import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible

from benchmarks.history import fill_history
from demine.app.play.choice.launch import Launch
from demine.core.cells import find_all
from demine.core.moves import Action
from demine.core.rules import PRESETS
from tests.gui.seeing import box_of
from tests.support import A


def open_stats(desk, section="overview"):
    desk.press("5", held=Qt.KeyboardModifier.ControlModifier)
    stats = desk.window.deck.current
    desk.qtbot.waitUntil(lambda: stats.page.is_read and stats.page.delays is not None)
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
    stats.board_picker.setFocus()
    desk.press("B")
    desk.qtbot.waitUntil(lambda: len(overview.chart.chart.dots) == 1)
    assert overview.figures[1].value.accessibleName() == "Games won: 1 of 1"
    assert not overview.chart.grab().isNull()
    stats.page.show_kind(1 - stats.page.kind)
    desk.qtbot.waitUntil(overview.losses.practise.isVisible)
    overview.losses.practise.click()
    assert (desk.pages.current.section, desk.pages.current.pattern) == ("rated", "all mines")


def test_a_screen_reader_gets_each_figure_with_its_columns_name(desk, won_board):
    kinds = QAccessible.queryAccessibleInterface(open_stats(desk, "records").records.kinds)
    said = [kinds.child(line).text(QAccessible.Text.Name) for line in range(2)]
    assert any(row.startswith("Board: Beginner, Played: 1, Won: 1, Win rate: 100%") for row in said)


def test_the_history_reviews_a_game_by_keys_and_plays_its_board_again(desk, won_board):
    history = open_stats(desk, "history").history
    desk.qtbot.waitUntil(history.table.hasFocus)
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
    desk.qtbot.waitUntil(stats.history.table.hasFocus)
    desk.press("End")
    desk.qtbot.waitUntil(
        lambda: stats.history.table.line == 999 and bool(stats.page.finished_game(999))
    )
    assert stats.page.history.texts(500) is None


def test_a_narrow_history_gives_below_the_table_what_it_leaves_out(desk, won_board):
    desk.window.resize(420, 800)
    history = open_stats(desk, "history").history
    desk.qtbot.waitUntil(lambda: "Efficiency: " in history.rest.text())
    assert max(map(sum, history.table.spans.values())) <= history.table.viewport().width()


def test_a_click_on_a_record_plays_its_replay(desk, won_board):
    stats = open_stats(desk, "records")
    stats.page.show_kind([each.rules.preset for each in stats.page.standings].index("beginner"))
    table = stats.records.bests["time"].table
    desk.qtbot.waitUntil(lambda: table.texts(0) is not None and table.isVisible())
    desk.qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(40, 15))
    desk.qtbot.waitUntil(lambda: desk.pages.tab == "study")
    assert desk.pages.current.title == "Beginner"


def test_a_click_on_a_heading_sorts_and_another_turns_the_order(desk, home):
    fill_history(str(home), 50)
    stats = open_stats(desk, "history")
    table, order = stats.history.table, stats.history.pickers["order"]
    desk.qtbot.waitUntil(table.isVisible)
    for wanted in ("Shortest time", "Longest time"):
        point = table.mapTo(desk.window, QPoint(int(table.spans[3][0]) + 20, 10))
        header = desk.window.childAt(point)
        desk.qtbot.mouseClick(
            header, Qt.MouseButton.LeftButton, pos=header.mapFrom(desk.window, point)
        )
        desk.qtbot.waitUntil(lambda wanted=wanted: order.currentText() == wanted)
    assert stats.page.history.entry(0).time_ms > stats.page.history.entry(49).time_ms


def test_delete_removes_a_game_and_undo_brings_it_back(desk, won_board):
    stats = open_stats(desk, "history")
    desk.qtbot.waitUntil(stats.history.table.hasFocus)
    button = box_of(stats.history.remove)
    desk.press("Delete")
    desk.qtbot.waitUntil(lambda: stats.history.title.text() == "1 game")
    desk.settle()
    assert stats.history.notice.text().startswith("The game is removed")
    assert box_of(stats.history.remove) == button
    desk.press("Z", held=Qt.KeyboardModifier.ControlModifier)
    desk.qtbot.waitUntil(lambda: stats.history.title.text() == "2 games")
