"""What the history holds of daily boards and puzzles, as plain values."""

from datetime import date
from typing import NamedTuple

from demine.core.history import Result


class Try(NamedTuple):
    """One go at a daily board. It outlasts its game, which can be removed from the history."""

    game: str  # its id
    day: date
    started_at: float
    days_late: int  # from the board's day to the start, by the player's calendar at that time
    result: Result
    time_ms: int
    assisted: bool


class Answer(NamedTuple):
    """How a rated puzzle went. The player's rating is worked out from all of these."""

    id: str
    at: float
    rating: int  # the puzzle's
    solved: bool


class Rush(NamedTuple):
    id: str
    at: float
    score: int
