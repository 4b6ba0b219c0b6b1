"""Plays the game's sounds, on a thread of its own. Where it cannot, it is silent."""

import threading
import time
from contextlib import suppress
from importlib import import_module
from queue import Empty, SimpleQueue

_IDLE_SECONDS = 3.0  # then the device is let go, as an open one wakes us many times a second
_STALE_SECONDS = 0.5  # a sound that is later than this no longer belongs to its move
_RETRY_SECONDS = 30.0
_CLOSING_SECONDS = 0.2


class Speaker:
    def __init__(self) -> None:
        self._wanted: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="SPEAKER", daemon=True)
        self._is_closed = False

    def get_ready(self) -> None:
        """Load the sound library now, so that loading it does not slow the first move."""
        if self._thread.ident is None and not self._is_closed:
            self._thread.start()

    def play(self, name: str) -> None:
        if not self._is_closed:
            self._wanted.put((name, time.monotonic()))
            self.get_ready()

    def close(self) -> None:
        """Cut off any sound. A device that hangs does not hold up the exit."""
        self._is_closed = True
        self._wanted.put(None)
        if self._thread.is_alive():
            self._thread.join(_CLOSING_SECONDS)

    def _serve(self) -> None:
        from demine.desktop import audio  # only now: a start has no time for it

        with suppress(ImportError):  # `output` then finds no device
            import_module("miniaudio")
        retry_at = 0.0
        while (first := self._wanted.get()) and not self._is_closed:
            if time.monotonic() < retry_at:
                continue
            try:
                with audio.output() as sound, suppress(Empty):
                    wanted: tuple[str, float] | None = first
                    while wanted:
                        name, asked_at = wanted
                        if time.monotonic() - asked_at < _STALE_SECONDS:
                            sound(name)
                        wanted = self._wanted.get(timeout=_IDLE_SECONDS)
                    return
            except audio.NoDeviceError:
                retry_at = time.monotonic() + _RETRY_SECONDS
