"""What all commands share: JSON lines, one-line errors, and going through several files."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from demine.core.text import read_file
from demine.core.words import printable

BAD_INPUT = 2


def print_json(fields: Mapping[str, object]) -> None:
    import json

    print(json.dumps(fields, allow_nan=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], if_empty: str) -> None:
    """Print aligned columns. Rich's tables are too slow for a history of 100,000 games."""
    lines = [headings, *rows]
    if len(lines) == 1:
        print(if_empty)
        return
    form = "  ".join(f"{{:{max(map(len, column))}}}" for column in zip(*lines, strict=True))
    print("\n".join(form.format(*line).rstrip() for line in lines))


def complain(cause: object) -> None:
    if isinstance(cause, OSError) and cause.strerror:
        cause = f"{cause.filename}: {cause.strerror}" if cause.filename else cause.strerror
    print(f"demine: {printable(str(cause))}", file=sys.stderr)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name in front of any ValueError."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{'standard input' if path == '-' else path}: {error}") from error


def for_each_file(paths: Iterable[str], handle: Callable[[str, bytes], None]) -> int:
    """Handle every file that can be handled, name the others, and return the exit status."""
    status = 0
    for path in paths:
        try:
            with naming(path):
                handle(path, read_file(path))
        except ValueError as error:
            complain(error)
            status = BAD_INPUT
    return status
