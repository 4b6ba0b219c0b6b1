"""The Daily page: the board of today, or of any day before."""

from datetime import date

from demine.app.commands.keys import way_to
from demine.app.daily import words
from demine.app.daily.diary import Diary
from demine.app.daily.source import DailyTry
from demine.app.play.choice.launch import saved_game
from demine.app.play.game_page import GamePage
from demine.app.play.session import Played, Seat
from demine.app.play.sources import SavedGame
from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.errors import StoreError
from demine.core.history import Result
from demine.core.practice import Try
from demine.dealer.daily import DailyBoard, daily_board
from demine.language import sentence, sentences, tr


class DailyPage(GamePage):
    """It has no undo: a loss ends a try, and the tries are counted."""

    def __init__(self, services: Services, diary: Diary) -> None:
        super().__init__(services)
        self.shared: Signal[[str]] = Signal()  # for the clipboard
        self.diary = diary
        self.day = diary.today  # whose board is on show, or on its way
        self._follows_today = True
        self._waiting: dict[date, Seat] = {}  # tries that were left for another day's board
        self._fetching = services.chore()
        self._noted: tuple[str, Result] | None = None
        self.tasks.add(self._fetching, self._stop_fetching)
        self.session.moved.connect(self._note_the_try)
        self.session.strayed.connect(
            lambda: self.voice.noticed.emit(tr("Start at the marked cell: it is safe."))
        )
        diary.changed.connect(self._follow_the_date)
        self.actions |= {"new": self._next_try, "retry": self._try_again, "share": self._share}

    @property
    def is_dealt(self) -> bool:
        return isinstance(self.session.source, DailyTry)

    @property
    def words(self) -> str:
        is_fresh = self.session.game.status == "ready"
        return words.about_the_board(self.diary[self.day], is_fresh=is_fresh)

    @property
    def summary(self) -> str:
        """The words with the level and the streak, for where there are no badges."""
        badges = filter(None, (words.level(self.day), words.streak(self.diary.streak)))
        return sentences(*map(sentence, badges), self.words)

    @property
    def suggested(self) -> list[str]:
        """The commands that the day's card has buttons for just now."""
        state, is_cleared = self.state(), self.diary[self.day].win is not None
        if state.is_live:
            return ["hint", "flag_mode"]
        first = ["share"] if is_cleared else ["retry"] * state.is_over
        return first + ["review"] * state.is_over

    def run(self, command: str, *option: str) -> None:
        if self.is_dealt or command == "quit":
            super().run(command, *option)

    def enter(self) -> None:
        self.diary.refresh()
        is_stale = self._follows_today and self.day != self.diary.today
        if is_stale and not self.session.attempt.is_live:
            self.go_to(self.diary.today)
        elif not (self.is_dealt or self._fetching.busy):
            self.go_to(self.day)

    def go_to(self, day: date) -> None:
        """Put a day's board on show. A try that is under way waits for the player's return."""
        if day > self.diary.today and not self.diary[day].tries:
            self.voice.noticed.emit(tr("That day has not come yet."))
            return
        session = self.session
        self.day, self._follows_today = day, day == self.diary.today
        self._fetching.cancel()
        if session.attempt.day == day.isoformat():
            self._waiting.pop(day, None)
            self.changed.emit()
            return
        session.set_paused(True)
        if session.attempt.is_live:
            self._waiting[date.fromisoformat(session.attempt.day)] = session.players_seat
        if seat := self._waiting.pop(day, None):
            session.go_back(seat)
            return
        self._fetching.start(
            lambda job: (daily_board(day), self._saved_try(day)),
            lambda found: self._begin(day, *found),
            self._failed,
            tr("Dealing the board…"),
        )

    def _saved_try(self, day: date) -> SavedGame | None:
        try:
            return saved_game(self.services, None, day.isoformat())
        except StoreError as error:
            self.services.alerts.store_failed(error)
            return None

    def _begin(self, day: date, board: DailyBoard, saved: SavedGame | None) -> None:
        self.session.begin(DailyTry(day, board, self.diary, saved), keep_current=True, paused=True)

    def _failed(self, error: Exception) -> None:
        self._stop_fetching()
        self.voice.complain(error)

    def _stop_fetching(self) -> None:
        """Stay with the board that is on show. Without one there is nothing to go back to."""
        if isinstance(source := self.session.source, DailyTry):
            self.go_to(source.day)

    def _next_try(self) -> None:
        if self.session.attempt.is_live:  # a slip must not cost a try
            key = way_to(self.services.settings, "retry")
            self.voice.noticed.emit(tr("This try is under way. {key} gives it up.", key=key))
        else:
            self._try_again()

    def _try_again(self) -> None:
        if isinstance(source := self.session.source, DailyTry) and not self._fetching.busy:
            self.session.begin(DailyTry(source.day, source.board, self.diary))

    def _share(self) -> None:
        if not self.diary[self.day].tries:
            self.voice.noticed.emit(tr("There is nothing to share yet: try this board first."))
            return
        self.ending.stop_asking()
        text = words.to_share(self.day, self.diary)
        self.voice.noticed.emit(sentences(tr("Copied your result."), tr("It gives nothing away.")))
        self.shared.emit(text)

    def _note_the_try(self, played: Played) -> None:
        attempt = self.session.attempt
        result = Result.of(attempt.game)
        if attempt.started_at is not None and self._noted != (attempt.id, result):
            self._noted, day = (attempt.id, result), date.fromisoformat(attempt.day)
            late, time_ms = (self.services.clock.today() - day).days, attempt.stopwatch.elapsed_ms
            self.diary.note(
                Try(attempt.id, day, attempt.started_at, late, result, time_ms, attempt.assisted)
            )

    def _follow_the_date(self) -> None:
        """At midnight, a board that was not begun gives way to the new one."""
        is_untouched = self.is_dealt and self.session.attempt.started_at is None
        if self._follows_today and self.day != self.diary.today and is_untouched:
            self.go_to(self.diary.today)
