"""Slows a whole browser, Workers too, which Chromium's own CPU throttling leaves at full speed.

It stops and resumes the browser's processes about a hundred times a second, so it needs POSIX.
"""

import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser

_RUNS_FOR = 0.002  # seconds


@contextmanager
def throttled(browser: Browser, times: int) -> Iterator[None]:
    """`browser` is one that Playwright has launched, and so has a process group to itself."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    if group == os.getpgid(0):
        raise RuntimeError("the browser has no process group of its own")
    command = [sys.executable, "-m", __name__, str(group), str(times)]
    # It ends when its input does. In a session of its own, Ctrl+C cannot leave the browser stopped.
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True) as throttle:
        throttle.stdout.readline()  # it takes a moment to start
        yield


def _throttle(group: int, times: int) -> None:
    print(flush=True)
    while not select.select([sys.stdin], [], [], 0)[0]:
        resumed = time.perf_counter()
        time.sleep(_RUNS_FOR)
        os.killpg(group, signal.SIGSTOP)
        time.sleep((time.perf_counter() - resumed) * (times - 1))
        os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    _throttle(*map(int, sys.argv[1:]))
