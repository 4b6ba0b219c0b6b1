"""A key, drawn as its cap."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from demine.gui.skins import theme
from demine.gui.skins.drawing import plate

_RADIUS = 6
_EDGE = 2


def cap_size(key: str) -> QSize:
    height = theme.scaled(24)
    width = QFontMetrics(theme.font(theme.SMALL, strong=True)).horizontalAdvance(key)
    return QSize(max(width + 16, height + 2), height)


def draw_cap(painter: QPainter, box: QRectF, key: str, *, beside: int = 0) -> None:
    """`beside` is the room to leave at the right of its name."""
    look, face = theme.look(), box.adjusted(0, 0, 0, -_EDGE)
    plate(painter, box, _RADIUS, look.hairline)
    plate(painter, face, _RADIUS, look.page, look.hairline)
    painter.setFont(theme.font(theme.SMALL, strong=True))
    painter.setPen(QColor(look.text))
    painter.drawText(face.adjusted(0, 0, -beside, 0), Qt.AlignmentFlag.AlignCenter, key)
