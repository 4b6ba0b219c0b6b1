"""The browser's clock, with the timers that the loop rings."""

import heapq
from itertools import count

from demine.app.ports import Callback
from demine.core.clock import SystemClock

UNFELT_MS = 50  # a shorter wait is part of any machine's play


class TabClock(SystemClock):
    def __init__(self) -> None:
        super().__init__(self._set)
        self._timers: list[tuple[int, int, Callback]] = []
        self._order = count()
        self._left_out_ms = 0
        self._last_read_ms = 0

    def real_ms(self) -> int:
        return super().steady_ms()

    def steady_ms(self) -> int:
        self._last_read_ms = self.real_ms()
        return self._last_read_ms - self._left_out_ms

    def leave_out(self, waited_ms: int) -> None:
        """Input has waited this long behind other work, which is not the player's time."""
        if waited_ms > UNFELT_MS:
            now_ms = self.real_ms()
            self._left_out_ms += min(waited_ms, now_ms - self._last_read_ms)  # it never runs back
            self._last_read_ms = now_ms

    def take_what_is_due(self) -> list[Callback]:
        due, now_ms = [], self.real_ms()
        while self._timers and self._timers[0][0] <= now_ms:
            due.append(heapq.heappop(self._timers)[2])
        return due

    def next_due_in_ms(self) -> int | None:
        return max(self._timers[0][0] - self.real_ms(), 0) if self._timers else None

    def _set(self, delay_ms: int, callback: Callback) -> None:
        heapq.heappush(self._timers, (self.real_ms() + delay_ms, next(self._order), callback))
