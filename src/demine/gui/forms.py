"""Widgets for dialogs and lists, which the first paint does not need."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QTreeWidget, QTreeWidgetItem


class Choice(QComboBox):
    """A drop-down list of values, each shown by its name."""

    def __init__(self, names: Mapping[str, object], chosen: str) -> None:
        super().__init__()
        for value, name in names.items():
            self.addItem(str(name), str(value))
        self.select(chosen)

    @property
    def value(self) -> str:
        return str(self.currentData())

    def select(self, value: str) -> None:
        self.setCurrentIndex(self.findData(str(value)))


class Table(QTreeWidget):
    """A short list with columns of plain text."""

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__()
        self.setHeaderLabels(list(headings))
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        self.clear()
        for row in rows:
            item = QTreeWidgetItem(self, list(row))
            item.setSizeHint(len(row) - 1, QSize(0, self.fontMetrics().height() + 8))
        for column in range(self.columnCount() - 1):
            self.resizeColumnToContents(column)
            self.setColumnWidth(column, self.columnWidth(column) + 14)
