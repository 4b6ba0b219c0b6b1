"""What the history holds, as plain values. `store` keeps them, and `app` asks for them."""

import os
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Record
from demine.core.rules import Rules


def fresh_id() -> str:
    """Return an id that no other machine will make, so that two histories can be merged."""
    return os.urandom(16).hex()


class Result(StrEnum):
    """The values are stored, and are in the commands' JSON: never change one."""

    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"

    @classmethod
    def of(cls, game: Game) -> "Result":
        return cls(game.status) if game.board.is_over() else cls.UNFINISHED


@dataclass(frozen=True, slots=True)
class Entry:
    """One game's line in the history."""

    rules: Rules
    id: str
    started_at: float  # Unix time; 0 if an imported file does not say
    result: Result = Result.UNFINISHED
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
    day: str = ""  # if it was a try at a daily board: that board's date, as YYYY-MM-DD

    @property
    def ranked(self) -> bool:
        """Whether its time can be a record. `store.statistics.RANKED` says the same in SQL."""
        excused = self.assisted or self.known_board or self.one_click
        return self.result == Result.WON and self.own and not excused

    @property
    def bbbv_per_second(self) -> float | None:
        return self.solved_bbbv * 1000 / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None


class Snapshot(NamedTuple):
    """A game at one moment. The record may still be growing: only the stated lengths count."""

    entry: Entry
    record: Record
    moves: int
    pointer: int
    grid: Grid | None  # the layout as it lies at that moment


class StoredGame(NamedTuple):
    entry: Entry
    record: Record


class Standing(NamedTuple):
    """The player's records on one kind of board."""

    rules: Rules  # its first click is not part of the kind
    played: int
    won: int
    best_ms: int | None
    average_ms: int | None
    streak: int
    best_streak: int


class Rank(NamedTuple):
    place: int  # 1 for the fastest
    wins: int  # the ranked wins of its kind, this one included
    best_other_ms: int | None  # the fastest of the others


class Win(NamedTuple):
    started_at: float
    time_ms: int
    id: str = ""
    bbbv: int = 0
    clicks: int = 0


class Card(NamedTuple):
    """A drill that waits for its turn."""

    position: str
    pattern: str
    streak: int = 0  # right answers in a row
    due: float = 0.0  # Unix time


class Cost(NamedTuple):
    """What overlooking a pattern has cost."""

    pattern: str
    games: int  # that were lost to it
    time_ms: int
    times: int = 1  # that it was overlooked
    thought_ms: int = 0  # like `time_ms`, but a pause counts for a minute at most


class Merged(NamedTuple):
    """How many of a backup's games were new, were there already, or were damaged."""

    added: int
    duplicates: int
    unreadable: int
    without_moves: int = 0  # of those added
    damage: str = ""  # what is wrong with the file, if only a part of it could be read
