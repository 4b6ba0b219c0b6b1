"""A virtual X screen, for the benchmarks and tests that need a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(width: int = 1920, height: int = 1080) -> Iterator[dict[str, str]]:
    """Run Xvfb, and yield the environment variables that put a window on it."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{width}x{height}x24"]
    command += ["-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with open(reading) as pipe:
                yield {"DISPLAY": f":{int(pipe.readline())}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
