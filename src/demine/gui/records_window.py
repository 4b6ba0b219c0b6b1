"""Draws the statistics, the history, and what each pattern has cost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QWidget

from demine.app.play.page import PlayPage
from demine.app.stats import costs, tables
from demine.app.stats.page import StatsPage
from demine.gui.chart import ProgressChart
from demine.gui.forms import Table
from demine.gui.history_model import HistoryModel
from demine.gui.message_box import tell
from demine.gui.progress import Progress
from demine.gui.widgets import STRETCH, button, column, label, row
from demine.language import tr

_HISTORY_WIDTHS = (135, 190, 85, 85, 50, 60, 80)


class RecordsWindow(QDialog):
    def __init__(self, parent: QWidget, play: PlayPage) -> None:
        super().__init__(parent)
        self.page = page = StatsPage(play)
        self._play = play
        self.setWindowTitle(tr("Statistics and history"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._statistics_tab(), tr("&Statistics"))
        self.tabs.addTab(self._history_tab(), tr("&History"))
        self._costs_tab = self.tabs.addTab(self._patterns_tab(), tr("&Patterns"))
        self.tabs.currentChanged.connect(self._turned_to)
        self.setLayout(column(self.tabs, margin=10))
        self.resize(900, 540)
        self.finished.connect(page.close)
        page.left.connect(self.accept)
        page.failed.connect(lambda text: tell(parent, "demine", text))
        page.start()

    def play_again(self) -> None:
        self.page.play_again(self.history.currentIndex().row())

    def review(self) -> None:
        self.page.review(self.history.currentIndex().row())

    def _statistics_tab(self) -> QWidget:
        self.kinds = Table(tr("Statistics"), tables.standing_headings())
        self.chart = ProgressChart()
        self.best = Table(tr("Best times"), tables.win_headings())
        self.best.setFixedWidth(260)
        self.kinds.currentItemChanged.connect(
            lambda: self.page.show_kind(self.kinds.currentIndex().row())
        )
        self.page.standings_read.connect(self._show_standings)
        self.page.wins_read.connect(self._show_wins)
        tab = QWidget()
        layout = column(self.kinds, row(self.chart, self.best), margin=8)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        tab.setLayout(layout)
        return tab

    def _show_standings(self) -> None:
        self.kinds.fill(map(tables.standing_row, self.page.standings))
        if first := self.kinds.topLevelItem(0):
            self.kinds.setCurrentItem(first)
        else:
            self._show_wins()

    def _show_wins(self) -> None:
        self.chart.show_wins(self.page.latest_wins)
        self.best.fill(map(tables.win_row, self.page.best_wins))

    def _history_tab(self) -> QWidget:
        self.history = view = QTableView()
        view.setAccessibleName(tr("History"))
        view.verticalHeader().hide()
        view.setModel(HistoryModel(self.page.history, self))
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.setAlternatingRowColors(True)
        view.setTabKeyNavigation(False)
        header = view.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        for section, width in enumerate(_HISTORY_WIDTHS):
            view.setColumnWidth(section, round(width * self.fontMetrics().height() / 15))
        view.activated.connect(self.review)
        buttons = (
            button(tr("Play this board &again"), self.play_again),
            button(tr("&Review"), self.review),
        )

        def enable_buttons() -> None:
            for each in buttons:
                each.setEnabled(self.page.can_open(view.currentIndex().row()))

        self.page.history.counted.connect(lambda: view.selectRow(0))
        self.page.history.arrived.connect(enable_buttons)
        view.selectionModel().currentChanged.connect(enable_buttons)
        enable_buttons()
        tab = QWidget()
        tab.setLayout(column(view, row(*buttons, STRETCH), margin=8))
        return tab

    def _patterns_tab(self) -> QWidget:
        self.costs = Table(tr("Patterns"), costs.cost_headings())
        self.page.costs_read.connect(lambda: self.costs.fill(self.page.cost_rows))
        words = tr("The patterns behind your mistakes and your longest pauses, the dearest first.")
        practise = row(button(tr("Practise &them"), lambda: self._play.run("drills")), STRETCH)
        progress = Progress(self.page.tasks)
        tab = QWidget()
        tab.setLayout(column(label(words, muted=True), self.costs, progress, practise, margin=8))
        return tab

    def _turned_to(self, tab: int) -> None:
        if tab == self._costs_tab:
            self.page.show_costs()
