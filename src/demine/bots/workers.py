"""The places where batches can run: this process, its children, or a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from demine.bots.batches import Batch, Match, play_batch

_CONNECT_SECONDS = 10
_BATCHES_AHEAD = 3  # for each worker, so that none waits while the oldest batch is finished


class Workers(NamedTuple):
    start: Callable[[Match, range], Callable[[], Batch]]  # returns what waits for the result
    room: Callable[[], int]  # how many batches to have under way


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(lambda match, numbers: partial(play_batch, match, numbers), lambda: 1)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            yield Workers(
                lambda match, numbers: pool.submit(play_batch, match, numbers).result,
                lambda: _BATCHES_AHEAD * jobs,
            )
        except BaseException as error:
            # The pool would wait for its batches, and a bot may be stuck in one.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenExecutor):
                raise ValueError("a worker process died: did the bot crash it?") from error
            raise


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster_workers(
    address: str, files: Sequence[str], notify: Callable[[str], None]
) -> Iterator[Workers]:
    """Send these modules to a Dask scheduler, and use it. It reruns a lost worker's batches."""
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.addressing import get_address_host_port
    except ImportError as error:
        raise ValueError("--scheduler needs Dask: install demine[cluster]") from error
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # we say it in one line
    try:
        get_address_host_port(address)  # a client given a bad address hangs when it is dropped
    except ValueError as error:
        example = "an address such as tcp://127.0.0.1:8786"
        raise ValueError(f"--scheduler takes {example}, not {address!r}") from error
    try:
        connect: Any = Client  # Dask leaves it untyped
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except OSError as error:
        raise ValueError(f"no Dask scheduler answers at {address}") from error
    with client:
        if not client.nthreads():
            notify(f"Waiting for a worker to join {address}.")
        for file in files:
            client.upload_file(file, load=False)
        try:
            yield Workers(
                lambda match, numbers: client.submit(play_batch, match, numbers, pure=False).result,
                lambda: _BATCHES_AHEAD * max(sum(client.nthreads().values()), 1),
            )
        except KilledWorker as error:
            raise ValueError("one batch killed several workers: did the bot crash them?") from error
        except (CancelledError, OSError) as error:
            raise ValueError(f"the scheduler at {address} was lost") from error
