"""The history list as Qt's table wants it."""

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from demine.app.stats.history_list import HistoryList
from demine.app.stats.tables import history_headings
from demine.gui.accessible import NO_PARENT, Index


class HistoryModel(QAbstractTableModel):
    def __init__(self, history: HistoryList, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self._headings = history_headings()
        self._rows = 0
        history.counted.connect(self._add_rows)
        history.arrived.connect(self._repaint)

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._rows

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self._headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        texts = self._history.texts(index.row()) if role == Qt.ItemDataRole.DisplayRole else None
        return texts[index.column()] if texts else None

    def _add_rows(self) -> None:
        if self._history.total:
            self.beginInsertRows(NO_PARENT, 0, self._history.total - 1)
            self._rows = self._history.total
            self.endInsertRows()

    def _repaint(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(self._rows - 1, len(self._headings) - 1))
