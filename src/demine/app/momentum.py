"""Keeps keys that were meant for the board from answering the question at a game's end."""

from time import monotonic

_CARRIES_SECONDS = 0.7


class Momentum:
    def __init__(self) -> None:
        self._keys: set[object] = set()
        self._ended_at = -_CARRIES_SECONDS

    def note(self, key: object) -> None:
        """This key was used on the board."""
        self._keys.add(key)

    def game_ended(self) -> None:
        self._ended_at = monotonic()

    def carries(self, key: object) -> bool:
        """Whether a press of this key comes too soon to be an answer."""
        return key in self._keys and monotonic() - self._ended_at < _CARRIES_SECONDS
