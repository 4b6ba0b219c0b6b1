"""An icon on a tinted tile."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import plate, smooth_painter


class Emblem(QWidget):
    def __init__(self, icon: icons.Icon, side: int = 44) -> None:
        super().__init__()
        self._icon = icon
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, box, inset = theme.look(), QRectF(self.rect()), self.width() / 5
        with smooth_painter(self) as painter:
            plate(painter, box, self.width() / 4.4, look.wash)
            icons.draw(painter, self._icon, look.accent, box.adjusted(inset, inset, -inset, -inset))
