"""The first section of Stats: four figures, the chart, and what the patterns have cost."""

from PySide6.QtGui import QResizeEvent

from demine.app.columns import Column
from demine.app.entry_words import Figure
from demine.app.stats import words
from demine.app.stats.costs import CostLine
from demine.app.stats.page import StatsPage
from demine.gui.pages.stats.chart import ChartView
from demine.gui.pages.stats.table_card import TableCard
from demine.gui.skins import theme
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.cards import Card
from demine.gui.widgets.labels import FigureLabel, heading, small
from demine.gui.widgets.layout import STRETCH, even_row, row, turn
from demine.gui.widgets.scroller import Scroller
from demine.gui.widgets.table import Table
from demine.language import labelled, tr

_NARROW = 700


class Overview(Scroller):
    def __init__(self, page: StatsPage) -> None:
        self._page = page
        self.figures = [_FigureCard() for _ in range(4)]
        self.chart, self._legend = ChartView(), small(wrap=False)
        wins = Card(row(heading(str(words.WINS)), STRETCH, self._legend), self.chart, spacing=8)
        wins.column.setStretch(1, 1)
        self.losses = _CostCard(page, str(words.LOSSES), str(words.NO_LOSSES))
        self.delays = _CostCard(page, str(words.DELAYS), str(words.NO_DELAYS))
        pairs = (even_row(*self.figures[at : at + 2], spacing=12) for at in (0, 2))
        self._pairs = (even_row(*pairs, spacing=12), even_row(self.losses, self.delays, spacing=12))
        super().__init__(self._pairs[0], wins, self._pairs[1])
        self.column.setStretch(1, 1)
        page.costs_read.connect(self._show_costs)
        self._show_costs()

    def refresh(self) -> None:
        for card, figure in zip(self.figures, self._page.figures, strict=False):
            card.show_figure(figure)
        self.chart.show_chart(self._page.chart)
        self._legend.setText(self._page.chart.legend)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow = self.width() < theme.scaled(_NARROW)
        for pair in self._pairs:
            turn(pair, upright=is_narrow)
        super().resizeEvent(event)

    def _show_costs(self) -> None:
        self.losses.show_lines(self._page.losses)
        self.delays.show_lines(self._page.delays)


class _FigureCard(Card):
    def __init__(self) -> None:
        self.name = small(wrap=False)
        self.value = FigureLabel("", theme.TITLE)
        super().__init__(self.name, self.value, spacing=2)
        self.column.setContentsMargins(16, 12, 8, 12)

    def show_figure(self, figure: Figure) -> None:
        self.name.setText(figure.label)
        self.value.setText(figure.value)
        self.value.setAccessibleName(labelled(figure.label, figure.value))
        self.setToolTip(figure.meaning)


class _CostCard(TableCard):
    def __init__(self, page: StatsPage, title: str, if_none: str) -> None:
        self._lines: list[CostLine] = []
        self._if_none = if_none
        self.practise = Button(tr("Practise"), lambda: page.practise(self._lines[0].subject))
        self.practise.setFixedHeight(theme.scaled(30))
        self.practise.setToolTip(str(words.PRACTISE_TIP))
        table = Table(
            title, [Column(""), Column("", spare=1), Column("", is_figure=True)], headed=False
        )
        table.pick_by(clicks=1)
        table.picked.connect(lambda line: page.practise(self._lines[line].subject))
        super().__init__(title, table, self.practise, tells_the_rest=False)
        table.show_at_least(3)
        self.instead.setMinimumHeight(table.minimumHeight())

    def show_lines(self, lines: list[CostLine] | None) -> None:
        self._lines = lines or []
        self.table.fill([(line.name, line.times, line.figure) for line in self._lines])
        self.table.select(-1)
        self.table.show_at_least(min(max(len(self._lines), 3), 4))
        self.practise.setVisible(bool(lines))
        self.say_instead(self._if_none if lines == [] else "")
