"""Which games of the history are wanted, and in what order."""

from enum import StrEnum
from typing import NamedTuple

from demine.core.history import Result
from demine.core.rules import BoardSpec, Rules


class Order(StrEnum):
    DATE = "date"
    TIME = "time"
    BBBV = "bbbv"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class Origin(StrEnum):
    ANY = "any"
    OWN = "own"
    IMPORTED = "imported"
    DAILY = "daily"
    REMOVED = "removed"  # which no other origin has


class Selection(NamedTuple):
    """Games without the figure that they are sorted by come last, in either direction."""

    board: BoardSpec | None = None
    result: Result | None = None
    origin: Origin = Origin.ANY
    order: Order = Order.DATE
    rising: bool = False


class Contest(NamedTuple):
    """The ranked wins that compete for a record."""

    rules: Rules
    order: Order = Order.TIME
    flagless: bool = False
    least_bbbv: int = 0


class LossCause(StrEnum):
    """The values are stored: never change one."""

    NEEDLESS_GUESS = "needless guess"
    WRONG_FLAG = "wrong flag"
    KNOWN_MINE = "known mine"
    BAD_LUCK = "bad luck"
    UNKNOWN = "unknown"  # its moves are damaged
