"""Statistics, the history, and what each pattern has cost."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QTableView, QTabWidget, QWidget

from demine.app import tables
from demine.app.attempt import Attempt
from demine.app.summary import date
from demine.app.tasks import Job, Task
from demine.core.moves import Record
from demine.core.words import seconds, tr
from demine.gui.chart import ProgressChart
from demine.gui.forms import Table
from demine.gui.history_model import HistoryModel
from demine.gui.progress import Progress
from demine.gui.widgets import STRETCH, button, column, label, row
from demine.store import drills, games, statistics
from demine.store.entries import Entry

if TYPE_CHECKING:
    from demine.gui.extras import Extras

_CHARTED_WINS = 200
_BEST_WINS = 10
_HISTORY_WIDTHS = (135, 190, 85, 85, 50, 60, 80)


class RecordsWindow(QDialog):
    def __init__(self, extras: "Extras") -> None:
        super().__init__(extras.window)
        self._extras = extras
        self._library = extras.session.library
        self._library.flush()
        self._standings: list[statistics.Standing] = self._library.read(statistics.standings, [])
        self.task = Task(extras.session.post)
        self.finished.connect(self.task.cancel)
        self.setWindowTitle(tr("Statistics and history"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self._statistics_page(), tr("&Statistics"))
        self.tabs.addTab(self._history_page(), tr("&History"))
        self.tabs.addTab(self._patterns_page(), tr("&Patterns"))
        self.tabs.currentChanged.connect(self._turned_to)
        self.setLayout(column(self.tabs, margin=10))
        self.resize(900, 540)

    def play_again(self) -> None:
        def play(entry: Entry, record: Record) -> None:
            self._extras.play(Attempt.continued(record, 0))
            self.accept()

        self._with_selected(play)

    def review(self) -> None:
        self._with_selected(
            lambda entry, record: self._extras.watch(record, entry.player, playing=False)
        )

    def _statistics_page(self) -> QWidget:
        self.kinds = Table(tr("Statistics"), tables.STANDING_HEADINGS)
        self.kinds.fill(map(tables.standing_row, self._standings))
        self.chart = ProgressChart()
        self.best = Table(tr("Best times"), ("Best times", "Date"))
        self.best.setFixedWidth(260)
        self.kinds.currentItemChanged.connect(self._show_kind)
        self.chart.show_wins(())
        if first := self.kinds.topLevelItem(0):
            self.kinds.setCurrentItem(first)
        page = QWidget()
        layout = column(self.kinds, row(self.chart, self.best), margin=8)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        page.setLayout(layout)
        return page

    def _show_kind(self) -> None:
        rules = self._standings[self.kinds.currentIndex().row()].rules
        none: list[statistics.Win] = []
        latest = self._library.read(
            lambda db: statistics.latest_wins(db, rules, _CHARTED_WINS), none
        )
        best = self._library.read(lambda db: statistics.best_wins(db, rules, _BEST_WINS), none)
        self.chart.show_wins(latest)
        self.best.fill([seconds(win.time_ms), date(win.started_at)] for win in best)

    def _history_page(self) -> QWidget:
        self.model = HistoryModel(self._library, self)
        self.history = view = QTableView()
        view.setAccessibleName(tr("History"))
        view.verticalHeader().hide()
        view.setModel(self.model)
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
                each.setEnabled(self._selected() is not None)

        view.selectRow(0)
        view.selectionModel().currentChanged.connect(enable_buttons)
        enable_buttons()
        actions = row(*buttons, STRETCH)
        page = QWidget()
        page.setLayout(column(view, actions, margin=8))
        return page

    def _patterns_page(self) -> QWidget:
        self.costs = Table(tr("Patterns"), tables.COST_HEADINGS)
        progress = Progress()
        progress.watch(self.task)
        words = tr("The patterns behind your mistakes and your longest pauses, the dearest first.")
        practise = row(button(tr("Practise &them"), self._extras.drills), STRETCH)
        page = QWidget()
        page.setLayout(column(label(words, muted=True), self.costs, progress, practise, margin=8))
        return page

    def _turned_to(self, tab: int) -> None:
        if not self.tabs.widget(tab).isAncestorOf(self.costs):  # type: ignore[union-attr]
            return
        database = self._library.database

        def work(job: Job) -> list[drills.Cost]:
            from demine.app.practice import review_new_games

            review_new_games(database, job)
            return database.read(drills.costs)

        self.task.start(
            tr("Looking through your games…"),
            work,
            lambda costs: self.costs.fill(map(tables.cost_row, costs)),
            lambda error: self.costs.fill([[str(error)]]),
        )

    def _selected(self) -> Entry | None:
        """Return the chosen game, unless it is in progress: to see it would give it away."""
        entry = self.model.entry(self.history.currentIndex().row())
        return None if entry is None or entry.in_progress else entry

    def _with_selected(self, use: Callable[[Entry, Record], None]) -> None:
        if entry := self._selected():
            load = partial(games.load, game_id=entry.id)
            self._extras.guarded(entry.rules.title, lambda: use(*self._library.database.read(load)))
