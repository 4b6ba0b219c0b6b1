"""The shortest reason why a cell is certain."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from operator import attrgetter
from typing import Protocol

from demine.core.board import Board, count_mines
from demine.core.cells import FLAG, HIDDEN, IS_COVERED, find_all, neighbours
from demine.core.game import Cancelled, CancelledError, never
from demine.core.position import Position
from demine.solver.proofs.clues import (
    Budget,
    Clue,
    OutOfBudgetError,
    TotalClue,
    cells_of,
    forces,
    minimal,
)

# For a proof of 2, 3 or 4 numbers: for how many of the first cells every such set is tried.
_TRIED_IN_FULL = {2: 400, 3: 60, 4: 10}
_LONG_PROOFS_COMPARED = 6
_STEPS = 400_000  # for each stage of the search

IS_OPEN = bytes(value < HIDDEN for value in range(256))

_PLACE = attrgetter("place")


@dataclass(frozen=True, slots=True)
class Proof:
    """The numbers, the `flags` and the total force `cell`, and no part of them does."""

    cell: int
    is_mine: bool
    clues: tuple[Clue, ...]  # with every proven flag taken off, needed or not
    total: TotalClue | None
    flags: tuple[int, ...] = ()


class Chances(Protocol):
    """Each cell's chance of a mine, as in `Odds.chances`."""

    def __getitem__(self, cell: int, /) -> float: ...


class Prover:
    """Finds proofs in what a position or a board shows. Only proven flags count as mines."""

    def __init__(
        self, position: Position | Board, chances: Chances, cancelled: Cancelled = never
    ) -> None:
        self.position = position
        self._chances = chances
        self._cancelled = cancelled
        self._budget = Budget(_STEPS, cancelled)
        self._clues: dict[int, Clue] = {}

    def simplest(self, cells: Sequence[int]) -> Proof:
        """Prove one of these certain cells: by the fewest numbers, then the earliest cell.

        Where the budget runs out, the proof is still sound but may hold more than it needs.
        """
        proof = self.shortest(cells)
        self._budget = Budget(_STEPS, self._cancelled)
        return replace(proof, flags=self._flags_needed(proof))

    def shortest(self, cells: Sequence[int]) -> Proof:
        """Like `simplest`, but without finding the flags that it needs."""
        position = self.position
        is_open = bytes(position.cells).translate(IS_OPEN)
        seen_by = count_mines(is_open, position.rows, position.columns)
        frontier = [cell for cell in cells if seen_by[cell]]
        if not (proof := self.by_numbers(frontier)):
            inland = next(([cell] for cell in cells if not seen_by[cell]), [])
            proof = self._by_the_total(inland + frontier[:_LONG_PROOFS_COMPARED])
        return replace(proof, clues=tuple(sorted(proof.clues, key=_PLACE)))

    def quickest(self, cell: int, *, with_total: bool) -> Proof | None:
        """Return a proof with no number to spare. A shorter one may lie elsewhere."""
        self._budget = Budget(_STEPS, self._cancelled)
        with suppress(OutOfBudgetError):
            if proof := self._grown(cell):
                return self._shrunk(proof)
        return self._by_the_total([cell]) if with_total else None

    def by_numbers(self, cells: Sequence[int]) -> Proof | None:
        """Like `simplest`, but without the total, and without finding the flags that it needs.

        It reads only the cells near its proofs.
        """
        for search in (self.by_one_number, self._by_a_few_numbers, self._by_many_numbers):
            self._budget = Budget(_STEPS, self._cancelled)
            if proof := search(cells):
                return proof
        return None

    def by_one_number(self, cells: Sequence[int]) -> Proof | None:
        """Prove the first of these certain cells that a single number settles."""
        for cell in cells:
            if self._cancelled():
                raise CancelledError
            if clues := [clue for clue in self._touching([cell]) if clue.settles_all]:
                lowest = min(clues, key=lambda clue: (self.position.cells[clue.place], clue.place))
                return self._claim(cell, [lowest])
        return None

    def needs_total(self, cell: int) -> bool:
        """Return whether the numbers alone leave this certain cell open to doubt."""
        self._budget = Budget(_STEPS, self._cancelled)
        return self._grown(cell) is None

    def clue(self, place: int) -> Clue:
        """Return what the number at `place` says about its unknown cells."""
        if place not in self._clues:
            self._clues[place] = self._clue_given(place, self._is_known)
        return self._clues[place]

    def _clue_given(self, place: int, is_known: Callable[[int], bool]) -> Clue:
        shown = self.position.cells
        covered = [cell for cell in self._around(place) if shown[cell] >= HIDDEN]
        unknown = frozenset(cell for cell in covered if not is_known(cell))
        return Clue(place, unknown, shown[place] - len(covered) + len(unknown))

    def _is_known(self, cell: int) -> bool:
        return self.position.cells[cell] == FLAG and self._chances[cell] == 1.0

    @cached_property
    def _known(self) -> list[int]:
        covered = find_all(self.position.cells.translate(IS_COVERED), 1)
        return list(filter(self._is_known, covered))

    def _around(self, cell: int) -> list[int]:
        return neighbours(cell, self.position.rows, self.position.columns)

    def _touching(self, cells: Iterable[int]) -> set[Clue]:
        shown = self.position.cells
        return {self.clue(at) for cell in cells for at in self._around(cell) if shown[at] < HIDDEN}

    def _total_given(self, known: int) -> TotalClue:
        return TotalClue(self._covered - known, self.position.mines - known)

    @cached_property
    def _covered(self) -> int:
        return self.position.cells.translate(IS_COVERED).count(1)

    def _claim(self, cell: int, clues: Iterable[Clue], total: TotalClue | None = None) -> Proof:
        return Proof(cell, self._chances[cell] == 1.0, tuple(clues), total)

    def _holds(self, claim: Proof) -> bool:
        return forces(claim.clues, claim.total, claim.cell, claim.is_mine, self._budget)

    def _by_a_few_numbers(self, cells: Sequence[int]) -> Proof | None:
        with suppress(OutOfBudgetError):
            for size, tried in _TRIED_IN_FULL.items():
                for cell in cells[:tried]:
                    claims = (self._claim(cell, clues) for clues in self._joined_sets(cell, size))
                    if proof := next(filter(self._holds, claims), None):
                        return proof
        return None

    def _joined_sets(self, cell: int, size: int) -> Iterator[list[Clue]]:
        """Yield the sets of clues that reach `cell` through shared cells, plainest first."""
        sets = {frozenset([clue]) for clue in self._touching([cell])}
        for _ in range(size - 1):
            self._budget.spend(30 * len(sets))
            sets = {
                clues | {other}
                for clues in sets
                for other in self._touching(cells_of(clues)) - clues
            }
        yield from sorted((sorted(clues, key=_PLACE) for clues in sets), key=self._plainness)

    def _plainness(self, clues: list[Clue]) -> tuple[int, int, list[int]]:
        places = [clue.place for clue in clues]
        rows, columns = zip(*(divmod(at, self.position.columns) for at in places), strict=True)
        spread = max(rows) - min(rows) + max(columns) - min(columns)
        return spread, sum(self.position.cells[at] for at in places), places

    def _by_many_numbers(self, cells: Sequence[int]) -> Proof | None:
        proofs: list[Proof] = []
        with suppress(OutOfBudgetError):
            for cell in cells:
                if proof := self._grown(cell):
                    proofs.append(self._shrunk(proof))
                if len(proofs) == _LONG_PROOFS_COMPARED:
                    break
        return min(proofs, key=lambda proof: len(proof.clues), default=None)

    def _grown(self, cell: int) -> Proof | None:
        """Take in clues, ring by ring around the cell, until they force it."""
        clues: list[Clue] = []
        ring = self._touching([cell])
        while ring:
            clues += sorted(ring, key=_PLACE)
            if self._holds(proof := self._claim(cell, clues)):
                return proof
            ring = self._touching(cells_of(ring)).difference(clues)
        return None

    def _by_the_total(self, cells: Sequence[int]) -> Proof:
        position = self.position
        unknown = bytearray(position.cells.translate(IS_COVERED))
        for flag in self._known:
            unknown[flag] = 0
        sees_unknown = count_mines(bytes(unknown), position.rows, position.columns)
        places = compress(range(len(unknown)), sees_unknown)
        clues = [self.clue(place) for place in places if position.cells[place] < HIDDEN]
        total = self._total_given(len(self._known))
        # All that the player sees forces each of the cells, or the solver would not have said so.
        self._budget = Budget(_STEPS, self._cancelled)
        proofs = [self._shrunk(self._claim(cell, clues, total)) for cell in cells]
        return min(proofs, key=lambda proof: len(proof.clues))

    def _shrunk(self, proof: Proof) -> Proof:
        def enough(clues: list[Clue]) -> bool:
            return forces(clues, proof.total, proof.cell, proof.is_mine, self._budget)

        return replace(proof, clues=tuple(minimal(list(proof.clues), enough)))

    def _flags_needed(self, proof: Proof) -> tuple[int, ...]:
        places = [clue.place for clue in proof.clues]
        beside = {cell for place in places for cell in self._around(place) if self._is_known(cell)}
        # The other flags matter only to the total, where one is as good as another.
        apart = [flag for flag in self._known if flag not in beside] if proof.total else []

        def enough(flags: Iterable[int], others: int) -> bool:
            known = set(flags)
            clues = tuple(self._clue_given(place, known.__contains__) for place in places)
            total = proof.total and self._total_given(len(known) + others)
            return forces(clues, total, proof.cell, proof.is_mine, self._budget)

        others = len(apart)
        with suppress(OutOfBudgetError):
            if others and enough(beside, 0):
                others = 0
            while others and enough(beside, others - 1):
                others -= 1
        needed = minimal(sorted(beside), lambda flags: enough(flags, others))
        return tuple(sorted(needed + apart[:others]))
