"""The Play page, through the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QInputDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from demine.app.play.choice.launch import Launch
from demine.app.skins.look import look
from demine.core.cells import HIDDEN
from demine.core.rules import PRESETS, Rules
from tests.gui.seeing import words_in
from tests.support import A, picture

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def test_the_default_game_is_the_second_briefs(desk):
    bar = desk.play.counters
    assert [each.text() for each in (bar.mines, bar.safe, bar.time)] == ["30", "166", "0:00"]
    desk.click(0, 0, RIGHT)
    desk.click(13, 13)
    assert desk.session.game.board.cells[-1] == 0  # a new player's first click is an opening
    assert (bar.mines.text(), bar.safe.text()) == ("29", str(desk.session.game.safe_left))


def test_the_time_runs_with_no_input(desk):
    desk.on(A)
    desk.qtbot.waitUntil(lambda: desk.play.counters.time.text() != "0:00")


def test_a_cell_sinks_while_pressed_and_acts_on_release(desk):
    desk.settings.change(theme="light", animate=False)
    viewport, light = desk.on(A, start=False).board.viewport(), look("light", "modern")
    desk.qtbot.mousePress(viewport, LEFT, pos=desk.point(1, 0))
    desk.qtbot.mouseMove(viewport, desk.point(1, 1))
    assert desk.colour_at(1, 0) == light.covered != desk.colour_at(1, 1)
    desk.qtbot.mouseRelease(viewport, LEFT, pos=desk.point(1, 1))
    assert desk.colour_at(1, 1) == light.open
    desk.qtbot.mousePress(viewport, LEFT, pos=desk.point(1, 0))
    desk.qtbot.mouseRelease(viewport, LEFT, pos=QPoint(-5, -5))
    assert picture(desk.session.game) == "HHH/H2H/HHH"


def test_a_quick_second_click_counts_though_cells_are_animating(desk):
    desk.on(A, start=False).click(1, 0)
    assert desk.board.animator.effect
    desk.qtbot.mouseDClick(desk.board.viewport(), LEFT, pos=desk.point(1, 1))
    desk.qtbot.mouseRelease(desk.board.viewport(), LEFT, pos=desk.point(1, 1))
    desk.click(1, 2)
    assert picture(desk.session.game) == "HHH/121/HHH"


def test_ctrl_flags_and_flag_mode_shows_by_icon_and_word(desk):
    desk.on(A).click(0, 0, held=CTRL)
    button = desk.play.controls.flag_mode
    off = button.text(), button.drawing
    button.click()
    desk.click(0, 2)
    assert picture(desk.session.game) == "FHF/121/000"
    assert (off[0], button.text()) == ("Flag mode: off", "Flag mode: on")
    assert off[1] != button.drawing


def test_a_long_touch_flags(desk):
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    handle, viewport = desk.on(A).window.windowHandle(), desk.board.viewport()
    point = viewport.mapTo(desk.window, desk.point(0, 0))
    QTest.touchEvent(handle, screen, False).press(0, point, handle).commit()
    desk.qtbot.waitUntil(lambda: desk.session.game.mines_left == 1)
    QTest.touchEvent(handle, screen, False).release(0, point, handle).commit()
    assert picture(desk.session.game) == "FHH/121/000"


def test_tab_leaves_the_board_and_comes_back_to_the_same_cell(desk):
    desk.press("Right", "Down")
    desk.click(2, 3, RIGHT)
    desk.press("Tab")
    assert not desk.board.has_keys()
    desk.press("Backtab", held=SHIFT)
    assert (desk.board.has_keys(), desk.board.shows_cursor) == (True, True)
    assert desk.session.scene.cell(desk.session.scene.cursor) == (2, 3)


def test_the_level_picker_is_on_the_page_with_the_easiest_first(desk):
    desk.play.counters.level.click()
    menu = QApplication.activePopupWidget()
    levels = [action for action in menu.actions() if action.isCheckable()]
    assert [action.text().split(" (")[0] for action in levels] == [
        "Beginner", "8 × 8 with 10 mines", "Standard", "Intermediate", "Expert", "Classroom",
    ]  # fmt: skip
    assert [action.isChecked() for action in levels].index(True) == 2
    menu.hide()
    levels[1].trigger()
    assert desk.session.game.rules.spec == Rules(8, 8, 10).spec
    assert desk.play.counters.level.text() == "8 × 8"


def test_the_chosen_game_is_kept(desk):
    desk.choose("Beginner")
    desk.play.controls.modes.buttons["fair"].click()
    desk.start()
    expected = replace(PRESETS["beginner"], mode="fair", first_click="opening")
    assert desk.session.game.rules == expected
    assert desk.play.controls.modes.buttons["fair"].isChecked()


def test_undo_brings_back_the_game_that_f2_gave_up(desk):
    game = desk.on(A).session.game
    desk.press("F2")
    assert desk.session.game is not game
    desk.press("Z", held=CTRL)
    assert desk.session.game is game
    assert desk.play.counters.safe.text() == "1"


def test_a_copied_code_gives_the_same_board_and_starting_cell(desk):
    desk.click(3, 4)
    grid = desk.session.game.grid
    desk.press("C", held=CTRL)
    desk.choose("Beginner")
    desk.press("V", held=CTRL)
    desk.settle()
    assert (desk.session.game.grid, desk.session.scene.marked_start) == (grid, 3 * 14 + 4)
    assert "Start at the marked cell" in desk.play.notice.text()


def test_pasting_nonsense_is_explained_and_loses_nothing(desk):
    game = desk.on(A).session.game
    QGuiApplication.clipboard().setText("dm1-nonsense")
    desk.press("V", held=CTRL)
    desk.qtbot.waitUntil(lambda: "damaged" in words_in(desk.window))
    assert desk.session.game is game


def test_a_code_copied_during_a_game_costs_its_record_and_pasting_keeps_that_game(desk):
    desk.start(Launch(PRESETS["expert"], seed=1)).click(3, 4)
    first = desk.session.attempt
    desk.press("C", "V", held=CTRL)
    desk.settle()
    assert first.known_board
    assert "kept for the next start" in desk.play.notice.text()
    assert desk.start().session.attempt.id == first.id


@pytest.mark.parametrize("folded", [False, True])
def test_a_hint_is_walked_back_and_forth_by_its_buttons(desk, folded):
    desk.qtbot.waitUntil(lambda: bool(desk.heard))  # the opening message, which comes late
    desk.settings.change(panel=not folded)
    desk.on(A).press("H")
    card = desk.play.strip if folded else desk.play.hint
    forward, back = (card.main, card.other) if folded else (card.forward, card.back)
    steps = []
    while not (desk.session.scene.marks.safe or desk.session.scene.marks.mines):
        steps.append(words_in(card))
        forward.click()
        desk.settle()
    assert "column" not in words_in(card)
    assert "column" in desk.heard[-1]
    back.click()
    assert words_in(card) == steps[-1]
    forward.click()
    forward.click()
    assert not card.isVisible()
    assert desk.session.game.board.cells.count(HIDDEN) == 3


def test_the_panel_promises_no_mode_that_this_game_lacks_and_says_when_it_sets_no_record(desk):
    desk.start(Launch(PRESETS["expert"], seed=1)).click(3, 4)
    controls = desk.play.controls
    controls.modes.buttons["no-guess"].click()
    assert controls.promise.text() == "This game: Classic. The next: No-guess."
    assert "no record" not in words_in(controls)
    desk.click(*divmod(desk.session.game.board.cells.index(HIDDEN), 30), RIGHT)
    desk.press("U")
    assert "This game will set no record." in words_in(controls)


@pytest.mark.parametrize("folded", [False, True])
def test_the_solvers_game_is_named_as_such_and_can_be_stopped(desk, folded):
    desk.start(Launch(PRESETS["expert"], seed=1)).click(3, 4)
    desk.settings.change(panel=not folded)
    own = desk.session.game
    desk.choose("Watch the solver")
    desk.qtbot.waitUntil(lambda: "does not count as yours" in words_in(desk.play.panel))
    (desk.play.strip.main if folded else desk.play.solver.stop).click()
    assert desk.session.game is own
    assert "solver" not in words_in(desk.play.panel)
