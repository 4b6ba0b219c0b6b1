"""The Stats page. Each part fills in when the store has answered."""

from collections.abc import Callable
from typing import TypeVar

from demine.app.entry_words import Figure
from demine.app.page import Page
from demine.app.play.page import PlayPage
from demine.app.play.sources import from_a_record
from demine.app.puzzles.exercise import WHAT_IS_DUE
from demine.app.signals import Signal
from demine.app.stats import costs, tables
from demine.app.stats.costs import CostLine
from demine.app.stats.history_list import HistoryList
from demine.app.stats.overview import Chart, chart_of, figures_of, overview_in_words
from demine.app.study.stored import sound_game
from demine.core.history import Cost, Entry, Standing, StoredGame, Win
from demine.core.moves import Record
from demine.language import about, later, sentence, tr

T = TypeVar("T")

SECTIONS = {
    "overview": later("Overview"),
    "records": later("Records"),
    "history": later("History"),
}

_CHARTED_WINS = 200
_BEST_WINS = 10


class StatsPage(Page):
    def __init__(self, play: PlayPage) -> None:
        super().__init__(services := play.services)
        self.changed: Signal[[]] = Signal()  # the section, the standings, or the kind's figures
        self.costs_read: Signal[[]] = Signal()
        self.review_wanted: Signal[[Record, str]] = Signal()  # and who played it
        self.practice_wanted: Signal[[str]] = Signal()  # a subject of the Puzzles page
        self.failed: Signal[[str]] = Signal()
        self.section = "overview"
        self.is_read = False
        self.standings: list[Standing] = []
        self.kind = 0  # which of the standings the next three are about
        self.figures: list[Figure] = []
        self.chart = Chart()
        self.best_rows: list[list[str]] = []
        self.losses: list[CostLine] | None = None  # None until the games have been looked through
        self.delays: list[CostLine] | None = None
        self.history = HistoryList(services)
        self._play = play
        self._picked: str | None = None  # the title of a kind
        self._reading = services.query()
        self._loading = services.query()
        self._looking_through = services.chore()
        self.tasks.add(self._looking_through)

    def enter(self) -> None:
        self.start()

    def leave(self) -> None:
        self._reading.cancel()
        self._loading.cancel()

    def close(self) -> None:
        self.leave()
        self.history.close()
        super().close()

    def start(self) -> None:
        """Read everything afresh."""
        services = self.services
        self._reading.start(
            lambda job: services.store.standings(), self._set_standings, services.query_failed
        )
        self.history.start()
        self.show_costs()

    def show_section(self, section: str) -> None:
        self.section = section
        self.changed.emit()
        self._speak_overview()

    def show_kind(self, line: int) -> None:
        """Show one of the `standings`, now and when the page is next entered."""
        self._picked = self.standings[line].rules.title
        self._read_kind(line)

    def show_costs(self) -> None:
        self._looking_through.start(
            lambda job: costs.current_costs(self.services.store, job),
            self._set_costs,
            lambda error: self.voice.noticed.emit(sentence(error)),
            tr("Looking through your games…"),
        )

    def practise(self, subject: str = WHAT_IS_DUE) -> None:
        self.practice_wanted.emit(subject)

    def can_open(self, line: int) -> bool:
        return self._finished_game(line) is not None

    def review(self, line: int) -> None:
        self._load(
            line,
            lambda stored: stored,
            lambda game: self.review_wanted.emit(game.record, game.entry.player),
        )

    def play_again(self, line: int) -> None:
        self._load(line, lambda stored: from_a_record(stored.record), self._play.chooser.go_to)

    def _finished_game(self, line: int) -> Entry | None:
        """A game in progress cannot be opened: to see it would give it away."""
        entry = self.history.entry(line)
        return None if entry is None or entry.in_progress else entry

    def _load(
        self, line: int, prepare: Callable[[StoredGame], T], use: Callable[[T], object]
    ) -> None:
        if entry := self._finished_game(line):
            self._play.chooser.comeback.replayed(entry.id)
            self._loading.start(
                lambda job: prepare(sound_game(self.services.store, entry.id)),
                use,
                lambda error: self.failed.emit(about(entry.rules.title, error)),
            )

    def _set_standings(self, standings: list[Standing]) -> None:
        self.standings, self.is_read = standings, True
        titles = [standing.rules.title for standing in standings]
        wanted = (self._picked, self._play.session.game.rules.title)
        if standings:
            self._read_kind(next((titles.index(each) for each in wanted if each in titles), 0))
        else:
            self.changed.emit()
            self.voice.spoken.emit(tr("No finished games yet."))

    def _read_kind(self, line: int) -> None:
        store, rules = self.services.store, self.standings[line].rules
        self.kind, self.figures = line, figures_of(self.standings[line])
        self._reading.start(
            lambda job: (
                store.latest_wins(rules, _CHARTED_WINS),
                store.best_wins(rules, _BEST_WINS),
            ),
            lambda wins: self._set_wins(*wins),
            self.services.query_failed,
        )
        self.changed.emit()

    def _set_wins(self, latest: list[Win], best: list[Win]) -> None:
        self.chart = chart_of(latest)
        self.best_rows = [tables.win_row(place, win) for place, win in enumerate(best, start=1)]
        self.changed.emit()
        self._speak_overview()

    def _speak_overview(self) -> None:
        """Its figures and its chart take no focus, so a screen reader would not come to them."""
        if self.section == "overview" and self.standings:
            title = self.standings[self.kind].rules.title
            self.voice.spoken.emit(overview_in_words(title, self.figures, self.chart))

    def _set_costs(self, found: list[Cost]) -> None:
        self.losses, self.delays = costs.by_games_lost(found), costs.by_time_spent(found)
        self.costs_read.emit()
