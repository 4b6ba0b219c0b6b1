"""The time that a game has taken."""

from demine.app.ports import Clock


class Stopwatch:
    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._banked_ms = elapsed_ms
        self._since_ms: int | None = None

    @property
    def running(self) -> bool:
        return self._since_ms is not None

    @property
    def elapsed_ms(self) -> int:
        running_ms = 0 if self._since_ms is None else self._clock.steady_ms() - self._since_ms
        return self._banked_ms + running_ms

    def start(self) -> None:
        if self._since_ms is None:
            self._since_ms = self._clock.steady_ms()

    def stop(self, at_ms: int | None = None) -> None:
        """Stop now, or as of the reading `at_ms`, so that it agrees with the last move."""
        self._banked_ms = self.elapsed_ms if at_ms is None else at_ms
        self._since_ms = None
