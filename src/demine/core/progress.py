"""How far long work is, as a share from 0 to 1."""

from collections.abc import Callable

Progress = Callable[[float], object]


def unwatched(share: float) -> None:
    """The progress of work that no one waits to see."""


def stretch(progress: Progress, start: float, end: float) -> Progress:
    """Return the progress of one stage, which covers this stretch of the whole."""
    return lambda share: progress(start + share * (end - start))
