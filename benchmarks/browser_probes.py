"""What browser.py runs inside the site's Python, and some of it natively too."""

import gc
import time

from demine import Position
from demine.solver import odds

_REPEATS = 20


def odds_ms(texts: list[str]) -> float:
    """Return the mean for these positions. A browser's clock is too coarse to time one call."""
    positions = [Position.parse(text) for text in texts]
    start = time.perf_counter()
    for _ in range(_REPEATS):
        for position in positions:
            odds(position)
    return 1000 * (time.perf_counter() - start) / _REPEATS / len(positions)


def puzzles_answer() -> list[tuple[int, bool]]:
    """Return the cells that the puzzle on show still wants, and which of them are mines."""
    from demine.browser.tab import Tab

    gc.unfreeze()
    tab = next(each for each in gc.get_objects() if isinstance(each, Tab))
    solving = tab.pages.current.solving
    return [(cell, bool(solving.chances[cell])) for cell in solving.left] if solving else []
