"""Pens, shapes, and the drawings of a skin."""

import math
from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from demine.app.skins.cells import Picture
from demine.app.skins.look import Look, Shape
from demine.gui.skins import theme

# For each of a proof's colours, in widths of the line.
_DASHES = ((), (1.6, 2.0), (0.1, 1.9), (3.0, 2.0, 0.1, 2.0))


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def stroke(painter: QPainter, colour: str | None, width: float, fill: str | None = None) -> None:
    """Choose the line, if any, and the filling, if any, of what is drawn next."""
    if colour and width:
        pen = QPen(QColor(colour), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
    else:
        painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)


def proof_stroke(painter: QPainter, colour: int, width: float, ink: str) -> None:
    """Choose the kind of line that goes with one of a proof's colours."""
    stroke(painter, ink, width)
    if dashes := _DASHES[colour]:
        pen = painter.pen()
        pen.setDashPattern(dashes)
        painter.setPen(pen)


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    line: str | None = None,
    width: float = 1,
) -> None:
    """Draw a rounded rectangle, with its line just inside the box."""
    inset = width / 2 if line else 0
    stroke(painter, line, width, fill)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def see_through(colour: str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(min(max(opacity, 0), 1))
    return made


def shape(points: Iterable[tuple[float, float]]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def spread_over(heights: Sequence[float], plot: QRectF) -> list[QPointF]:
    """Space heights from 0 to 1 evenly across a plot. One beyond that lies on its edge."""
    last = len(heights) - 1
    return [
        QPointF(
            plot.left() + (at / last if last else 0.5) * plot.width(),
            plot.bottom() - min(max(height, 0), 1) * plot.height(),
        )
        for at, height in enumerate(heights)
    ]


def draw_picture(painter: QPainter, picture: Picture, look: Look, size: int) -> None:
    """Draw a cell in a square of this many pixels at the painter's origin."""
    colours = vars(look) | {"face": picture.face, "side": picture.side, "ink": picture.ink}
    for name in picture.drawings:
        for part in look.drawings[name]:
            _draw_shape(painter, part, colours, picture.text, size / 100)


def _draw_shape(
    painter: QPainter, part: Shape, colours: Mapping[str, str], text: str, unit: float
) -> None:
    line, fill = (
        colours.get(name, name) for name in (part.get("stroke", ""), part.get("fill", ""))
    )
    stroke(painter, line, part.get("width", 0) * unit, fill)
    if "rect" in part:
        radius = part.get("radius", 0) * unit
        painter.drawRoundedRect(_on_whole_pixels(part["rect"], unit), radius, radius)
    elif "circle" in part:
        x, y, radius = (length * unit for length in part["circle"])
        painter.drawEllipse(QPointF(x, y), radius, radius)
    elif "star" in part:
        painter.drawPolygon(_star(*(length * unit for length in part["star"]), tips=part["points"]))
    elif "text" in part:
        _write(painter, text, part, fill, unit)
    else:
        lengths = [length * unit for length in part.get("polygon") or part["line"]]
        points = shape(zip(lengths[::2], lengths[1::2], strict=True))
        painter.drawPolygon(points) if "polygon" in part else painter.drawPolyline(points)


def _on_whole_pixels(rect: Sequence[float], unit: float) -> QRectF:
    """Round the margins, not the sides, so that a centred rectangle stays centred."""
    x, y, width, height = rect
    left, top, right, bottom = (
        max(round(margin * unit), margin > 0)
        for margin in (x, y, 100 - x - width, 100 - y - height)
    )
    size = round(100 * unit)
    return QRectF(left, top, max(size - left - right, 1), max(size - top - bottom, 1))


def _star(x: float, y: float, tip: float, notch: float, *, tips: int) -> QPolygonF:
    corners = ((math.pi * at / tips, notch if at % 2 else tip) for at in range(2 * tips))
    return shape((x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in corners)


def _write(painter: QPainter, text: str, part: Shape, ink: str, unit: float) -> None:
    font = QFont(theme.font(theme.TITLE, strong=True))
    font.setPixelSize(max(round(part["text"] * unit), 1))
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setFont(font)
    if (width := painter.fontMetrics().horizontalAdvance(text)) > 80 * unit:
        font.setPixelSize(max(round(font.pixelSize() * 80 * unit / width), 1))
        painter.setFont(font)
    metrics, (x, y) = painter.fontMetrics(), part.get("at", (50, 50))
    left = x * unit - metrics.horizontalAdvance(text) / 2
    painter.setPen(QColor(ink))
    painter.drawText(QPointF(left, round(y * unit + metrics.capHeight() / 2)), text)
