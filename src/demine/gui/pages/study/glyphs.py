"""The icons of the Study page, drawn like those of `skins.icons`."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from demine.app.study.review.moments import MomentKind
from demine.gui.skins import icons, theme
from demine.gui.skins.drawing import shape, stroke


def back(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 10)
    painter.drawPolyline(shape([(60, 26), (36, 50), (60, 74)]))


def step(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 10)
    painter.drawPolyline(shape([(40, 26), (64, 50), (40, 74)]))


def skip(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 10)
    painter.drawPolyline(shape([(28, 26), (52, 50), (28, 74)]))
    painter.drawLine(72, 26, 72, 74)


def file(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawPolygon(shape([(24, 12), (58, 12), (78, 32), (78, 88), (24, 88)]))
    painter.drawPolyline(shape([(56, 14), (56, 34), (76, 34)]))


def clipboard(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawRoundedRect(QRectF(22, 18, 56, 70), 9, 9)
    stroke(painter, ink, 7, ink)
    painter.drawRoundedRect(QRectF(38, 12, 24, 12), 4, 4)


def pencil(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawPolygon(shape([(16, 84), (21, 62), (66, 17), (83, 34), (38, 79)]))
    painter.drawLine(56, 28, 72, 44)


def picture(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 7)
    painter.drawRoundedRect(QRectF(12, 18, 76, 64), 10, 10)
    painter.drawPolyline(shape([(16, 72), (38, 48), (54, 64), (66, 54), (85, 72)]))
    stroke(painter, None, 0, ink)
    painter.drawEllipse(58, 30, 14, 14)


def undo(painter: QPainter, ink: str) -> None:
    stroke(painter, ink, 8)
    painter.drawPolyline(shape([(36, 20), (16, 40), (36, 60)]))
    painter.drawLine(18, 40, 62, 40)
    painter.drawArc(QRectF(42, 40, 40, 40), 90 * 16, -180 * 16)
    painter.drawLine(62, 80, 44, 80)


def redo(painter: QPainter, ink: str) -> None:
    painter.translate(100, 0)
    painter.scale(-1, 1)
    undo(painter, ink)


def _mistake(painter: QPainter, ink: str) -> None:
    stroke(painter, theme.look().danger, 19)
    painter.drawLine(24, 24, 76, 76)
    painter.drawLine(76, 24, 24, 76)


def _guess(painter: QPainter, ink: str) -> None:
    """An edge of the card's colour parts guesses that came in quick succession."""
    stroke(painter, theme.look().card, 9, theme.look().proof[0])
    painter.drawPolygon(shape([(50, 2), (98, 50), (50, 98), (2, 50)]))


def _pause(painter: QPainter, ink: str) -> None:
    stroke(painter, None, 0, theme.look().card)
    painter.drawEllipse(14, 14, 72, 72)
    icons.clock(painter, ink)


MOMENTS: Mapping[MomentKind, icons.Icon] = {
    MomentKind.MISTAKE: _mistake,
    MomentKind.GUESS: _guess,
    MomentKind.PAUSE: _pause,
}
