from itertools import combinations

import pytest
from demine.app.board.colours import COLOURS, risk_colour
from demine.gui.camera import Camera
from demine.gui.overview import Overview
from demine.gui.tiles import SMALLEST_TILE, Tiles
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication

from demine.app.board import symbols
from demine.app.play.launch import Launch
from demine.core.cells import HIDDEN
from demine.core.moves import Action
from demine.core.rules import PRESETS, Rules

HUGE = Launch(Rules(1000, 1000, 150_000), seed=1)


def contrast(one, other):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


def turn_wheel(desk, point, notches, held=Qt.KeyboardModifier.NoModifier):
    buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(
        point, point, QPoint(), QPoint(0, 120 * notches), buttons, held, phase, False
    )
    QApplication.sendEvent(desk.board.viewport(), event)


@pytest.mark.parametrize("theme", COLOURS)
def test_every_look_differs_in_greyscale(qapp, theme):
    colours = COLOURS[theme]
    assert min(contrast(digit, colours.open) for digit in colours.digits) >= 4.5
    assert contrast(colours.hidden, colours.open) >= 3
    tiles = Tiles(32, colours, show_zeros=False)
    greys = {
        symbol: bytes(tiles.strip([symbol]).convertToFormat(QImage.Format.Format_Grayscale8).bits())
        for symbol in range(symbols.REVEALED)
    }
    for one, other in combinations(greys, 2):
        differing = sum(abs(a - b) > 40 for a, b in zip(greys[one], greys[other], strict=True))
        assert differing > 20, (one, other)


def test_the_odds_can_be_read_on_every_colour_of_risk():
    assert min(contrast("#FFFFFF", risk_colour(percent)) for percent in range(101)) >= 4.5


def test_themes_and_animation_are_in_the_view_menu(desk):
    for name, theme in (("Dark", "dark"), ("High contrast", "contrast"), ("Light", "light")):
        desk.choose("view", name)
        assert desk.colour_at(0, 0) == COLOURS[theme].hidden
    desk.choose("view", "Animation")
    assert not desk.settings.now.animate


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

    assert (scrolls(), desk.board.camera.size) == ((False, False), 32)
    desk.press("Plus", held=Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    assert scrolls() == (True, True)
    desk.press("0", held=Qt.KeyboardModifier.ControlModifier)
    assert scrolls() == (False, False)


@pytest.mark.parametrize("launch", [Launch(PRESETS["expert"]), HUGE])
def test_the_window_fits_the_screen(desk, launch):
    window = desk.start(launch).window
    assert window.screen().availableGeometry().contains(window.frameGeometry())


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
    light = COLOURS["light"]
    assert board.camera.size < SMALLEST_TILE
    assert colours == [light.flag, light.hidden, light.hidden]


def test_the_view_follows_the_cursor_and_the_map_keeps_out_of_its_way(desk):
    desk.start(HUGE).press("End", "PageDown")
    QApplication.processEvents()
    corner = desk.board.cell_rect(999_999)
    assert desk.board.viewport().rect().contains(corner)
    assert not desk.board.findChild(Overview).geometry().intersects(corner)
    desk.press("Space")
    assert desk.session.game.board.cells[-1] < HIDDEN
