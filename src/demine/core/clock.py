"""The system's time, as the port `app.ports.Clock` asks for it."""

import sys
import time
from collections.abc import Callable
from datetime import date

Callback = Callable[[], object]


class SystemClock:
    def __init__(self, after: Callable[[int, Callback], None]) -> None:
        self._after = after

    def now(self) -> float:
        return time.time()

    def today(self) -> date:
        if sys.platform != "win32" and hasattr(time, "tzset"):
            time.tzset()  # or a change of time zone would go unnoticed until the next start
        return date.fromtimestamp(self.now())

    def steady_ms(self) -> int:
        # Not monotonic_ns: on Windows before Python 3.13, that ticks in steps of 15.6 ms.
        return time.perf_counter_ns() // 1_000_000

    def after(self, delay_ms: int, callback: Callback) -> None:
        self._after(delay_ms, callback)
