"""A try at a daily board, as a source of a game."""

from datetime import date

from demine.app.daily import words
from demine.app.daily.diary import Diary
from demine.app.page import Offer
from demine.app.play.attempt import Attempt
from demine.app.play.result.comparison import Comparison
from demine.app.play.result.prompt import NOT_NOW, Prompt
from demine.app.play.sources import SavedGame, Source
from demine.app.ports import Clock
from demine.core.game import Game
from demine.core.history import Entry
from demine.dealer.daily import DailyBoard
from demine.language import later, tr
from demine.language.calendar import long_day

_TRY_AGAIN = Prompt(
    later("Try again?"),
    Offer(later("Yes"), "new"),
    NOT_NOW,
    later("Try again? {yes} for yes, {no} for not now."),
    later("Try again"),
)
_SHARE = Prompt(
    later("Tell someone?"),
    Offer(later("Share"), "share"),
    NOT_NOW,
    later("{yes} copies your result to share, and {no} puts it away."),
    later("Share"),
)


class DailyTry(Source):
    insists_on_the_start = True  # from any other cell, it would begin with a guess

    def __init__(
        self, day: date, board: DailyBoard, diary: Diary, saved: SavedGame | None = None
    ) -> None:
        super().__init__(saved.game if saved else Game.from_grid(board.grid), board.start)
        self.day = day
        self.board = board
        self._diary = diary
        self._saved = saved

    @property
    def title(self) -> str:
        return tr("Daily board, {date}", date=long_day(self.day, self._diary.today))

    def attempt(self, clock: Clock) -> Attempt:
        attempt = self._saved.attempt(clock) if self._saved else super().attempt(clock)
        attempt.day = self.day.isoformat()
        return attempt

    def prompt(self) -> Prompt:
        return _SHARE if self.game.status == "won" else _TRY_AGAIN

    def remark(self, entry: Entry) -> Comparison:
        day = self._diary[self.day]
        if day.win and day.win.game != entry.id:
            return Comparison(tr("You had cleared this board before, and that result stands."))
        return Comparison(
            words.outcome(day, with_the_time=False), words.streak(self._diary.streak * day.counts)
        )
