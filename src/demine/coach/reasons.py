"""What a hint is made of. A reason is one claim about some cells, and is told in one sentence.

The comment on a claim says what it states about the fields of its `Reason`.
"""

from dataclasses import dataclass
from enum import Enum, auto

from demine.coach.patterns import Pattern
from demine.solver.guessing.guess import Advice
from demine.solver.proofs.clues import Clue

MOST_FOLLOWED = 6  # nobody follows more numbers than this one by one


class Outlook(Enum):
    """Whether anything is certain. These claims give no cell away."""

    SAFE_MOVE = auto()
    WRONG_FLAG = auto()
    MINE_IS_EASIER = auto()  # than the safe move that there is too
    ONLY_A_MINE = auto()
    MINE_AND_PERHAPS_MORE = auto()  # the solver ran out of budget
    MUST_GUESS = auto()
    NOT_DETERMINED = auto()


class Look(Enum):
    """Where to look."""

    AT_NUMBERS = auto()  # at `numbers` and `flags`
    AT_THE_TOTAL = auto()  # and at `numbers`, if there are any
    IN_A_ROW = auto()  # which is `cells`
    NOWHERE = auto()


class Answer(Enum):
    """What the one cell in `cells` is, by a proof from `numbers` and `flags`."""

    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()


class Reading(Enum):
    """What numbers say as they stand: their undecided `cells` hold `mines`."""

    BLANK = auto()  # the number is 0
    ALL_SAFE = auto()
    ALL_MINES = auto()
    NEEDS = auto()
    NEED_TOGETHER = auto()  # they share no cell
    ADD_UP = auto()  # too many to read one by one; `mines` is the sum of what each needs


class Following(Enum):
    """One easy step after another. `cells` are those of the number that are still undecided."""

    ALL_SAFE = auto()  # the steps before have found all its mines
    ALL_MINES = auto()  # they have left it only as many `cells` as `mines`


class Comparing(Enum):
    """`numbers` need mines, and `limits` restrict where those can lie."""

    SHARED_AT_MOST = auto()  # the shared `cells` hold at most `mines`
    REST_ARE_MINES = auto()  # so the `cells` that only `numbers` touch are all mines
    SHARED_AT_LEAST = auto()  # the shared `cells` hold at least `mines`
    ALL_SHARED = auto()  # `numbers` have only shared `cells`, which hold `mines`
    REST_ARE_SAFE = auto()  # so the `cells` that only `limits` touch are safe


class Counting(Enum):
    """Steps that use the mine total. The rest of the board may be huge, so `cells` omits it."""

    MINES_LEFT = auto()  # `mines` are still to be found
    ALL_LEFT_ARE_MINES = auto()  # only as many cells are undecided as `mines`
    NONE_LEFT = auto()
    HOLD_AT_MOST = auto()  # the `cells` of `numbers` hold at most `mines`
    REST_ARE_MINES = auto()  # that leaves `mines` for as many cells elsewhere
    REST_ARE_SAFE = auto()  # the `cells` of `numbers` hold all the `mines` that are left


class Supposing(Enum):
    """The opposite of the answer, followed until it breaks. `cells` are those still undecided."""

    SUPPOSE = auto()  # that the one cell in `cells` holds `mines`
    THEN_MINES = auto()  # the number's `cells` would all be mines
    THEN_SAFE = auto()
    TOO_MANY = auto()  # the number would touch too many mines
    TOO_FEW = auto()
    NO_WAY = auto()  # to satisfy all of `numbers`
    OVER_THE_TOTAL = auto()  # the supposed `cells` hold `mines`, which is more than are left
    NO_ROOM = auto()  # for the last `mines`
    NONE_LEFT = auto()  # for `numbers`
    NO_WAY_WITH_THE_TOTAL = auto()  # to satisfy `numbers` with the last `mines`


class Naming(Enum):
    """Which `pattern` the proof is."""

    WHOLE = auto()
    ONE_END = auto()


class Guessing(Enum):
    """What the solver advises. The one cell in `cells` is its guess."""

    BEST = auto()
    NOT_THE_SAFEST = auto()
    ESTIMATE = auto()
    FLAGGED = auto()


Claim = (
    Outlook
    | Look
    | Answer
    | Reading
    | Following
    | Comparing
    | Counting
    | Supposing
    | Naming
    | Guessing
)


@dataclass(frozen=True, slots=True)
class Reason:
    """Each number is a `Clue`: its place, the cells that it governs, and the mines in those."""

    claim: Claim
    numbers: tuple[Clue, ...] = ()
    cells: frozenset[int] = frozenset()
    mines: int = 0
    limits: tuple[Clue, ...] = ()  # only when comparing
    flags: tuple[int, ...] = ()  # the proven flags that the whole proof uses
    pattern: Pattern | None = None  # only when naming
    advice: Advice | None = None  # only when guessing
