"""Breaks a proof into reasons that a beginner can follow.

Some proofs are one easy step after another. Most others are a sum: some numbers need so many
mines, and others limit where those can lie. The rest are told by supposing the opposite, and
following that until it breaks.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations

from demine.coach.reasons import (
    MOST_FOLLOWED,
    Comparing,
    Counting,
    Following,
    Reading,
    Reason,
    Supposing,
)
from demine.core.position import Position
from demine.solver.proofs.clues import Clue, TotalClue, cells_of
from demine.solver.proofs.prover import Proof

_Clues = tuple[Clue, ...]
_Supposed = Mapping[int, bool]  # for each cell that is taken as decided, whether it is a mine


def reasons_for(proof: Proof, position: Position) -> list[Reason]:
    """Return the reasons that lead to the proof's cell, in order."""
    if proof.total:
        left = Reason(Counting.MINES_LEFT, mines=proof.total.mines)
        return [left, *(_counting(proof, proof.total) or _supposing(proof))]
    if steps := _easy_steps(proof, position):
        return steps
    if not any(clue.settles_all for clue in proof.clues) and (sides := _sides(proof)):
        return list(_comparing(*sides, is_mine=proof.is_mine))
    return list(_supposing(proof))


def _needed(clues: _Clues) -> int:
    return sum(clue.mines for clue in clues)


def _are_apart(clues: _Clues) -> bool:
    return len(cells_of(clues)) == sum(len(clue.cells) for clue in clues)


def _about(claim: Reading | Counting, clues: _Clues) -> Reason:
    return Reason(claim, clues, cells_of(clues), _needed(clues))


def _one_number(clue: Clue, position: Position) -> Reason:
    if position.cells[clue.place] == 0:
        return _about(Reading.BLANK, (clue,))
    return _about(Reading.ALL_MINES if clue.mines else Reading.ALL_SAFE, (clue,))


def _easy_steps(proof: Proof, position: Position) -> list[Reason]:
    """Explain by single numbers, each building on those before, or else return nothing."""
    steps: list[Reason] = []
    decided: dict[int, bool] = {}
    while proof.cell not in decided:
        rests = ((clue, _rest_of(clue, decided)) for clue in proof.clues)
        settled = [(clue, rest) for clue, rest in rests if rest.cells and rest.settles_all]
        if not settled or len(steps) == MOST_FOLLOWED:
            return []
        clue, rest = settled[0]
        claim = Following.ALL_MINES if rest.mines else Following.ALL_SAFE
        follows = Reason(claim, (clue,), rest.cells, rest.mines)
        steps.append(_one_number(clue, position) if rest == clue else follows)
        decided |= dict.fromkeys(rest.cells, rest.mines > 0)
    return steps


def _needs(clues: _Clues) -> list[Reason]:
    if len(clues) > MOST_FOLLOWED:
        return [_about(Reading.ADD_UP, clues)]
    return [_about(Reading.NEEDS, (clue,)) for clue in clues]


def _together(clues: _Clues) -> list[Reason]:
    return [_about(Reading.NEED_TOGETHER, clues)] if len(clues) > 1 else []


def _sides(proof: Proof) -> tuple[_Clues, _Clues] | None:
    """Split the numbers into some that need mines and some that limit where those can lie."""
    clues = proof.clues
    if len(clues) > MOST_FOLLOWED:
        return None
    for size in range(1, len(clues)):
        for needy in combinations(clues, size):
            limits = tuple(clue for clue in clues if clue not in needy)
            theirs, limited = cells_of(needy), cells_of(limits)
            decided = theirs - limited if proof.is_mine else limited - theirs
            # Even with all their unshared cells mined, they need all that the limits allow.
            tight = _needed(needy) - _needed(limits) == len(theirs - limited)
            if tight and proof.cell in decided and _are_apart(needy):
                return needy, limits
    return None


def _comparing(needy: _Clues, limits: _Clues, *, is_mine: bool) -> Iterator[Reason]:
    theirs, limited = cells_of(needy), cells_of(limits)
    shared, unshared = theirs & limited, theirs - limited
    yield from _needs(needy + limits)
    yield from _together(needy)
    if is_mine:
        yield Reason(Comparing.SHARED_AT_MOST, needy, shared, _needed(limits), limits)
        yield Reason(Comparing.REST_ARE_MINES, needy, unshared, len(unshared), limits)
    else:
        claim = Comparing.SHARED_AT_LEAST if unshared else Comparing.ALL_SHARED
        yield Reason(claim, needy, shared, _needed(limits), limits)
        yield Reason(Comparing.REST_ARE_SAFE, needy, limited - theirs, 0, limits)


def _counting(proof: Proof, total: TotalClue) -> list[Reason]:
    """Explain by the total if a plain sum does it, or else return nothing."""
    clues, touched = proof.clues, cells_of(proof.clues)
    elsewhere = total.cells - len(touched)
    if proof.cell in touched:
        return []
    if not clues and proof.is_mine:
        return [Reason(Counting.ALL_LEFT_ARE_MINES, mines=elsewhere)]
    if not clues:
        return [Reason(Counting.NONE_LEFT)]
    if proof.is_mine and total.mines - _needed(clues) == elsewhere:
        rest = Reason(Counting.REST_ARE_MINES, clues, mines=elsewhere)
        return [*_needs(clues), _about(Counting.HOLD_AT_MOST, clues), rest]
    if not proof.is_mine and _needed(clues) == total.mines and _are_apart(clues):
        return [*_needs(clues), *_together(clues), _about(Counting.REST_ARE_SAFE, clues)]
    return []


def _supposing(proof: Proof) -> Iterator[Reason]:
    supposed = {proof.cell: not proof.is_mine}
    yield Reason(Supposing.SUPPOSE, cells=frozenset(supposed), mines=int(not proof.is_mine))
    waiting = list(proof.clues)
    while waiting and len(proof.clues) <= MOST_FOLLOWED:
        rests = {clue: _rest_of(clue, supposed) for clue in waiting}
        for clue, rest in rests.items():
            if not 0 <= rest.mines <= len(rest.cells):
                claim = Supposing.TOO_MANY if rest.mines < 0 else Supposing.TOO_FEW
                yield Reason(claim, (clue,), rest.cells, max(rest.mines, 0))
                return
        settled = next((clue for clue in waiting if rests[clue].settles_all), None)
        if settled is None:
            break
        rest = rests[settled]
        waiting.remove(settled)
        supposed |= dict.fromkeys(rest.cells, rest.mines > 0)
        claim = Supposing.THEN_MINES if rest.mines else Supposing.THEN_SAFE
        yield Reason(claim, (settled,), rest.cells, rest.mines)
    yield _dead_end(tuple(waiting), supposed, proof.total)


def _rest_of(clue: Clue, supposed: _Supposed) -> Clue:
    mines = sum(supposed.get(cell, 0) for cell in clue.cells)
    return Clue(clue.place, clue.cells.difference(supposed), clue.mines - mines)


def _dead_end(waiting: _Clues, supposed: _Supposed, total: TotalClue | None) -> Reason:
    """Say why a supposition fails, once no single number shows what follows from it."""
    undecided = cells_of(waiting).difference(supposed)
    if total is None:
        return Reason(Supposing.NO_WAY, waiting, undecided)
    placed = sum(supposed.values())
    left = total.mines - placed
    if left < 0:
        return Reason(Supposing.OVER_THE_TOTAL, cells=frozenset(supposed), mines=placed)
    if not waiting:
        return Reason(Supposing.NO_ROOM, mines=left)
    claim = Supposing.NO_WAY_WITH_THE_TOTAL if left else Supposing.NONE_LEFT
    return Reason(claim, waiting, undecided, left)
