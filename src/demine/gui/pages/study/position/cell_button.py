"""A button that looks like a cell of the board."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from demine.app.board.speech import of_symbol
from demine.app.skins.cells import picture
from demine.core.cells import HIDDEN
from demine.gui.skins import theme
from demine.gui.skins.drawing import draw_picture, plate, smooth_painter
from demine.gui.widgets.buttons import Button

SIDE = 40
_INSET = 4


class CellButton(Button):
    def __init__(self, value: int, pressed: Callable[[int], object]) -> None:
        super().__init__("", lambda: pressed(self.value), words=False)
        self.follow_the_page()
        self.show_value(value)

    def show_value(self, value: int) -> None:
        self.value = value
        self.present(of_symbol(value))

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE)

    def minimumSizeHint(self) -> QSize:
        return QSize(SIDE * 3 // 4, SIDE * 3 // 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, side = theme.look(), min(self.width(), self.height())
        box, cell = QRectF(0, 0, side, side), side - 2 * _INSET
        with smooth_painter(self) as painter:
            if self.hasFocus() and Button.keys_in_use:
                plate(painter, box, 9, look.wash, look.text, 2)
            elif self.isChecked():
                plate(painter, box, 9, look.wash, look.accent, 2)
            elif self.underMouse():
                plate(painter, box, 9, look.wash)
            painter.translate(_INSET, _INSET)
            if self.value < HIDDEN:  # a skin's digits are made for its own ground
                plate(painter, QRectF(0, 0, cell, cell), 2, look.open)
            draw_picture(painter, picture(self.value, look), look, cell)
            if self.value < HIDDEN:
                plate(painter, QRectF(0, 0, cell, cell), 2, None, look.faded)
