"""A card with a table, or with words in its place while that is empty."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from demine.gui.skins import theme
from demine.gui.widgets.cards import PADDING, Card
from demine.gui.widgets.labels import Label, heading, small
from demine.gui.widgets.layout import row
from demine.gui.widgets.table import Table

_INSET = 8  # a table's rows have this much padding of their own


class TableCard(Card):
    def __init__(
        self, title: str, table: Table, *buttons: QWidget, tells_the_rest: bool = True
    ) -> None:
        self.table = table
        self.title = heading(title)
        self.title.setMinimumHeight(theme.scaled(30))
        self.instead = Label(size=13, quiet=True)
        self.instead.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.rest = small()  # what the chosen row has in the columns that there is no room for
        top = row(self.title, *buttons)
        top.setStretch(0, 1)
        for part in (top, self.instead):
            part.setContentsMargins(_INSET, 0, _INSET, 0)
        self.rest.setContentsMargins(_INSET, 8, _INSET, 0)
        super().__init__(top, table, self.instead, self.rest, spacing=4)
        self.column.setContentsMargins(PADDING - _INSET, 12, PADDING - _INSET, 12)
        for body in (table, self.instead):
            self.column.setStretchFactor(body, 1)
        self.instead.hide()
        self.rest.hide()
        if tells_the_rest:
            table.placed.connect(self._show_the_rest)
            table.selectionModel().currentChanged.connect(self._show_the_rest)

    def say_instead(self, words: str) -> None:
        """Show these words, or the table if there are none."""
        self.instead.show_text(words)
        self.table.setVisible(not words)

    def _show_the_rest(self) -> None:
        self.rest.show_text(self.table.left_out(self.table.line))
