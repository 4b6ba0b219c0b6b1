"""Which daily boards the player has cleared, and what day it is."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from demine.app.services import Services
from demine.app.signals import Signal
from demine.core.history import Result
from demine.core.practice import Try

# A board that is begun a day late still counts for the streak. That also covers the day that a
# traveller loses at the date line.
GRACE_DAYS = 1
# A timer set for midnight would miss a sleep of the machine, or a change of its time zone.
_LOOK_EVERY_MS = 30_000


class Day(NamedTuple):
    """How a day's board has gone. Whatever is played after its first win changes nothing."""

    tries: int = 0
    win: Try | None = None
    in_time: bool = False  # the first try was, however late the win came

    @property
    def counts(self) -> bool:
        return self.in_time and self.win is not None


def days_of(tries: Iterable[Try]) -> dict[date, Day]:
    days: dict[date, Day] = defaultdict(Day)
    for each in sorted(tries, key=lambda each: each.started_at):
        if (day := days[each.day]).win is None:
            win = each if each.result is Result.WON else None
            days[each.day] = Day(day.tries + 1, win, day.in_time or each.days_late <= GRACE_DAYS)
    return dict(days)


def run_up_to(days: Mapping[date, Day], last: int) -> int:
    """Count the days in a row that count, ending with the one that has this ordinal number."""
    counted = {day.toordinal() for day, outcome in days.items() if outcome.counts}
    first = last
    while first in counted:
        first -= 1
    return last - first


class Diary:
    def __init__(self, services: Services) -> None:
        self.changed: Signal[[]] = Signal()
        self.today = services.clock.today()
        self.days: dict[date, Day] = {}
        self.is_read = False
        self._services = services
        self._stored: dict[str, Try] = {}
        self._noted: dict[str, Try] = {}  # in this run: they show even if they cannot be saved
        self._reading = services.query()
        self._looking = services.timer(self._look_at_the_date)
        self._looking.start(_LOOK_EVERY_MS)

    def __getitem__(self, day: date) -> Day:
        return self.days.get(day, Day())

    @property
    def is_waiting(self) -> bool:
        """Whether today's board has yet to be cleared."""
        return self.is_read and self[self.today].win is None

    @property
    def streak(self) -> int:
        """It is alive until today is over. After a flight westward, it may even end tomorrow."""
        today = self.today.toordinal()
        return max(run_up_to(self.days, last) for last in (today - 1, today, today + 1))

    @property
    def streak_at_stake(self) -> int:
        """The streak that ended the day before yesterday, if yesterday's board can yet save it."""
        today = self.today.toordinal()
        is_missing = self[date.fromordinal(today - 1)].win is None
        return run_up_to(self.days, today - 2) if is_missing else 0

    def refresh(self) -> None:
        """Read the history again, as after an import."""
        store = self._services.store
        self._look_at_the_date()
        self._reading.start(
            lambda job: store.practice.tries(),
            self._take,
            lambda error: self._take(()),  # saving reports whatever is wrong with the history
        )

    def note(self, latest: Try) -> None:
        if before := self._noted.get(latest.game) or self._stored.get(latest.game):
            latest = latest._replace(days_late=before.days_late)
        self._noted[latest.game] = latest
        self._sum_up()

    def _take(self, tries: Iterable[Try]) -> None:
        self._stored, self.is_read = {each.game: each for each in tries}, True
        self._sum_up()

    def _sum_up(self) -> None:
        self.days = days_of((self._stored | self._noted).values())
        self.changed.emit()

    def _look_at_the_date(self) -> None:
        self._looking.start(_LOOK_EVERY_MS)
        if (today := self._services.clock.today()) != self.today:
            self.today = today
            self.changed.emit()
