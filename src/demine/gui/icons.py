"""Vector icons, each drawn in a square of 100 units. Emoji fonts are not dependable."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

from demine.gui import theme

Drawing = Callable[[QPainter, str], None]  # the second argument is the colour of its lines


def stroke(painter: QPainter, colour: str, width: float, fill: str | None = None) -> None:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen if width else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)


def shape(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def _ray(turns: float, length: float) -> tuple[float, float]:
    return 50 + length * math.sin(turns * math.tau), 50 - length * math.cos(turns * math.tau)


def flag(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 4, theme.colours().flag)
    painter.drawPolygon(shape([(38, 20), (77, 38), (38, 56)]))
    stroke(painter, ink, 7)
    painter.drawLine(36, 21, 36, 78)
    painter.drawLine(26, 78, 54, 78)


def mine(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7, ink)
    for spike in range(4):
        painter.drawPolyline(shape([_ray(spike / 8, 30), _ray(spike / 8, -30)]))
    painter.drawEllipse(QPointF(50, 50), 18, 18)
    stroke(painter, ink, 0, theme.colours().revealed)
    painter.drawEllipse(QPointF(43, 43), 5, 5)


def burst(painter: QPainter, ink: str) -> None:
    for fill, tip, notch in (("#FFD23F", 44, 22), (ink, 23, 12)):
        stroke(painter, fill, 0, fill)
        painter.drawPolygon(shape(_ray(at / 20, notch if at % 2 else tip) for at in range(20)))


def cross(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 9)
    painter.drawLine(22, 22, 78, 78)
    painter.drawLine(78, 22, 22, 78)


def tick(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 10)
    painter.drawPolyline(shape([(28, 52), (44, 68), (73, 33)]))


def diamond(painter: QPainter, ink: str) -> None:
    stroke(painter, theme.colours().text, 5, ink)
    painter.drawPolygon(shape(_ray(corner / 4, 36) for corner in range(4)))


def cell(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 0, theme.colours().hidden)
    painter.drawRoundedRect(QRectF(20, 20, 60, 60), 13, 13)


def clock(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawEllipse(QPointF(50, 50), 30, 30)
    painter.drawPolyline(shape([(50, 33), (50, 51), (62, 58)]))


def again(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 9)
    painter.drawArc(QRectF(22, 22, 56, 56), 35 * 16, 295 * 16)
    painter.drawPolyline(shape([(77, 16), (77, 38), (55, 38)]))


def pause(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 14)
    painter.drawLine(36, 27, 36, 73)
    painter.drawLine(64, 27, 64, 73)


def play(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 8, ink)
    painter.drawPolygon(shape([(33, 25), (75, 50), (33, 75)]))


def bulb(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawArc(QRectF(26, 13, 48, 48), -55 * 16, 290 * 16)
    painter.drawPolyline(shape([(37, 57), (39, 71), (61, 71), (63, 57)]))
    painter.drawLine(43, 85, 57, 85)


def draw(painter: QPainter, drawing: Drawing, ink: str, box: QRectF) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 100, box.height() / 100)
    drawing(painter, ink)
    painter.restore()


def as_icon(drawing: Drawing, side: int) -> QIcon:
    """Render a drawing in the text colour, `side` device pixels wide."""
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    draw(painter, drawing, theme.colours().text, QRectF(0, 0, side, side))
    painter.end()
    return QIcon(pixmap)
