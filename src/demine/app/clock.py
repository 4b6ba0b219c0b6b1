"""The game's stopwatch."""

from collections.abc import Callable
from time import monotonic_ns


class Clock:
    def __init__(self, elapsed_ms: int = 0, now_ns: Callable[[], int] = monotonic_ns) -> None:
        self._now_ns = now_ns
        self._banked_ns = elapsed_ms * 1_000_000
        self._since_ns: int | None = None

    @property
    def running(self) -> bool:
        return self._since_ns is not None

    @property
    def elapsed_ms(self) -> int:
        running_ns = 0 if self._since_ns is None else self._now_ns() - self._since_ns
        return (self._banked_ns + running_ns) // 1_000_000

    def start(self) -> None:
        if self._since_ns is None:
            self._since_ns = self._now_ns()

    def stop(self, at_ms: int | None = None) -> None:
        """Stop now, or as of the reading `at_ms`, so that the clock agrees with the last move."""
        self._banked_ns = (self.elapsed_ms if at_ms is None else at_ms) * 1_000_000
        self._since_ns = None
