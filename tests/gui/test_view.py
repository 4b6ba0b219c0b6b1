"""Zooming and scrolling."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from demine.app.play.choice.launch import Launch
from demine.core.cells import HIDDEN
from demine.core.moves import Action
from demine.core.rules import Rules
from demine.gui.board.camera import Camera
from demine.gui.board.overview import Overview
from demine.gui.board.tiles import SMALLEST_TILE
from demine.gui.skins import theme

HUGE = Launch(Rules(1000, 1000, 150_000), seed=1)
CTRL = Qt.KeyboardModifier.ControlModifier


def turn_wheel(desk, point, notches, held=Qt.KeyboardModifier.NoModifier):
    buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(
        point, point, QPoint(), QPoint(0, 120 * notches), buttons, held, phase, False
    )
    QApplication.sendEvent(desk.board.viewport(), event)


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_cells_are_whole_device_pixels_at_every_scale(scale):
    camera = Camera()
    camera.rows, camera.columns, camera.scale = 14, 14, scale
    camera.choose_size(int(451 * scale), int(460 * scale))
    assert camera.size == 32 * scale


def test_scroll_bars_and_the_map_appear_only_when_the_board_does_not_fit(desk):
    def scrolls():
        QApplication.processEvents()
        overview = desk.board.findChild(Overview)
        return desk.board.verticalScrollBar().isVisible(), bool(overview and overview.isVisible())

    assert scrolls() == (False, False)
    turn_wheel(desk, QPointF(100, 100), 5, CTRL)
    assert scrolls() == (True, True)
    desk.press("0", held=Qt.KeyboardModifier.ControlModifier)
    assert scrolls() == (False, False)


def test_a_huge_board_zooms_around_the_pointer_pans_and_fits(desk):
    board, point = desk.start(HUGE).board, QPointF(300, 200)
    turn_wheel(desk, point, -30)
    under = board.cell_at(point)
    assert under > 50_000
    turn_wheel(desk, point, 3, Qt.KeyboardModifier.ControlModifier)
    assert (board.cell_at(point), board.camera.size) == (under, 46)
    middle = Qt.MouseButton.MiddleButton
    desk.qtbot.mousePress(board.viewport(), middle, pos=QPoint(300, 200))
    desk.qtbot.mouseMove(board.viewport(), QPoint(200, 100))
    desk.qtbot.mouseRelease(board.viewport(), middle, pos=QPoint(200, 100))
    assert (board.cell_at(QPointF(200, 100)), desk.session.game.moves) == (under, [])
    desk.qtbot.mouseClick(board.findChild(Overview), Qt.MouseButton.LeftButton)
    assert all(abs(span[len(span) // 2] - 500) < 12 for span in board.camera.visible())
    board.fit()
    assert board.camera.visible() == (range(1000), range(1000))


def test_zoomed_far_out_a_cell_is_drawn_where_a_click_finds_it(desk):
    board = desk.start(HUGE).board
    board.zoom_by(-7)
    board.scroll_to(1234, 2345)
    flagged = board.cell_at(QPointF(200, 150))
    desk.session.play(Action.FLAG, flagged)
    picture = board.viewport().grab().toImage()
    colours = [
        picture.pixelColor(board.cell_rect(cell).center()).name().upper()
        for cell in (flagged, flagged + 1, flagged - 1000)
    ]
    look = theme.look()
    assert board.camera.size < SMALLEST_TILE
    assert colours == [look.flag, look.covered, look.covered]


def test_the_view_follows_the_cursor_and_the_map_keeps_out_of_its_way(desk):
    desk.start(HUGE).press("End", "PageDown")
    QApplication.processEvents()
    corner = desk.board.cell_rect(999_999)
    assert desk.board.viewport().rect().contains(corner)
    assert not desk.board.findChild(Overview).geometry().intersects(corner)
    desk.press("Space")
    assert desk.session.game.board.cells[-1] < HIDDEN


def test_the_cell_size_is_remembered_for_other_levels_and_the_next_start_until_fit(desk):
    desk.board.zoom_by(-2)
    size = desk.board.camera.size
    desk.choose("Beginner")
    assert desk.board.camera.size == size < 30
    assert desk.start().board.camera.size == size
    desk.press("0", held=CTRL)
    assert desk.start().board.camera.size > 30


def test_a_size_too_small_to_play_is_not_remembered(desk):
    desk.start(HUGE).board.zoom_by(-12)
    desk.choose("Beginner")
    assert desk.board.camera.size > 30
