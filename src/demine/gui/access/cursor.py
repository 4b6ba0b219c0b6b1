"""The cell under the cursor, as an unseen widget that holds the board's focus."""

import sys
from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

from demine.app.board import speech
from demine.gui.access import roles
from demine.gui.board.view import BoardView

# Orca adds no word to a cell. Other systems expect a cell to be in a table.
_ROLE = QAccessible.Role.Cell if sys.platform == "linux" else QAccessible.Role.StaticText
_STEP = Qt.FocusReason.NoFocusReason
_WIDGETS = 32  # a reader that lags would miss a step that came back to the widget it last spoke


class Cursor:
    """Moves the focus to another widget at each step, which every reader speaks at once."""

    def __init__(self, view: BoardView) -> None:
        self._view = view
        self._cells: deque[_Cell] = deque()
        self._words = ""
        view.scene.changed.connect(self._refresh)
        self.step()

    def step(self) -> None:
        view, scene = self._view, self._view.scene
        words = speech.name(scene, scene.cursor)
        if words == self._words and self._cells[-1].index == scene.cursor:
            return  # a new board, but nothing new to say
        cell = _Cell(view) if len(self._cells) < _WIDGETS else self._cells.popleft()
        self._cells.append(cell)
        cell.index, self._words = scene.cursor, words
        previous = view.focusProxy() or view
        cell.holder.show()
        QWidget.setTabOrder(previous, cell.holder)
        if view.window().focusWidget() is previous:
            cell.holder.setFocus(_STEP)
        view.setFocusProxy(cell.holder)
        if previous is not view:
            previous.hide()

    def _refresh(self, _changed: Sequence[int] | None) -> None:
        """Have the reader forget the cell's old name. It would speak a change of name."""
        scene, holder = self._view.scene, self._cells[-1].holder
        words = speech.name(scene, scene.cursor)
        is_new, self._words = words != self._words, words
        if is_new and holder.hasFocus():
            QAccessible.updateAccessibility(QAccessibleEvent(holder, QAccessible.Event.Focus))


class _Holder(QWidget):
    """Tells the board when the focus comes and goes, but not of a step within it."""

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self._view = view

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != _STEP:
            self._view.focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != _STEP and isValid(self._view):  # not if it is being deleted
            self._view.focusOutEvent(event)


class _Cell(QAccessibleWidget):
    def __init__(self, view: BoardView) -> None:
        holder = _Holder(view)
        super().__init__(holder, _ROLE)
        self._view = view
        self.holder = holder
        self.index = 0
        roles.register(self)
        holder.setParent(view.viewport())
        holder.resize(0, 0)
        holder.setFocusPolicy(view.focusPolicy())

    def text(self, kind: QAccessible.Text) -> str:
        scene = self._view.scene
        if kind == QAccessible.Text.Name and self.index < len(scene.cells):
            return speech.name(scene, self.index)
        return ""

    def rect(self) -> QRect:
        """Tell a magnifier where to look."""
        area = self._view.cell_rect(self.index)
        return QRect(self._view.viewport().mapToGlobal(area.topLeft()), area.size())
