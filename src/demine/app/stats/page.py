"""The Stats page. Each part fills in when the store has answered."""

from collections.abc import Callable
from typing import TypeVar

from demine.app.commands.table import LOGIC_NAMES, MODE_NAMES
from demine.app.entry_words import Figure
from demine.app.page import Options, Page
from demine.app.play.page import PlayPage
from demine.app.play.sources import from_a_record
from demine.app.signals import Signal
from demine.app.stats import costs, losses
from demine.app.stats.costs import CostLine
from demine.app.stats.filters import board_name
from demine.app.stats.history_changes import HistoryChanges
from demine.app.stats.history_list import HistoryList
from demine.app.stats.overview import Chart, chart_of, figures_of, overview_in_words
from demine.app.stats.records import Records, least_bbbv
from demine.app.study.stored import sound_game
from demine.core.history import Cost, Entry, Standing, StoredGame, Win
from demine.core.moves import Record
from demine.core.rules import BoardSpec, Logic, Rules
from demine.core.selection import Contest, Order, Origin
from demine.language import labelled, later, sentence, tr

T = TypeVar("T")

SECTIONS = {
    "overview": later("Overview"),
    "records": later("Records"),
    "history": later("History"),
}
_CHARTED_WINS = 200


class StatsPage(Page):
    def __init__(self, play: PlayPage) -> None:
        super().__init__(services := play.services)
        self.changed: Signal[[]] = Signal()  # the section, the standings, or the kind's figures
        self.costs_read: Signal[[]] = Signal()  # the `losses` or the `delays`
        self.review_wanted: Signal[[Record, str]] = Signal()  # and who played it
        self.replay_wanted: Signal[[Record, str]] = Signal()  # the same, to play at once
        self.practice_wanted: Signal[[str]] = Signal()  # a subject for `Pages.practise`
        self.export_wanted: Signal[[Entry]] = Signal()
        self.failed: Signal[[str]] = Signal()
        self.section = "overview"
        self.is_read = False
        self.standings: list[Standing] = []
        self.kind = 0  # which of the standings the overview and the records are about
        self.figures: list[Figure] = []
        self.chart = Chart()
        self.losses: list[CostLine] | None = None  # None until the games have been looked through
        self.delays: list[CostLine] | None = None
        self.records = Records(self)
        self.history = HistoryList(services)
        self.changes = HistoryChanges(self)
        self._play = play
        self._picked: str | None = None  # the title of a kind
        self._reading = services.query()
        self._loading = services.query()
        self._looking_through = services.chore()
        self._judging = services.chore()
        self.tasks.add(self._looking_through)
        self.tasks.add(self._judging)
        self.changes.made.connect(self.start)
        self.changes.made.connect(play.bests.refresh)
        self.actions["undo"] = self.changes.undo

    def enter(self) -> None:
        self.start()

    def leave(self) -> None:
        self._loading.cancel()

    def rest(self) -> None:
        self.tasks.abandon()  # it starts afresh each time

    def close(self) -> None:
        self.leave()
        self._reading.cancel()
        self.history.close()
        super().close()

    def start(self) -> None:
        """Read everything afresh, and first what is on show."""
        services = self.services
        if self.section == "history":
            self.history.start()
        self._reading.start(
            lambda job: services.store.standings(), self._set_standings, services.query_failed
        )
        self._looking_through.start(
            lambda job: costs.current_costs(self.services.store, job),
            self._set_costs,
            self.voice.complain,
            tr("Looking through your games…"),
        )

    def show_section(self, section: str) -> None:
        self.section = section
        if section == "history":
            self.history.start()
        elif self.standings:
            self._read_kind(self.kind)
        self.changed.emit()

    @property
    def is_empty(self) -> bool | None:
        """Whether the section has no game to tell of, or None until that is known."""
        if self.section == "history":
            return not self.history.boards if self.history.is_read else None
        return not self.standings if self.is_read else None

    @property
    def boards(self) -> Options:
        """Each size has the value of its most played kind, or of the one in the present mode."""
        now = self.standings[self.kind].rules
        lines: dict[BoardSpec, int] = {}
        for line, standing in enumerate(self.standings):
            rules = standing.rules
            if rules.spec not in lines or (rules.mode, rules.logic) == (now.mode, now.logic):
                lines[rules.spec] = line
        labels = {str(line): board_name(board) for board, line in lines.items()}
        return Options(tr("Board"), labels, str(self.kind))

    @property
    def modes(self) -> Options:
        board = self.standings[self.kind].rules.spec
        kinds = enumerate(standing.rules for standing in self.standings)
        labels = {str(line): _mode_name(rules) for line, rules in kinds if rules.spec == board}
        return Options(tr("Mode"), labels, str(self.kind))

    def show_kind(self, line: int) -> None:
        """Show one of the `standings`, now and when the page is next entered."""
        self._picked = self.standings[line].rules.title
        self._read_kind(line)

    def practise(self, subject: str) -> None:
        self.practice_wanted.emit(subject)

    def watch(self, order: Order, line: int) -> None:
        """Open the replay of a record."""
        self._hand_over(self.records.wins[order][line].id, self.replay_wanted)

    def finished_game(self, line: int) -> Entry | None:
        """Return a line of the history, unless it is in progress: to see it would give it away."""
        entry = self.history.entry(line)
        return None if entry is None or entry.in_progress else entry

    @property
    def shows_the_removed(self) -> bool:
        return self.history.selection.origin is Origin.REMOVED

    def review(self, line: int) -> None:
        if entry := self.finished_game(line):
            self._hand_over(entry.id, self.review_wanted)

    def play_again(self, line: int) -> None:
        if entry := self.finished_game(line):
            self._load(
                entry.id, lambda stored: from_a_record(stored.record), self._play.chooser.go_to
            )

    def export(self, line: int) -> None:
        if entry := self.finished_game(line):
            self.export_wanted.emit(entry)

    def remove_or_bring_back(self, line: int) -> None:
        entry = self.history.entry(line) if self.shows_the_removed else self.finished_game(line)
        if entry and self.section == "history":
            self.changes.set_removed(entry, not self.shows_the_removed)

    def turn_ownership(self, line: int) -> None:
        if (entry := self.history.entry(line)) and entry.source:
            self.changes.turn_ownership(entry)

    def _hand_over(self, game_id: str, wanted: Signal[[Record, str]]) -> None:
        self._load(
            game_id, lambda stored: stored, lambda game: wanted.emit(game.record, game.entry.player)
        )

    def _load(
        self, game_id: str, prepare: Callable[[StoredGame], T], use: Callable[[T], object]
    ) -> None:
        self._play.chooser.comeback.replayed(game_id)
        self._loading.start(
            lambda job: prepare(sound_game(self.services, game_id)),
            use,
            lambda error: self.failed.emit(sentence(error)),
        )

    def _set_standings(self, standings: list[Standing]) -> None:
        self.standings, self.is_read, self.kind = standings, True, 0
        titles = [standing.rules.title for standing in standings]
        wanted = (self._picked, self._play.session.game.rules.title)
        if standings:
            self._read_kind(next((titles.index(each) for each in wanted if each in titles), 0))
        else:
            self.changed.emit()
            if self.section != "history":
                self.voice.spoken.emit(tr("No finished games yet."))

    def _read_kind(self, line: int) -> None:
        store, rules = self.services.store, self.standings[line].rules
        self.kind, self.figures = line, figures_of(self.standings[line])
        if self.section == "records":
            self.records.read(rules)
        elif self.section == "overview":
            least = least_bbbv(rules, Order.SPEED) * self.records.has_a_least
            quickest = Contest(rules, Order.SPEED, least_bbbv=least)
            self._reading.start(
                lambda job: (
                    store.latest_wins(rules, _CHARTED_WINS),
                    store.ledger.best(quickest, 1),
                ),
                lambda wins: self._set_wins(*wins),
                self.services.query_failed,
            )
            fits = self.services.size_limit.fits(rules)
            self._judging.start(
                lambda job: losses.why_lost(store, rules, job) if fits else [],
                self._set_losses,
                self.voice.complain,
                tr("Looking through your games…"),
            )
        self.changed.emit()

    def _set_wins(self, latest: list[Win], quickest: list[Win]) -> None:
        standing = self.standings[self.kind]
        self.chart, self.figures = chart_of(latest), figures_of(standing, quickest)
        self.changed.emit()
        # Its figures and its chart take no focus, so a screen reader would not come to them.
        if self.section == "overview":
            self.voice.spoken.emit(
                overview_in_words(standing.rules.title, self.figures, self.chart)
            )

    def _set_losses(self, found: list[CostLine]) -> None:
        self.losses = found
        self.costs_read.emit()

    def _set_costs(self, found: list[Cost]) -> None:
        self.delays = costs.by_time_spent(found)
        self.costs_read.emit()


def _mode_name(rules: Rules) -> str:
    mode = str(MODE_NAMES[rules.mode])
    return mode if rules.logic is Logic.ANY else labelled(mode, str(LOGIC_NAMES[rules.logic]))
