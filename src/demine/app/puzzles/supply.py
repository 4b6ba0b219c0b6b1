"""Makes the next puzzle while the player is still looking at the last."""

from collections.abc import Callable

from demine.app.page import Page
from demine.app.ports import Lane
from demine.coach.patterns import Pattern
from demine.coach.puzzles.maker import Puzzle, make_puzzle
from demine.core.randomness import fresh_seed


class Supply:
    def __init__(self, page: Page) -> None:
        self.making = page.services.task(Lane.CHORES)
        self._voice = page.voice
        self._ready: Puzzle | None = None
        self._taker: Callable[[Puzzle], object] | None = None

    def prepare(self, rating: int, pattern: Pattern | None = None) -> None:
        """Begin on a puzzle, in place of any that is ready."""
        self._ready, seed = None, fresh_seed()
        self.making.start(
            lambda job: make_puzzle(rating, seed, pattern, job.cancelled), self._made, self._failed
        )

    def take(
        self, taker: Callable[[Puzzle], object], rating: int, pattern: Pattern | None = None
    ) -> None:
        """Hand over the puzzle that was prepared, or else one like this, once it is ready."""
        self._taker = taker
        if self._ready:
            self._made(self._ready)
        elif not self.making.busy:
            self.prepare(rating, pattern)

    def drop(self) -> None:
        self.making.cancel()
        self._ready = self._taker = None

    def _made(self, puzzle: Puzzle) -> None:
        taker, self._taker = self._taker, None
        self._ready = None if taker else puzzle
        if taker:
            taker(puzzle)

    def _failed(self, error: Exception) -> None:
        self._taker = None
        self._voice.complain(error)
