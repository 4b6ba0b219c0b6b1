"""Whether some clues, taken alone, force a cell.

`odds` cannot say: a position has no way to show a cell as open while withholding its number.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from demine.core.cells import NO_CELL
from demine.core.game import Cancelled, CancelledError, never

_Part = TypeVar("_Part")


class Clue(NamedTuple):
    """Exactly `mines` of `cells` are mines, says the number at `place`.

    Not a dataclass: a search hashes these by the hundred thousand. Read it by name.
    """

    place: int
    cells: frozenset[int]
    mines: int

    @property
    def settles_all(self) -> bool:
        """Whether this clue alone makes its cells all safe, or all mines."""
        return self.mines in (0, len(self.cells))


@dataclass(frozen=True, slots=True)
class TotalClue:
    """The whole board has `mines` unknown mines in `cells` unknown cells."""

    cells: int
    mines: int


class OutOfBudgetError(Exception):
    pass


class Budget:
    """Counts steps of about a microsecond, so that a position always gets the same proof."""

    def __init__(self, steps: int, cancelled: Cancelled = never) -> None:
        self._left = steps
        self._cancelled = cancelled

    def spend(self, steps: int) -> None:
        if self._cancelled():
            raise CancelledError
        self._left -= steps
        if self._left < 0:
            raise OutOfBudgetError


def cells_of(clues: Iterable[Clue]) -> frozenset[int]:
    return frozenset().union(*(clue.cells for clue in clues))


def forces(
    clues: Sequence[Clue], total: TotalClue | None, cell: int, is_mine: bool, budget: Budget
) -> bool:
    """Return whether no layout fits the clues, and the total if given, with `cell` otherwise."""
    clues = [Clue(NO_CELL, frozenset([cell]), not is_mine), *clues]
    counts = _mine_counts(_in_touching_order(clues), budget)
    if total is None:
        return not counts
    elsewhere = total.cells - len(cells_of(clues))
    fewest = max(total.mines - elsewhere, 0)
    # The clues' cells may hold from `fewest` mines up to the whole total: keep only those bits.
    return not (counts & ((2 << total.mines) - 1)) >> fewest


def conflict(clues: Sequence[Clue], budget: Budget) -> bool:
    """Return whether no layout fits the clues, whatever the total."""
    return not _mine_counts(_in_touching_order(clues), budget)


def minimal(parts: list[_Part], enough: Callable[[list[_Part]], bool]) -> list[_Part]:
    """Drop every part that the rest can do without, the last ones first."""
    with suppress(OutOfBudgetError):
        if parts and enough([]):
            return []
        for index in reversed(range(len(parts))):
            if enough(rest := parts[:index] + parts[index + 1 :]):
                parts = rest
    return parts


def _in_touching_order(clues: Sequence[Clue]) -> list[Clue]:
    """Put clues that share cells close together, so that few are half filled at any time."""
    if len(clues) <= 5:
        return list(clues)
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue.cells:
            touching[cell].append(clue)
    ordered: dict[Clue, None] = {}
    for start in clues:
        queue = [start]
        for clue in queue:
            if clue not in ordered:
                ordered[clue] = None
                for cell in sorted(clue.cells):
                    queue += touching.pop(cell, ())
    return list(ordered)


def _mine_counts(clues: Sequence[Clue], budget: Budget) -> int:
    """Return a bit for each number of mines that the clues' cells can hold in all."""
    touched_by: dict[int, tuple[int, ...]] = {}
    for number, clue in enumerate(clues):
        for cell in sorted(clue.cells):
            touched_by[cell] = (*touched_by.get(cell, ()), number)
    budget.spend(3 * len(touched_by))
    room = [len(clue.cells) for clue in clues]
    # Cells that touch the same clues are filled together, one such group after another. A state
    # packs what each clue still needs, four bits a clue. It maps to a bit for each number of mines
    # that can have been placed on the way there.
    states = {sum(clue.mines << 4 * number for number, clue in enumerate(clues)): 1}
    for numbers, size in Counter(touched_by.values()).items():
        budget.spend(len(states) * (2 + len(clues) // 500))
        one_mine = 0
        for number in numbers:
            room[number] -= size
            one_mine += 1 << 4 * number
        following: dict[int, int] = {}
        for needs, counts in states.items():
            fewest, most = 0, size
            for number in numbers:
                need = needs >> 4 * number & 15
                # Not `max` and `min`: this is the innermost loop of every proof.
                fewest = need - room[number] if need - room[number] > fewest else fewest
                most = need if need < most else most
            for mines in range(fewest, most + 1):
                state = needs - mines * one_mine
                following[state] = following.get(state, 0) | counts << mines
        if not (states := following):
            break
    return states.get(0, 0)
