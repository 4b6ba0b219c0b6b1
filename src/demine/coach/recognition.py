"""Which pattern a proof is."""

from demine.coach.patterns import Pattern
from demine.core.cells import HIDDEN
from demine.solver.proofs.clues import Clue
from demine.solver.proofs.prover import Proof, Prover

_WALLS: dict[tuple[int, ...], Pattern] = {
    (1, 2, 1): Pattern.ONE_TWO_ONE,
    (1, 2, 2, 1): Pattern.ONE_TWO_TWO_ONE,
}


def pattern_of(proof: Proof, prover: Prover) -> Pattern:
    """Name a proof. As players do, it reads each number less the flagged mines around it."""
    if proof.total:
        return Pattern.MINE_TOTAL
    if len(proof.clues) == 1:
        return Pattern.ALL_MINES if proof.is_mine else Pattern.ALL_SAFE
    if any(clue.settles_all for clue in proof.clues):
        return Pattern.CHAIN  # one easy step after another
    clues = sorted(proof.clues, key=lambda clue: clue.mines)
    needs = [clue.mines for clue in clues]
    if needs == [1, 1]:
        return Pattern.ONE_ONE
    if needs == [1, 2]:
        return _WALLS.get(_wall(clues[0], clues[1], prover), Pattern.ONE_TWO)
    if needs == [1, 1, 2] and clues[0].place + clues[1].place == 2 * clues[2].place:
        is_wall = _wall(clues[0], clues[2], prover) == (1, 2, 1)
        return Pattern.ONE_TWO_ONE if is_wall else Pattern.CHAIN
    return Pattern.OVERLAP if len(clues) == 2 else Pattern.CHAIN


def _wall(one: Clue, two: Clue, prover: Prover) -> tuple[int, ...]:
    """Return what the numbers need, in a line that starts at this 1 and runs through this 2.

    The line goes on past each 2 whose cells are three in a straight wall, for at most two 2s.
    """
    step = two.place - one.place
    if abs(step) not in (1, prover.position.columns):
        return ()
    needs = [one.mines]
    clue = two
    while clue.mines == 2 and len(needs) < 3:
        start = min(clue.cells)
        if clue.cells != {start, start + abs(step), start + 2 * abs(step)}:
            return ()
        # The wall reaches past this 2, so the next place is on the board.
        if prover.position.cells[clue.place + step] >= HIDDEN:
            return ()
        needs.append(2)
        clue = prover.clue(clue.place + step)
    return (*needs, clue.mines)
