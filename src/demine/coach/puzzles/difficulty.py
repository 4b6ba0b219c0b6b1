"""How hard a puzzle is, computed from the proofs that solve it. No player's results go into it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from demine.coach.hints import new_certainties
from demine.coach.patterns import Pattern
from demine.coach.recognition import pattern_of
from demine.core.cells import FLAG
from demine.core.game import Cancelled, never
from demine.core.position import Position
from demine.solver.proofs.clues import Budget, Clue, TotalClue, cells_of, forces
from demine.solver.proofs.prover import Proof, Prover

SINGLES, PAIRS, CHAINS = range(700, 1000), range(1000, 1600), range(1600, 2401)

_ONE_STEP = {
    Pattern.ALL_MINES: 700,
    Pattern.ALL_SAFE: 740,
    Pattern.ONE_ONE: 1020,
    Pattern.ONE_TWO_ONE: 1100,
    Pattern.ONE_TWO: 1150,
    Pattern.ONE_TWO_TWO_ONE: 1200,
    Pattern.OVERLAP: 1300,
}
_FOR_A_LINK = 150  # each number of a chain beyond three
_FOR_A_TERM = 120  # each number of a count beyond one
_FOR_A_REDUCED_NUMBER = 50  # whose flags must first be taken off
_FOR_A_FURTHER_STEP = {SINGLES: 40, PAIRS: 100, CHAINS: 150}
_AMPLE = 10**9


class Difficulty(NamedTuple):
    rating: int
    pattern: Pattern  # of the hardest step
    cells: frozenset[int]  # the numbers that its proofs read, and the cells around those


def difficulty(
    position: Position, chances: Sequence[float], cancelled: Cancelled = never
) -> Difficulty:
    """Rate the hardest step, add a little for each other, and stay within the hardest's band."""
    steps = list(_steps(position, chances, cancelled))
    hardest = max(steps, key=lambda step: step.rating)
    if hardest.rating in SINGLES:  # then all are alike, and the puzzle is named for the way in
        hardest = steps[0]
    cells = frozenset().union(*(step.cells for step in steps))
    steps.remove(hardest)
    rating = hardest.rating + sum(_FOR_A_FURTHER_STEP[_band_of(step)] for step in steps)
    return Difficulty(min(rating, _band_of(hardest)[-1]) // 10 * 10, hardest.pattern, cells)


def band_of(pattern: Pattern) -> range:
    return band_near(_ONE_STEP.get(pattern, CHAINS[0]))


def band_near(rating: int) -> range:
    """The top of a band takes many steps and is rare, so the next band serves it better."""
    return SINGLES if rating < 950 else PAIRS if rating < 1500 else CHAINS


def rating_of_a_chain(proof: Proof) -> int:
    fewest, for_each = (1, _FOR_A_TERM) if proof.total else (3, _FOR_A_LINK)
    return CHAINS[0] + for_each * max(len(proof.clues) - fewest, 0)


def _band_of(step: Difficulty) -> range:
    return band_of(step.pattern)


def _steps(
    position: Position, chances: Sequence[float], cancelled: Cancelled
) -> Iterator[Difficulty]:
    """Solve it as a player would: always by the shortest proof, and building on what is found."""
    cells, left = bytearray(position.cells), new_certainties(position, chances)
    safe: set[int] = set()
    while left:
        prover = _ProverMidway(position.with_cells(cells), chances, cancelled, frozenset(safe))
        proof = prover.shortest(left)
        yield _step(proof, prover)
        for cell in _settled_by(proof, left, chances):
            left.remove(cell)
            if chances[cell]:
                cells[cell] = FLAG
            else:
                safe.add(cell)


def _step(proof: Proof, prover: Prover) -> Difficulty:
    cells = cells_of(proof.clues) | {proof.cell, *(clue.place for clue in proof.clues)}
    if proof.total and not proof.clues:  # all the mines are found, or all the cells left are mines
        pattern = Pattern.ALL_MINES if proof.is_mine else Pattern.ALL_SAFE
        return Difficulty(_ONE_STEP[pattern], pattern, cells)
    pattern = pattern_of(proof, prover)
    reduced = sum(prover.position.cells[clue.place] > clue.mines for clue in proof.clues)
    if pattern in _ONE_STEP:
        return Difficulty(_ONE_STEP[pattern] + _FOR_A_REDUCED_NUMBER * reduced, pattern, cells)
    return Difficulty(rating_of_a_chain(proof), pattern, cells)


def _settled_by(proof: Proof, cells: Sequence[int], chances: Sequence[float]) -> list[int]:
    near, budget = cells_of(proof.clues), Budget(_AMPLE)
    return [
        cell
        for cell in cells
        if (proof.total or cell in near)
        and forces(proof.clues, proof.total, cell, chances[cell] == 1, budget)
    ]


class _ProverMidway(Prover):
    """Also knows the cells that were found safe. In a puzzle those stay covered."""

    def __init__(
        self,
        position: Position,
        chances: Sequence[float],
        cancelled: Cancelled,
        safe: frozenset[int],
    ) -> None:
        super().__init__(position, chances, cancelled)
        self._safe = safe

    def _clue_given(self, place: int, is_known: Callable[[int], bool]) -> Clue:
        clue = super()._clue_given(place, is_known)
        return clue._replace(cells=clue.cells - self._safe)

    def _total_given(self, known: int) -> TotalClue:
        total = super()._total_given(known)
        return replace(total, cells=total.cells - len(self._safe))
