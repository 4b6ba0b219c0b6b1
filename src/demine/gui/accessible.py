"""What a screen reader is given: a table of named cells, and announcements."""

from collections.abc import Iterable

from PySide6 import QtGui  # its accessibility classes take a while to load, so only when used
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from demine.app.board import speech
from demine.app.board.scene import Scene

Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()


class BoardModel(QAbstractTableModel):
    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        self._scene = scene

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._scene.rows

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return self._scene.columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        scene = self._scene
        wanted = role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.DisplayRole)
        if wanted and 0 <= index.row() < scene.rows and index.column() < scene.columns:
            return speech.name(scene, index.row() * scene.columns + index.column())
        return None


def is_listened_to() -> bool:
    return QtGui.QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    if text and widget.isVisible():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


def rename_cells(table: QWidget, columns: int, cells: Iterable[int]) -> None:
    """Tell a screen reader, which keeps names in a cache, that these have changed."""
    for cell in cells:
        event = QtGui.QAccessibleEvent(table, QtGui.QAccessible.Event.NameChanged)
        # Qt's accessible table counts a row and a column of headers among its children.
        event.setChild((cell // columns + 1) * (columns + 1) + cell % columns + 1)
        QtGui.QAccessible.updateAccessibility(event)
