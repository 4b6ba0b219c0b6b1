"""The runner: one executor for each lane."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from demine.app.ports import Callback, Lane

# A lane of one thread keeps its order, and the solver keeps its memory for each thread.
_THREADS = {Lane.DEALER: 1, Lane.SOLVER: 1, Lane.STORE: 1, Lane.CHORES: 4}


class ThreadRunner:
    def __init__(self, post: Callable[[Callback], None]) -> None:
        """`post` is the toolkit's way to reach its drawing thread from any other."""
        self._post = post
        self._executors = {lane: ThreadPoolExecutor(n, lane.name) for lane, n in _THREADS.items()}
        self._closed = False

    def run(self, lane: Lane, work: Callback, wait_ms: int = 0) -> None:
        if self._closed:
            return
        future = self._executors[lane].submit(work)
        if wait_ms:
            wait([future], wait_ms / 1000)

    def post(self, callback: Callback) -> None:
        with suppress(RuntimeError):  # the work has outlived the toolkit's loop
            self._post(callback)

    def close(self) -> None:
        self._executors[Lane.STORE].shutdown()  # first, as its work may hand some on to another
        self._closed = True
        for executor in self._executors.values():
            executor.shutdown(wait=False, cancel_futures=True)
