"""The Stats page. It opens empty, and each part fills in when the store has answered."""

from collections.abc import Callable
from typing import TypeVar

from demine.app.play.page import PlayPage
from demine.app.play.sources import Source, from_a_record
from demine.app.signals import Signal
from demine.app.stats import costs
from demine.app.stats.history_list import HistoryList
from demine.app.tasks import TaskGroup
from demine.core.game import Game
from demine.core.history import Entry, Standing, StoredGame, Win
from demine.core.moves import Record
from demine.language import about, sentence, tr

T = TypeVar("T")

_CHARTED_WINS = 200
_BEST_WINS = 10


class StatsPage:
    def __init__(self, play: PlayPage) -> None:
        self.standings_read: Signal[[]] = Signal()
        self.wins_read: Signal[[]] = Signal()
        self.costs_read: Signal[[]] = Signal()
        self.review_wanted: Signal[[Record, str]] = Signal()  # and who played it
        self.left: Signal[[]] = Signal()  # for the Play page
        self.failed: Signal[[str]] = Signal()
        self.standings: list[Standing] = []
        self.latest_wins: list[Win] = []  # of the kind shown, oldest first
        self.best_wins: list[Win] = []
        self.cost_rows: list[list[str]] = []
        self.history = HistoryList(play.services)
        self.tasks = TaskGroup()
        self._play = play
        self._services = services = play.services
        self._reading = services.query()
        self._loading = services.query()
        self._looking_through = services.chore()
        self.tasks.add(self._looking_through)

    def start(self) -> None:
        services = self._services
        self._reading.start(
            lambda job: services.store.standings(), self._set_standings, services.query_failed
        )
        self.history.start()

    def close(self) -> None:
        self._reading.cancel()
        self._loading.cancel()
        self.history.close()
        self.tasks.abandon()

    def show_kind(self, line: int) -> None:
        """Read the wins of one of the `standings`."""
        store, rules = self._services.store, self.standings[line].rules
        self._reading.start(
            lambda job: (
                store.latest_wins(rules, _CHARTED_WINS),
                store.best_wins(rules, _BEST_WINS),
            ),
            lambda wins: self._set_wins(*wins),
            self._services.query_failed,
        )

    def show_costs(self) -> None:
        self._looking_through.start(
            lambda job: list(map(costs.cost_row, costs.current_costs(self._services.store, job))),
            self._set_costs,
            lambda error: self._set_costs([[sentence(error)]]),
            tr("Looking through your games…"),
        )

    def can_open(self, line: int) -> bool:
        return self._finished_game(line) is not None

    def review(self, line: int) -> None:
        def checked(stored: StoredGame) -> StoredGame:
            Game.from_record(stored.record)  # a damaged one is refused here, not half way through
            return stored

        self._load(
            line, checked, lambda game: self.review_wanted.emit(game.record, game.entry.player)
        )

    def play_again(self, line: int) -> None:
        def play(source: Source) -> None:
            self._play.chooser.go_to(source)
            self.left.emit()

        self._load(line, lambda stored: from_a_record(stored.record), play)

    def _finished_game(self, line: int) -> Entry | None:
        """A game in progress cannot be opened: to see it would give it away."""
        entry = self.history.entry(line)
        return None if entry is None or entry.in_progress else entry

    def _load(
        self, line: int, prepare: Callable[[StoredGame], T], use: Callable[[T], object]
    ) -> None:
        if entry := self._finished_game(line):
            self._loading.start(
                lambda job: prepare(self._services.store.load_game(entry.id)),
                use,
                lambda error: self.failed.emit(about(entry.rules.title, error)),
            )

    def _set_standings(self, standings: list[Standing]) -> None:
        self.standings = standings
        self.standings_read.emit()

    def _set_wins(self, latest: list[Win], best: list[Win]) -> None:
        self.latest_wins, self.best_wins = latest, best
        self.wins_read.emit()

    def _set_costs(self, rows: list[list[str]]) -> None:
        self.cost_rows = rows
        self.costs_read.emit()
