"""What the coach finds of a move, and of a whole game."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from demine.solver.guessing.guess import Advice


# The values of these two are in the JSON of `demine review`: never change one.
class MoveKind(StrEnum):
    FIRST = "first"
    SAFE = "safe"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    KNOWN_MINE = "known-mine"


class Verdict(StrEnum):
    WON = "won"
    BAD_LUCK = "bad-luck"
    MISTAKE = "mistake"
    UNFINISHED = "unfinished"


class Finding(Enum):
    """The comment on a finding says what it states about the fields of its `Remark`."""

    FIRST_CLICK = auto()
    SAFE = auto()
    KNOWN_MINE = auto()  # at `cells`
    SAFE_ELSEWHERE = auto()  # at `cells`, so `risk` was needless
    TOO_TANGLED = auto()  # so `risk` is an estimate
    BEST_ODDS_IN_A_POCKET = auto()
    WORSE_ODDS_IN_A_POCKET = auto()  # `cells` had `lower_risk`
    BEST_ODDS = auto()
    WORSE_ODDS = auto()  # `cells` had `lower_risk`
    WORSE_ODDS_THAN_SOME_CELL = auto()  # which had `lower_risk`, but was not the best guess
    BEST_GUESS = auto()  # though not the safest
    SAME_RISK_AS_THE_BEST_GUESS = auto()  # at `cells`
    BEST_GUESS_ELSEWHERE = auto()  # at `cells`, with `risk`
    WHY_BEST = auto()  # what `advice` has in its favour
    RESCUED = auto()  # by fair mode
    WRONG_FLAGS = auto()  # at `cells`, which a chord trusted


@dataclass(frozen=True, slots=True)
class Remark:
    """One thing to say of a move, in one sentence."""

    finding: Finding
    cells: tuple[int, ...] = ()
    risk: float = 0.0
    lower_risk: float = 0.0
    advice: Advice | None = None


class Judgement(NamedTuple):
    cell: int
    kind: MoveKind
    risk: float
    best_risk: float
    remarks: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class Luck:
    """How much a game left to chance."""

    guesses: int
    needless: int  # of those guesses
    fatal_moves: int
    survival: float
