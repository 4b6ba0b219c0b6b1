"""The names that players give to deductions, and a lesson on each."""

from demine.core.cells import HIDDEN
from demine.solver.proofs.clues import Clue
from demine.solver.proofs.prover import Proof, Prover

# The names are stored in players' histories: add to them, never change them.
_LESSONS = {
    "all mines": (
        "A number counts the mines in the eight cells around it. When it touches only as many "
        "covered cells as it counts, all of them are mines."
    ),
    "all safe": (
        "When a number already touches as many known mines as it counts, every other cell "
        "around it is safe."
    ),
    "1-1": (
        "When all the covered cells of one 1 also touch a second 1, both count the same mine. "
        "The second 1's other cells are safe. Look for this where a row of 1s meets an edge."
    ),
    "1-2": (
        "The cells that a 1 shares with a 2 can hold only one mine. If the 2 has just one other "
        "cell, that is its second mine, and the 1's other cells are safe."
    ),
    "1-2-1": (
        "Along a straight wall of covered cells, 1-2-1 is a 1-2 from each side. The cells "
        "facing the 1s are mines, and the cell facing the 2 is safe."
    ),
    "1-2-2-1": (
        "Along a straight wall of covered cells, 1-2-2-1 is a 1-2 from each end. The cells "
        "facing the 2s are mines, and the cells facing the 1s are safe."
    ),
    "overlap": (
        "Any two numbers that share cells can be compared. Ask how many mines the shared cells "
        "must hold for one number, and what that leaves for the other."
    ),
    "chain": (
        "Some cells need three numbers or more. Suppose that a cell is a mine, and follow what "
        "each number then demands. If one of them cannot be met, the cell is safe. "
        "It works the other way round too."
    ),
    "mine total": (
        "Near the end, count the mines that are left. If the numbers need them all, every other "
        "cell is safe. If the numbers cannot hold them all, the rest lie elsewhere."
    ),
}
PATTERNS = tuple(_LESSONS)  # in teaching order
_WALLS: dict[tuple[int, ...], str] = {(1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}


def lesson(pattern: str) -> str:
    if pattern not in _LESSONS:
        raise ValueError(f"unknown pattern {pattern!r}: choose from {', '.join(PATTERNS)}")
    return _LESSONS[pattern]


def title(pattern: str) -> str:
    """Name a pattern for the player. One that this release does not know keeps its stored name."""
    return pattern


def is_named(pattern: str) -> bool:
    """Return whether players know this pattern by its digits, as they do 1-2-1."""
    return pattern[0].isdigit()


def pattern_of(proof: Proof, prover: Prover) -> str:
    """Name a proof. As players do, it reads each number less the flagged mines around it."""
    if proof.total:
        return "mine total"
    if len(proof.clues) == 1:
        return "all mines" if proof.is_mine else "all safe"
    if any(clue.settles_all for clue in proof.clues):
        return "chain"  # one easy step after another
    clues = sorted(proof.clues, key=lambda clue: clue.mines)
    needs = [clue.mines for clue in clues]
    if needs == [1, 1]:
        return "1-1"
    if needs == [1, 2]:
        return _WALLS.get(_wall(clues[0], clues[1], prover), "1-2")
    if needs == [1, 1, 2] and clues[0].place + clues[1].place == 2 * clues[2].place:
        return "1-2-1" if _wall(clues[0], clues[2], prover) == (1, 2, 1) else "chain"
    return "overlap" if len(clues) == 2 else "chain"


def _wall(one: Clue, two: Clue, prover: Prover) -> tuple[int, ...]:
    """Read on from a 1, over each 2 that faces a straight wall of three cells."""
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
