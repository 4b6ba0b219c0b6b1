"""One way to time work and to print a figure beside its target."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(
    name: str,
    value: float,
    unit: str,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    note: str = "",
) -> None:
    """Print one line: the figure, whether it meets its target, and what it was compared with."""
    verdict = ""
    if at_most is not None:
        verdict = f"{'met' if value <= at_most else 'MISSED'} (at most {at_most:g})"
    elif at_least is not None:
        verdict = f"{'met' if value >= at_least else 'MISSED'} (at least {at_least:g})"
    figure = f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"
    print(f"{name:52} {figure:>8} {unit:8} {verdict:24} {note}".rstrip(), flush=True)
