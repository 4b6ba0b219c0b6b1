"""Visits to the history: take its lock and pull, work on it, then push and free the lock."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from demine.app.ports import Callback
from demine.browser.world.clock import TabClock
from demine.browser.world.store import TabStore
from demine.browser.world.worker import Worker
from demine.language import later, sentences, tr

_LONGEST_MS = 250  # then long work lets the other tabs have the history
_RETRY_MS = 5000
# By the `Trouble` of `web/src/worker/history.ts`.
_TROUBLES = {
    "none": later("This browser gives demine nowhere to keep your games."),
    "full": later("This browser has no more room for your games."),
    "failed": later("This browser cannot keep your games just now."),
}


class Stage(Enum):
    AWAY = auto()
    PULLING = auto()
    OPEN = auto()
    PUSHING = auto()


class Visits:
    def __init__(self, worker: Worker, store: TabStore, clock: TabClock) -> None:
        self.stage = Stage.AWAY
        self.has_been = False
        self.is_unpushed = False  # the STORE lane has worked since the last push
        self.answers: list[Callback] = []  # they wait until what they tell of is stored
        self._worker = worker
        self._store = store
        self._clock = clock
        self._opened_ms = 0
        self._has_warned = False
        self._will_retry = False

    @property
    def should_end(self) -> bool:
        is_long = self._clock.real_ms() - self._opened_ms > _LONGEST_MS
        return self.is_unpushed or bool(self.answers) or is_long

    def begin(self) -> None:
        if self.stage is Stage.AWAY:
            self.stage = Stage.PULLING
            self._worker.pull()

    def pulled(self, news: Mapping[str, Any]) -> None:
        self.stage = Stage.OPEN
        self._store.catch_up(news["running"], news["displaced"])
        self._opened_ms = self._clock.real_ms()

    def end(self) -> None:
        self.stage = Stage.PUSHING
        self._worker.push()

    def pushed(self, trouble: str) -> list[Callback]:
        """Return the answers that can now be given."""
        self.stage = Stage.AWAY
        if trouble == "overtaken":  # another tab took the lock from this one, which was too slow
            self.begin()
            return []
        if trouble:
            self._cope_with(trouble)
        self.has_been, self.is_unpushed = True, False
        answers, self.answers = self.answers, []
        return answers

    def _cope_with(self, trouble: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            advice = tr(
                "You can play on, but new games may be lost when this tab closes. "
                "To keep them, choose File > Back up the history in the menu."
            )
            self._store.warn(sentences(str(_TROUBLES[trouble]), advice))
        if trouble != "none" and not self._will_retry:
            self._will_retry = True
            self._clock.after(_RETRY_MS, self._retry)

    def _retry(self) -> None:
        self._will_retry = False
        self.begin()
