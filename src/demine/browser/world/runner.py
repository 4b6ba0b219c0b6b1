"""The runner without threads: it keeps the work that waits, and the loop says when to do it."""

from collections import deque
from collections.abc import Callable
from itertools import count

from demine.app.ports import Callback, Lane
from demine.browser.world.clock import TabClock
from demine.browser.world.visits import Stage, Visits

_SLICE_MS = 8  # of slow work, between two looks at the input
_AT_A_TIME = {Lane.DEALER: 1, Lane.SOLVER: 1, Lane.STORE: 1, Lane.CHORES: 4}


class Work:
    def __init__(self, ticket: int, lane: Lane, do: Callback, wait_ms: int) -> None:
        self.ticket = ticket
        self.lane = lane
        self.do = do
        self.wait_ms = wait_ms
        self.uses_the_history = lane is Lane.STORE
        self.has_begun = False
        self.begins_by_ms: int | None = None  # it waits no longer for a save


class TurnRunner:
    def __init__(self, clock: TabClock, visits: Visits, interrupt: Callable[[Work], None]) -> None:
        """`interrupt` is called in the middle of work that has had its slice."""
        self.posted: deque[Callback] = deque()
        self._clock = clock
        self._visits = visits
        self._interrupt = interrupt
        self._tickets = count()
        self._waiting: list[Work] = []
        self._paused: list[Work] = []
        self._current: Work | None = None
        self._slice_ends_ms = 0
        self._is_solver_quick = False  # it has yet to be loaded

    def run(self, lane: Lane, work: Callback, wait_ms: int = 0) -> None:
        queued = Work(next(self._tickets), lane, work, wait_ms)
        # A chore on the history is handed on by the STORE lane: see `Services.chore`.
        queued.uses_the_history |= self._is_in_the_history
        self._waiting.append(queued)

    def post(self, callback: Callback) -> None:
        (self._visits.answers if self._is_in_the_history else self.posted).append(callback)

    def close(self) -> None:
        """A tab is never closed in good order, so all is saved as it goes."""

    def give_way(self) -> None:
        work = self._current
        if work and work.lane is not Lane.STORE and self._clock.real_ms() >= self._slice_ends_ms:
            self._current = None
            self._paused.append(work)
            try:
                self._interrupt(work)
            finally:
                self._paused.remove(work)
                self._take_up(work)

    @property
    def needs_the_history(self) -> bool:
        return any(work.uses_the_history for work in self._candidates())

    @property
    def is_saving(self) -> bool:
        return any(work.lane is Lane.STORE for work in self._waiting)

    def quick(self) -> Work | None:
        """Return work that the next paint should wait for.

        The solver's is such only while it proves quick, since not all of it can be interrupted.
        """
        lanes = (Lane.DEALER, Lane.SOLVER) if self._is_solver_quick else (Lane.DEALER,)
        awaited = (work for work in self._candidates() if work.wait_ms and not work.has_begun)
        return next((work for work in awaited if work.lane in lanes), None)

    def possible(self) -> list[Work]:
        """Return the work that could begin or go on now, the most pressing first."""
        is_open = self._visits.stage is Stage.OPEN
        possible = [work for work in self._candidates() if is_open or not work.uses_the_history]
        return sorted(possible, key=lambda work: work.lane is not Lane.STORE)

    def begin(self, work: Work) -> None:
        self._waiting.remove(work)
        work.has_begun, began_ms = True, self._clock.real_ms()
        self._take_up(work)
        try:
            work.do()
        finally:
            self._current = None
            if work.lane is Lane.SOLVER and work.wait_ms:
                self._is_solver_quick = self._clock.real_ms() - began_ms <= work.wait_ms

    def _take_up(self, work: Work) -> None:
        self._current, self._slice_ends_ms = work, self._clock.real_ms() + _SLICE_MS

    def _candidates(self) -> list[Work]:
        """Return new work that its lane has room for, and then the paused, which takes turns."""
        busy = [work.lane for work in self._paused]
        new = [work for work in self._waiting if busy.count(work.lane) < _AT_A_TIME[work.lane]]
        return sorted(new, key=lambda work: work.lane.value) + self._paused

    @property
    def _is_in_the_history(self) -> bool:
        return self._current is not None and self._current.uses_the_history
