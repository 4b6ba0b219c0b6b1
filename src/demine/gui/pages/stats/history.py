"""The section of Stats that lists every game."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from demine.app.stats import filters, tables
from demine.app.stats.page import StatsPage
from demine.gui.pages.stats.table_card import TableCard
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button, Kind
from demine.gui.widgets.layout import STRETCH, even_row, row, turn
from demine.gui.widgets.notice import Notice
from demine.gui.widgets.picker import Picker
from demine.gui.widgets.table import Table
from demine.language import tr, tr_count

_NARROW = 620


class History(TableCard):
    def __init__(self, page: StatsPage) -> None:
        self._page = page
        table = Table(tr("History"), tables.history_columns())
        table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        table.sortable = tables.HISTORY_ORDERS
        table.pick_by(clicks=2)
        table.picked.connect(page.review)
        table.heading_clicked.connect(self._sort_by)
        self.undo = Button(tr("Undo"), page.changes.undo)
        self.undo.setFixedHeight(theme.scaled(30))
        super().__init__("", table, self.undo)
        self.pickers = {name: Picker(partial(self._pick, name)) for name in filters.NAMES}
        pickers = list(self.pickers.values())
        self._filters = even_row(even_row(*pickers[:2]), even_row(*pickers[2:]))
        self._filters.setContentsMargins(8, 4, 8, 4)
        self.column.insertLayout(1, self._filters)
        self.remove = self._button("", page.remove_or_bring_back)
        self.owner = self._button("", page.turn_ownership)
        self.export = self._button(tr("Export…"), page.export)
        self.again = self._button(tr("Play again"), page.play_again)
        self.review = self._button(tr("Review"), page.review, Kind.MAIN)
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
        self._selection = page.history.selection

    def resizeEvent(self, event: QResizeEvent) -> None:
        for box in (self._filters, self._buttons):
            turn(box, upright=self.width() < theme.scaled(_NARROW))

    def _button(self, text: str, act: Callable[[int], None], kind: Kind = Kind.PLAIN) -> Button:
        return Button(text, lambda: act(self.table.line), kind)

    def _pick(self, name: str, value: str) -> None:
        history = self._page.history
        history.select(filters.picked(history.selection, name, value))

    def _sort_by(self, column: int) -> None:
        history = self._page.history
        if order := tables.HISTORY_ORDERS.get(column):
            history.select(filters.sorted_by(history.selection, order))

    def _counted(self) -> None:
        history, table = self._page.history, self.table
        selection = history.selection
        # After a removal, the next game takes the place of the one that went.
        line = min(table.line, history.total - 1) if selection == self._selection else 0
        self._selection = selection
        self.title.setText(tr_count("{count} game", "{count} games", history.total))
        for name, options in filters.options_for(selection, history.boards).items():
            self.pickers[name].show_options(options)
        column = next(at for at, order in tables.HISTORY_ORDERS.items() if order is selection.order)
        table.sorted_by = column, selection.rising
        table.show_rows(history.total, history.texts)
        table.select(max(line, 0))
        self.say_instead("" if history.total else tr("No game matches these filters."))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        page, entry = self._page, self._page.history.entry(self.table.line)
        is_finished = page.finished_game(self.table.line) is not None
        for button in (self.export, self.again, self.review):
            button.setEnabled(is_finished)
        self.remove.present(tr("Bring back") if page.shows_the_removed else tr("Remove"))
        self.remove.setEnabled(is_finished or (entry is not None and page.shows_the_removed))
        self.owner.present(tr("Not mine") if entry and entry.own else tr("It is mine"))
        self.owner.setVisible(bool(entry and entry.source))
        self.undo.setVisible(page.changes.can_undo)
