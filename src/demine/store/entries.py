"""One game's line in the history."""

from dataclasses import astuple, fields
from functools import lru_cache
from operator import call
from typing import Any, NamedTuple

from demine.core.cells import NO_CELL
from demine.core.rules import Rules

RESULTS = ("won", "lost", "unfinished")
_LAST_DATE = 32_503_680_000  # the year 3000, beyond which some systems cannot print a date


class Entry(NamedTuple):
    rules: Rules
    id: str
    started_at: float  # Unix time; 0 if an imported file does not say
    result: str = "unfinished"
    in_progress: bool = False
    time_ms: int = 0
    bbbv: int = 0
    solved_bbbv: int = 0
    clicks: int = 0
    assisted: bool = False
    known_board: bool = False
    one_click: bool = False  # won by the first click
    start: int = NO_CELL  # the cell that was opened first
    source: str = ""  # the format that it was imported from; empty if it was played in demine
    player: str = ""
    own: bool = True  # counts in the player's statistics

    @property
    def ranked(self) -> bool:
        """Whether its time can be a record. `statistics.RANKED` says the same in SQL."""
        excused = self.assisted or self.known_board or self.one_click
        return self.result == "won" and self.own and not excused

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved_bbbv * 1000 / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None


RULES = tuple(field.name for field in fields(Rules))
COLUMNS = (*Entry._fields[1:], *RULES)
_RULES_AT = len(Entry._fields) - 1
SELECTED = ", ".join(COLUMNS)


def to_row(entry: Entry) -> tuple[Any, ...]:
    return (*entry[1:], *astuple(entry.rules))


_TYPES = [type(value) for value in to_row(Entry(Rules(1, 1, 0), "", 0.0))]


def from_row(row: tuple[Any, ...]) -> Entry:
    """Read the values of `COLUMNS`. Raises ValueError if they are not a game's."""
    try:
        entry = Entry(_rules(row[_RULES_AT:]), *map(call, _TYPES, row[:_RULES_AT]))
    except (TypeError, OverflowError) as error:
        raise ValueError(f"a stored game cannot be read: {error}") from error
    rules = entry.rules
    if entry.result not in RESULTS or not NO_CELL <= entry.start < rules.rows * rules.columns:
        raise ValueError("a stored game cannot be read")
    return entry if 0 <= entry.started_at < _LAST_DATE else entry._replace(started_at=0.0)


@lru_cache(maxsize=256)  # a long history has only a few kinds of board
def _rules(values: tuple[Any, ...]) -> Rules:
    return Rules(*map(call, _TYPES[_RULES_AT:], values)).checked()
