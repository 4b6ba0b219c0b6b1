"""A skin to choose, shown by a few of its cells."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent

from demine.app.settings import Skin, Theme
from demine.app.skins.look import Look, look
from demine.gui.dialogs.sample import draw_sample, sample_size
from demine.gui.skins import theme
from demine.gui.skins.drawing import plate, smooth_painter
from demine.gui.widgets.buttons import HEIGHT, Button

_CELL = 28
_TOP = 16
_FRAME = 4
_RADIUS = 12


class SkinButton(Button):
    def __init__(self, skin: str, name: str, pressed: Callable[[], object]) -> None:
        super().__init__(name, pressed)
        self._skin = skin
        self.follow_the_page()

    def sizeHint(self) -> QSize:
        return sample_size(_CELL) + QSize(2 * _TOP, _TOP + _FRAME + theme.scaled(HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        now, shown, box = theme.look(), self._look(), QRectF(self.rect())
        fill, line, ink = self._colours()
        cell = min(_CELL, (self.width() - 2 * _TOP) // sample_size(1).width())
        size = sample_size(cell)
        cells = QRect(QPoint((self.width() - size.width()) // 2, _TOP), size)
        frame = QRectF(cells).adjusted(-_FRAME, -_FRAME, _FRAME, _FRAME)
        with smooth_painter(self) as painter:
            plate(painter, box, _RADIUS, fill, line, 2 if self.isChecked() else 1)
            if self.hasFocus():
                plate(painter, box.adjusted(4, 4, -4, -4), _RADIUS - 4, None, now.accent, 2)
            plate(painter, frame, min(shown.corner, 6), shown.frame, shown.hairline)
            draw_sample(painter, cells.topLeft(), shown, cell)
            box.setTop(frame.bottom())
            painter.setPen(QColor(ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text())

    def _look(self) -> Look:
        if self._skin == Theme.CONTRAST:
            return look(Theme.CONTRAST, Skin.MODERN)
        return look(Theme.DARK if theme.look().dark else Theme.LIGHT, Skin(self._skin))
