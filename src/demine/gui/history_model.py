"""The history as a list that reads only the pages being looked at."""

from functools import partial

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from demine.app.library import Library
from demine.app.tables import HISTORY_HEADINGS, history_row
from demine.core.words import tr
from demine.gui.accessible import NO_PARENT, Index
from demine.store import games
from demine.store.entries import Entry

_PAGE = 200


class HistoryModel(QAbstractTableModel):
    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._total = library.read(games.total, 0)
        self._pages: dict[int, list[tuple[Entry, list[str]]]] = {}

    def entry(self, row: int) -> Entry | None:
        line = self._line(row)
        return line[0] if line else None

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return self._total

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(HISTORY_HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return tr(HISTORY_HEADINGS[section]) if wanted else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        line = self._line(index.row()) if role == Qt.ItemDataRole.DisplayRole else None
        return line[1][index.column()] if line else None

    def _line(self, row: int) -> tuple[Entry, list[str]] | None:
        if row < 0:
            return None
        page, place = divmod(row, _PAGE)
        if page not in self._pages:
            read = partial(games.newest, limit=_PAGE, offset=page * _PAGE)
            entries: list[Entry] = self._library.read(lambda db: read(db), [])
            self._pages[page] = [(entry, history_row(entry)) for entry in entries]
        return self._pages[page][place] if place < len(self._pages[page]) else None
