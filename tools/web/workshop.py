"""What the steps of the site's build share: their folders, a cache, and a way to run programs."""

import hashlib
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from tools.environment import ROOT

WEB = ROOT / "web"
PYODIDE = WEB / "node_modules/pyodide"
SOURCE = ROOT / "src"
HERE = Path(__file__).parent
WORK = ROOT / "build/web"

Files = dict[str, bytes]  # by their paths, with forward slashes


class BuildError(Exception):
    """Its message says what went wrong, for the person who is building."""


class UnavailableError(BuildError):
    """Something could not be downloaded. The site can do without it."""


def say(text: str) -> None:
    print(f"demine: {text}", file=sys.stderr, flush=True)


def digest(*parts: str | bytes | Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, Mapping):
            part = digest(*(each for pair in sorted(part.items()) for each in pair))
        data = part.encode() if isinstance(part, str) else part
        total.update(b"%d:" % len(data) + data)
    return total.hexdigest()[:16]


def read(folder: Path, *patterns: str) -> Files:
    found = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def write(path: Path, data: bytes) -> None:
    """Whoever reads the file meanwhile gets all of the old one, or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(path)


def recall(name: str, key: str) -> bytes | None:
    """Return what was last kept under this name, if it was made from the same things."""
    path, head = WORK / "cache" / name, f"{key}\n".encode()
    kept = path.read_bytes() if path.exists() else b""
    return kept[len(head) :] if kept.startswith(head) else None


def keep(name: str, key: str, data: bytes) -> bytes:
    write(WORK / "cache" / name, f"{key}\n".encode() + data)
    return data


def cached(name: str, key: str, make: Callable[[], bytes]) -> bytes:
    kept = recall(name, key)
    return keep(name, key, make()) if kept is None else kept


@contextmanager
def alone() -> Iterator[None]:
    """Wait for any other build. SQLite's lock works on every system, and ends with its process."""
    WORK.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(WORK / "lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def run(task: str, *command: str | Path, folder: Path = ROOT, **variables: str) -> bytes:
    """Return a program's output. `task` completes the words "could not"."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
    except OSError as error:
        raise BuildError(f"could not {task}: {error}") from error
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()
        raise BuildError(f"could not {task}:\n{said[-4000:]}")
    return done.stdout
