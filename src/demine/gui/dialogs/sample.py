"""A few cells of a game, to show a skin or the rules."""

from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QPainter

from demine.app.skins.cells import picture
from demine.app.skins.look import Look
from demine.core.cells import FLAG, HIDDEN
from demine.gui.skins.drawing import draw_picture

_CELLS = ((0, 1, FLAG, HIDDEN), (1, 2, 3, HIDDEN), (1, FLAG, HIDDEN, HIDDEN))


def sample_size(cell: int) -> QSize:
    return QSize(cell * len(_CELLS[0]), cell * len(_CELLS))


def draw_sample(painter: QPainter, corner: QPoint, look: Look, cell: int) -> None:
    for row, symbols in enumerate(_CELLS):
        for column, symbol in enumerate(symbols):
            painter.save()
            painter.translate(corner + QPoint(column * cell, row * cell))
            draw_picture(painter, picture(symbol, look), look, cell)
            painter.restore()
