"""The section of Stats that lists every game."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from demine.app.stats import filters, tables, words
from demine.app.stats.offers import GameOffer, offers_for
from demine.app.stats.page import StatsPage
from demine.gui.pages.stats.table_card import TableCard
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.layout import STRETCH, even_row, row, turn
from demine.gui.widgets.notice import Notice
from demine.gui.widgets.picker import Picker
from demine.gui.widgets.table import Table
from demine.language import tr

_NARROW = 620


class History(TableCard):
    def __init__(self, page: StatsPage) -> None:
        self._page = page
        table = Table(tr("History"), tables.history_columns())
        table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        table.sortable = tables.HISTORY_ORDERS
        table.pick_by(clicks=2)
        table.picked.connect(page.review)
        table.heading_clicked.connect(page.history.sort_by)
        self.undo = Button(tr("Undo"), page.changes.undo)
        self.undo.setFixedHeight(theme.scaled(30))
        super().__init__("", table, self.undo)
        self.pickers = {name: Picker(partial(page.history.pick, name)) for name in filters.NAMES}
        pickers = list(self.pickers.values())
        self._filters = even_row(even_row(*pickers[:2]), even_row(*pickers[2:]))
        self._filters.setContentsMargins(8, 4, 8, 4)
        self.column.insertLayout(1, self._filters)
        *lesser, review = offers_for(page, table.line)
        self.remove, self.owner, self.export, self.again = map(self._button, lesser)
        self.review = self._button(review, Kind.MAIN)
        self._buttons = row(
            row(self.remove, self.owner), STRETCH, row(self.export, self.again, self.review)
        )
        self._buttons.setContentsMargins(8, 8, 8, 4)
        self.notice = Notice()  # above the buttons, so that they stay under the pointer
        self.column.addWidget(self.notice)
        self.column.addLayout(self._buttons)
        for before, after in pairwise((self.undo, *pickers, table, self.remove)):
            self.setTabOrder(before, after)
        table.selectionModel().currentChanged.connect(self._enable_buttons)
        page.history.counted.connect(self._counted)
        page.history.arrived.connect(table.rows_changed)
        page.history.arrived.connect(self._enable_buttons)
        page.actions["remove"] = lambda: page.remove_or_bring_back(table.line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for box in (self._filters, self._buttons):
            turn(box, upright=self.width() < theme.scaled(_NARROW))

    def _button(self, offer: GameOffer, kind: Kind = Kind.PLAIN) -> Button:
        return Button(offer.label, lambda: offer.do(self.table.line), kind)

    def _counted(self) -> None:
        history, table = self._page.history, self.table
        line = history.line_after(table.line)
        self.title.setText(history.title)
        for name, options in history.options.items():
            self.pickers[name].show_options(options)
        table.sorted_by = history.sorted_by
        table.show_rows(history.total, history.texts)
        table.select(line)
        self.say_instead("" if history.total else str(words.NO_MATCH))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        buttons = (self.remove, self.owner, self.export, self.again, self.review)
        for button, offer in zip(buttons, offers_for(self._page, self.table.line), strict=True):
            button.present(offer.label)
            button.setEnabled(offer.is_on)
            button.setVisible(offer.is_shown)
        self.undo.setVisible(self._page.changes.can_undo)
