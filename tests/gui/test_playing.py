from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from demine.app.play.launch import Launch
from demine.core.rules import PRESETS, Rules
from tests.support import A, picture

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def words_in(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


def names(desk):
    model = desk.board.model()
    role, rows = Qt.ItemDataRole.AccessibleTextRole, range(model.rowCount())
    return [
        model.index(r, c).data(role).split(",")[0] for r in rows for c in range(model.columnCount())
    ]


def test_the_default_game_is_the_second_briefs(desk):
    bar = desk.window.status_bar
    assert [counter.text() for counter in (bar.mines, bar.safe, bar.time)] == ["30", "166", "0"]
    desk.click(0, 0, RIGHT)
    desk.click(13, 13)
    assert desk.session.game.status == "playing"
    assert (bar.mines.text(), bar.safe.text()) == ("29", str(desk.session.game.safe_left))


def test_the_time_runs_with_no_input(desk):
    desk.on(A)
    desk.qtbot.waitUntil(lambda: desk.window.status_bar.time.text() != "0")


def test_a_cell_sinks_while_pressed_and_acts_on_release(desk):
    desk.settings.change(theme="light", animate=False)
    viewport = desk.on(A, start=False).board.viewport()
    desk.qtbot.mousePress(viewport, LEFT, pos=desk.point(1, 0))
    desk.qtbot.mouseMove(viewport, desk.point(1, 1))
    assert desk.colour_at(1, 0) == "#6F86A6" != desk.colour_at(1, 1)
    desk.qtbot.mouseRelease(viewport, LEFT, pos=desk.point(1, 1))
    assert desk.colour_at(1, 1) == "#FFFFFF"
    desk.qtbot.mousePress(viewport, LEFT, pos=desk.point(1, 0))
    desk.qtbot.mouseRelease(viewport, LEFT, pos=QPoint(-5, -5))
    assert picture(desk.session.game) == "HHH/H2H/HHH"


def test_a_quick_second_click_counts_though_cells_are_animating(desk):
    desk.on(A, start=False).click(1, 0)
    desk.qtbot.mouseDClick(desk.board.viewport(), LEFT, pos=desk.point(1, 1))
    desk.qtbot.mouseRelease(desk.board.viewport(), LEFT, pos=desk.point(1, 1))
    desk.click(1, 2)
    assert picture(desk.session.game) == "HHH/121/HHH"


def test_ctrl_flags_and_flag_mode_shows_by_icon_and_word(desk):
    desk.on(A).click(0, 0, held=CTRL)
    button = desk.window.mode_bar.flag_mode
    off = button.text(), button.icon().pixmap(20).toImage()
    desk.press("M")
    desk.click(0, 2)
    assert picture(desk.session.game) == "FHF/121/000"
    assert (off[0], button.text()) == ("Flag mode: off", "Flag mode: on")
    assert off[1] != button.icon().pixmap(20).toImage()


def test_a_long_touch_flags(desk):
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    handle, viewport = desk.on(A).window.windowHandle(), desk.board.viewport()
    point = viewport.mapTo(desk.window, desk.point(0, 0))
    QTest.touchEvent(handle, screen, False).press(0, point, handle).commit()
    desk.qtbot.waitUntil(lambda: desk.session.game.mines_left == 1)
    QTest.touchEvent(handle, screen, False).release(0, point, handle).commit()
    assert picture(desk.session.game) == "FHH/121/000"


def test_keys_play_a_whole_game_and_yes_deals_another(desk):
    desk.on(A, start=False).press("Down", "Down", "Down", "Space", "PageUp", "F", "Down", "Space")
    dialog = desk.end_dialog()
    assert "You won in" in words_in(dialog)
    desk.press("Y")
    assert (desk.session.game.status, desk.window.result.dialog) == ("ready", None)


def test_tab_leaves_the_board_and_comes_back_to_the_same_cell(desk):
    desk.press("Right", "Down")
    desk.click(2, 3, RIGHT)
    desk.press("Tab")
    assert not desk.board.hasFocus()
    desk.press("Backtab", held=SHIFT)
    assert (desk.board.hasFocus(), desk.board.shows_cursor) == (True, True)
    assert desk.session.scene.cell(desk.session.scene.cursor) == (2, 3)


@pytest.mark.parametrize("maximised", [False, True])
def test_the_dialog_never_hides_the_board_and_leads_to_the_review(desk, maximised):
    desk.on(A)
    desk.window.showMaximized() if maximised else desk.window.move(0, 0)
    desk.qtbot.wait(1)
    desk.click(0, 0)
    dialog = desk.end_dialog()
    dialog_box, board_box = (
        widget.rect().translated(widget.mapToGlobal(QPoint())) for widget in (dialog, desk.board)
    )
    assert dialog.isVisible()
    assert not dialog_box.intersects(board_box)
    desk.qtbot.waitUntil(lambda: "certainly a mine" in dialog.remark.text())
    dialog.review.click()
    assert desk.opened().scene.targets == [0]


def test_the_result_is_spoken_once_and_the_board_can_still_be_walked(desk):
    desk.on("**.*/..../....", start=False).click(2, 0)
    desk.click(0, 2, RIGHT)
    desk.click(0, 0)
    desk.end_dialog()
    desk.press("Escape")
    desk.qtbot.waitUntil(desk.board.hasFocus)
    desk.press("Right")
    assert len([words for words in desk.heard if "You lost" in words]) == 1
    assert desk.session.scene.cursor == 1
    assert names(desk)[:4] == ["exploded mine", "mine", "wrong flag", "mine"]


def test_the_dialog_can_be_turned_off(desk):
    desk.settings.change(end_dialog=False)
    desk.on(A).click(0, 1)
    desk.qtbot.waitUntil(lambda: "You won in" in desk.window.message.text())
    assert desk.window.result.dialog is None


def test_no_closes_every_window(desk):
    desk.on(A).press("F1")
    desk.click(1, 1)
    desk.click(0, 1)
    desk.end_dialog().no.click()
    assert not [window for window in QApplication.topLevelWidgets() if window.isVisible()]


def test_minimising_pauses_and_hides_the_board_from_a_screen_reader(desk):
    desk.on(A).window.showMinimized()
    assert (desk.session.attempt.stopwatch.running, set(names(desk))) == (False, {"paused"})


def test_a_custom_size_that_cannot_work_is_named_and_kept(desk):
    desk.press("F3")
    dialog = desk.opened()
    for box, value in ((dialog.rows, 5), (dialog.columns, 5), (dialog.mines, 25)):
        box.setValue(value)
    assert "at most 24 mines" in dialog.note.text()
    assert (dialog.mines.value(), dialog.start.isEnabled()) == (25, False)
    dialog.mines.setValue(24)
    dialog.start.click()
    assert desk.session.game.rules == Rules(5, 5, 24)


def test_when_no_board_is_found_the_player_chooses_what_next(desk):
    desk.start(Launch(Rules(5, 5, 22, mode="no-guess"))).click(2, 2)
    desk.qtbot.waitUntil(lambda: bool(desk.window.presenter.opened), timeout=30_000)
    assert "no-guess" in words_in(desk.opened())
    assert desk.session.game.grid is None


def test_the_chosen_game_and_the_window_size_are_kept(desk):
    desk.choose("game", "Beginner")
    desk.window.mode_bar.modes["fair"].click()
    desk.window.resize(600, 650)
    desk.start()
    assert desk.session.game.rules == replace(PRESETS["beginner"], mode="fair")
    assert desk.window.size().toTuple() == (600, 650)


def test_a_copied_code_gives_the_same_board_and_starting_cell(desk):
    desk.click(3, 4)
    grid = desk.session.game.grid
    desk.press("C", held=CTRL)
    desk.choose("game", "Beginner")
    desk.press("V", held=CTRL)
    desk.settle()
    assert (desk.session.game.grid, desk.session.scene.marked_start) == (grid, 3 * 14 + 4)


def test_pasting_nonsense_is_explained_and_loses_nothing(desk):
    game = desk.on(A).session.game
    QGuiApplication.clipboard().setText("dm1-nonsense")
    desk.press("V", held=CTRL)
    desk.settle()
    assert "damaged" in desk.window.findChild(QMessageBox).text()
    assert desk.session.game is game


def test_hints_are_shown_and_spoken(desk):
    desk.on(A).press("H", "H", "H")
    desk.qtbot.waitUntil(lambda: bool(desk.session.scene.targets))
    last = desk.page.adviser.text[-1]
    assert last in desk.window.hint_panel.prose.words.text()
    assert last in desk.heard[-1]


def test_a_rebound_key_works_and_the_help_lists_it(desk):
    desk.choose("file", "Preferences")
    preferences = desk.opened()
    for key in ("H", "G"):
        preferences.key_edits["flag"].setKeySequence(QKeySequence(key))
        preferences.key_edits["flag"].editingFinished.emit()
    assert "already the key" in preferences.key_note.text()
    preferences.switches["animate"].click()
    preferences.close()
    desk.start().press("F", "Right", "G", "F1")
    assert picture(desk.session.game)[:3] == "HFH"
    assert not desk.settings.now.animate
    assert "G  \nSet or remove a flag" in desk.opened().page.toPlainText()


def test_keys_meant_for_the_board_do_not_answer_the_dialog(desk, monkeypatch):
    now = [0]
    monkeypatch.setattr(desk.app.services.clock, "steady_ms", lambda: now[0])
    desk.on(A).press("N", "Space")
    dialog = desk.end_dialog()
    desk.press("N", "Space")
    assert (dialog.isVisible(), desk.session.game.status) == (True, "lost")
    now[0] = 1000
    desk.press("Space")
    assert desk.session.game.status == "ready"


def test_a_code_copied_during_a_game_costs_its_record_and_pasting_keeps_that_game(desk):
    desk.start(Launch(PRESETS["expert"], seed=1)).click(3, 4)
    first = desk.session.attempt
    desk.press("C", "V", held=CTRL)
    desk.settle()
    assert first.known_board
    assert desk.start().session.attempt.id == first.id


def test_the_fatal_cell_stays_in_view_when_the_dialog_takes_room(desk):
    desk.start(Launch(Rules(100, 100, 9000, "any"), first_click_given=True, seed=1))
    rows, columns = desk.board.camera.visible()
    layout = desk.session.game.grid.layout
    cell = next(row * 100 + columns[-2] for row in rows if layout[row * 100 + columns[-2]])
    desk.click(*divmod(cell, 100))
    assert not desk.end_dialog().isWindow()
    desk.qtbot.waitUntil(lambda: desk.board.viewport().rect().contains(desk.board.cell_rect(cell)))


def test_a_damaged_history_is_reported_in_a_box_that_escape_closes(desk, home):
    desk.close()
    home.mkdir(exist_ok=True)
    (home / "demine.sqlite3").write_bytes(b"not a database" * 100)
    window = desk.start().window
    desk.qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    box = window.findChild(QMessageBox)
    assert "demine-damaged-" in box.text()
    desk.qtbot.keyClick(box, Qt.Key.Key_Escape)
    assert not box.isVisible()
