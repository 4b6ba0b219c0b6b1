"""The sections of Stats that are lists: the records, and the history."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.app.stats import tables
from demine.app.stats.page import StatsPage
from demine.gui.pages.stats.table_card import TableCard
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.layout import STRETCH, row, turn
from demine.gui.widgets.table import Table
from demine.language import tr, tr_count

_NARROW = 900


class Records(QWidget):
    def __init__(self, page: StatsPage) -> None:
        super().__init__()
        self._page = page
        self.kinds = Table(tr("Every kind of board"), tables.standing_columns())
        self.kinds.pick_by(clicks=1)
        self.kinds.picked.connect(page.show_kind)
        self.best = Table(tr("Best times"), tables.win_columns())
        self._best = TableCard("", self.best)
        self._cards = row(
            TableCard(self.kinds.accessibleName(), self.kinds), self._best, spacing=12
        )
        self.setLayout(self._cards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < theme.scaled(_NARROW)
        turn(self._cards, upright=is_narrow)
        self._cards.setStretch(0, 1 if is_narrow else 2)
        self._cards.setStretch(1, 1)

    def refresh(self) -> None:
        page = self._page
        self.kinds.fill(list(map(tables.standing_row, page.standings)))
        self.kinds.select(page.kind)
        kind = page.standings[page.kind].rules.title
        self._best.title.setText(tr("Best times: {kind}", kind=kind))
        self.best.fill(page.best_rows)
        self._best.say_instead("" if page.best_rows else page.chart.words)


class History(TableCard):
    def __init__(self, page: StatsPage) -> None:
        self._page = page
        table = Table(tr("History"), tables.history_columns())
        table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        table.pick_by(clicks=2)
        table.picked.connect(page.review)
        super().__init__("", table)
        self.again = Button(tr("Play this board again"), lambda: page.play_again(table.line))
        self.review = Button(tr("Review"), lambda: page.review(table.line), Kind.MAIN)
        buttons = row(STRETCH, self.again, self.review)
        buttons.setContentsMargins(8, 8, 8, 4)
        self.column.addLayout(buttons)
        table.selectionModel().currentChanged.connect(self._enable_buttons)
        page.history.counted.connect(self._counted)
        page.history.arrived.connect(table.rows_changed)
        page.history.arrived.connect(self._enable_buttons)

    def _counted(self) -> None:
        history = self._page.history
        self.title.setText(tr_count("{count} game", "{count} games", history.total))
        self.table.show_rows(history.total, history.texts)
        self.table.select(max(self.table.line, 0))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        for button in (self.again, self.review):
            button.setEnabled(self._page.can_open(self.table.line))
