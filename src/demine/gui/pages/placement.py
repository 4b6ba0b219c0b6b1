"""Where the parts of a page with a board go. Nothing that the panel shows has a say in it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from demine.gui.skins import theme

FRAME = 5  # round the board
GAP = 12
_BESIDE = 16  # between the board and the panel
_NARROWEST_COLUMN = 336  # which the bar above the board needs
_USUAL_COLUMN = 440
_PANEL_WIDTH = 288
_SQUEEZE = 40  # what the panel, and the column, can each give up
_PANEL_HEIGHT = 500  # beside the board, it is at least this tall where the window is
_PANEL_BELOW = (296, 480)  # its least and its greatest height there
_STRIP = (56, 98)  # the least and the greatest height of what is left of a folded panel
_WIDEST_STRIP = 880
_WORTH_MOVING = 1.2  # the panel goes below if the cells then get this much larger
_ROOMIEST = QSize(820, 720)


class Parts(NamedTuple):
    rows: int
    columns: int
    bar: int  # the height of what is above the board
    under: int = 0  # and of what is below it
    folded: bool = False
    roomy: bool = False  # a small board floats in the middle of its room

    @property
    def around(self) -> QSize:
        """What the board's column holds besides the cells."""
        return QSize(2 * FRAME, 2 * FRAME + self.bar + GAP + (self.under and self.under + GAP))


class Placement(NamedTuple):
    bar: QRect
    frame: QRect
    board: QRect
    under: QRect
    panel: QRect


def size_for(parts: Parts, cell: int) -> QSize:
    """Return the room that just holds cells of this size, or larger ones on a small board."""
    column = QSize(parts.columns * cell, parts.rows * cell) + parts.around
    column = column.expandedTo(QSize(theme.scaled(_USUAL_COLUMN), 0))
    if parts.folded:
        return column + QSize(0, GAP + theme.scaled(_STRIP[1]))
    beside = QSize(_BESIDE + theme.scaled(_PANEL_WIDTH), 0)
    return (column + beside).expandedTo(QSize(0, theme.scaled(_PANEL_HEIGHT)))


def place(parts: Parts, room: QRect, board_within: Callable[[QSize], QSize]) -> Placement:
    """Put the panel beside the board or, in a narrow room, below it. The whole is centred."""
    # In a low room the board needs all the height, so the panel and the bar squeeze up instead.
    squeeze = _SQUEEZE if room.height() < theme.scaled(_PANEL_HEIGHT) else 0
    narrowest = theme.scaled(_NARROWEST_COLUMN)
    lacking = narrowest + _BESIDE + theme.scaled(_PANEL_WIDTH) - room.width()
    panel_width = theme.scaled(_PANEL_WIDTH) - min(max(lacking, 0), squeeze)
    least_below = min(theme.scaled(_PANEL_BELOW[0]), room.height() * 48 // 100)
    beside = room.size() - QSize(_BESIDE + panel_width, 0)
    above = room.size() - QSize(0, GAP + least_below)
    is_narrow = beside.width() < narrowest - squeeze
    is_below = is_narrow or _cell(parts, above) > _cell(parts, beside) * _WORTH_MOVING
    most = room.size() if parts.folded else above if is_below else beside
    board = board_within((most - parts.around).expandedTo(QSize(1, 1)))
    usual = _ROOMIEST if parts.roomy else QSize(theme.scaled(_USUAL_COLUMN), 0)
    column = (board + parts.around).expandedTo(usual.boundedTo(most))
    whole, left_below = QRect(QPoint(), column), room.height() - column.height() - GAP
    if parts.folded:
        panel = _strip(parts, column, room.width(), left_below)
    elif is_below:
        height = min(left_below, theme.scaled(_PANEL_BELOW[1]))
        panel = QRect(0, column.height() + GAP, column.width(), height)
    else:
        height = max(column.height(), min(room.height(), theme.scaled(_PANEL_HEIGHT)))
        panel = QRect(column.width() + _BESIDE, 0, panel_width, height)
        if board.height() < height // 2:  # so small a board would look lost at the top
            column.setHeight(height)
    if panel.top() >= 0:
        whole |= panel
    spare = (room.size() - whole.size()) / 2
    corner = room.topLeft() + QPoint(spare.width(), spare.height()) - whole.topLeft()
    return Placement(*(part.translated(corner) for part in (*_stack(parts, column, board), panel)))


def _strip(parts: Parts, column: QSize, width: int, left_below: int) -> QRect:
    """Folding never costs the board any room: with none left below, the strip hides the bar."""
    width = max(min(width, theme.scaled(_WIDEST_STRIP)), column.width())
    left = (column.width() - width) // 2
    if left_below >= theme.scaled(_STRIP[0]):
        return QRect(left, column.height() + GAP, width, min(left_below, theme.scaled(_STRIP[1])))
    return QRect(left, -GAP, width, parts.bar + 2 * GAP - 4)


def _stack(parts: Parts, column: QSize, size: QSize) -> tuple[QRect, QRect, QRect, QRect]:
    spare = column - size - parts.around
    corner = QPoint(spare.width() // 2 + FRAME, parts.bar + GAP + spare.height() // 2 + FRAME)
    board = QRect(corner, size)
    frame = board.marginsAdded(QMargins(FRAME, FRAME, FRAME, FRAME))
    if spare.width() <= 2 * GAP:  # a frame that almost lined up with the bar would look like a slip
        frame = QRect(0, frame.top(), column.width(), frame.height())
    under = QRect(0, column.height() - parts.under, column.width(), parts.under)
    return QRect(0, 0, column.width(), parts.bar), frame, board, under


def _cell(parts: Parts, column: QSize) -> float:
    """Return the size of the cells that would fit, as far as it is worth moving the panel for."""
    room = column - parts.around
    return min(max(min(room.width() / parts.columns, room.height() / parts.rows), 14), 48)
