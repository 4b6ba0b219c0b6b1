"""Keeps keys that were meant for the board from answering the question at a game's end."""

from demine.app.ports import Clock

_REACTION_MS = 700  # a fast player goes on pressing keys for about this long


class StrayKeys:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._used_on_the_board: set[object] = set()
        self._asked_at_ms: int | None = None

    def note(self, key: object) -> None:
        """This key was used on the board."""
        self._used_on_the_board.add(key)

    def question_asked(self) -> None:
        self._asked_at_ms = self._clock.steady_ms()

    def is_stray(self, key: object) -> bool:
        """Whether a press of this key comes too soon to be an answer."""
        if self._asked_at_ms is None or key not in self._used_on_the_board:
            return False
        return self._clock.steady_ms() - self._asked_at_ms < _REACTION_MS
