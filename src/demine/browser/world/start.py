"""Where the Worker enters Python."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

from demine.browser.world.clock import TabClock
from demine.browser.world.loop import Loop
from demine.browser.world.store import TabStore
from demine.browser.world.worker import Worker

_SCRATCH = "/scratch"  # exports are written there by their bare names


class _SwitchedStacks:
    """Through WebAssembly's promise integration (JSPI)."""

    def __init__(self, promises: Any) -> None:
        self._promises = promises

    def pause(self, ticket: int) -> None:
        import_module("pyodide.ffi").run_sync(self._promises.pause(ticket))

    def resume(self, ticket: int) -> None:
        self._promises.resume(ticket)


def start(worker: Worker, folder: str, owner: str, promises: Any = None) -> Callable[[str], None]:
    """Return the way to take a turn. The Worker keeps the history's files in `folder`."""
    os.makedirs(_SCRATCH, exist_ok=True)
    os.chdir(_SCRATCH)
    stacks = _SwitchedStacks(promises) if promises else None
    return Loop(worker, stacks, TabStore(folder, owner), TabClock()).turn
