"""A world for `app` without threads, in which time passes only when a test says so."""

from collections import deque
from datetime import date, datetime

from demine.app.ports import Lane, World
from demine.store.log import log_fault
from demine.store.sqlite_store import SqliteStore

_NOON = datetime(2027, 1, 15, 12).timestamp()  # of a Friday, in any time zone


class HandClock:
    def __init__(self):
        self.ms = 0
        self.later = 0  # seconds by which the calendar has been put forward
        self._due = []

    def now(self):
        HandClock.readings += 1  # so that games, even of two clocks, never start at one moment
        return _NOON + HandClock.readings / 1000 + self.later

    def today(self):
        return date.fromtimestamp(self.now())

    readings = 0

    def steady_ms(self):
        return self.ms

    def after(self, delay_ms, callback):
        self._due.append((self.ms + delay_ms, callback))

    def advance(self, ms, between=lambda: None):
        end = self.ms + ms
        while self._due and (first := min(self._due, key=lambda due: due[0]))[0] <= end:
            self._due.remove(first)
            self.ms = first[0]
            first[1]()
            between()
        self.ms = end


class QueueRunner:
    """Does its work in `settle`, or while someone waits for it. Work in a `held` lane stays put."""

    def __init__(self):
        self.held = set()
        self.is_working = False
        self._lanes = {lane: deque() for lane in Lane}
        self._posted = deque()

    def run(self, lane, work, wait_ms=0):
        self._lanes[lane].append(work)
        if wait_ms:
            self._work_off(lane)

    def post(self, callback):
        self._posted.append(callback)

    def close(self):
        self.held.clear()
        self._work_off(Lane.STORE)

    def settle(self):
        while any(map(self._work_off, Lane)) or self._posted:
            while self._posted:
                self._posted.popleft()()

    def _work_off(self, lane):
        queue, worked = self._lanes[lane], False
        while queue and lane not in self.held:
            self.is_working = worked = True
            queue.popleft()()
            self.is_working = False
        return worked


def hand_world():
    return World(SqliteStore(), QueueRunner(), HandClock(), log_fault)
