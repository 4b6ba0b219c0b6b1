"""The next thing to see in a position, told in three steps."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from demine.coach.patterns import is_named, pattern_of
from demine.coach.phrases import say, told_apart, where, why_not_safest
from demine.coach.reasons import where_to_look, why
from demine.coach.steps import Mark, Role, Step
from demine.core.board import count_mines
from demine.core.cells import FLAG, HIDDEN, NO_CELL, find_all
from demine.core.game import Cancelled, CancelledError, never
from demine.core.position import Position
from demine.core.words import sentence, tr
from demine.solver import Odds, odds
from demine.solver.guessing.guess import advise
from demine.solver.proofs.prover import IS_COVERED, Proof, Prover


class Hint(NamedTuple):
    kind: Literal["safe", "mine", "guess", "wrong-flag", "unknown"]  # unknown: out of budget
    cell: int
    because: tuple[int, ...]  # the open cells used
    known: tuple[int, ...]  # the proven flags used
    uses_total: bool
    risk: float
    pattern: str  # one of PATTERNS, or "" where nothing is proven
    steps: tuple[Step, ...]  # whether anything is certain; where to look; the cell and why


def hint(position: Position, near: int = NO_CELL, cancelled: Cancelled = never) -> Hint:
    """Return a wrong flag, else the simplest new deduction, else the best guess.

    Among equally simple deductions it takes the one closest to `near`. Raises ValueError if no
    layout fits the position, or if nothing is left to do in it.
    """
    result = odds(position)
    if cancelled():
        raise CancelledError
    shown, chances = position.cells, result.chances
    wrong = [cell for cell in find_all(shown, FLAG) if chances[cell] == 0.0]
    if cells := wrong or new_certainties(position, chances):
        return explain(position, result, closest_first(cells, near, position, chances), cancelled)
    if shown.count(HIDDEN) + shown.count(FLAG) == position.mines:
        raise ValueError(tr("the board is cleared: there is nothing left to hint at"))
    return _best_guess(position, result)


def new_certainties(position: Position, chances: Sequence[float]) -> list[int]:
    """Return the certain cells that have no flag."""
    shown = position.cells
    certain = [cell for cell, chance in enumerate(chances) if chance == 0.0 or chance == 1.0]
    return [cell for cell in certain if shown[cell] == HIDDEN]


def closest_first(
    cells: Iterable[int], near: int, position: Position, chances: Sequence[float]
) -> list[int]:
    """Order certain cells by their distance from `near`, and then safe ones before mines."""
    ordered = sorted(cells, key=chances.__getitem__)
    if near != NO_CELL:
        columns = position.columns
        row, column = divmod(near, columns)
        ordered.sort(key=lambda cell: (cell // columns - row) ** 2 + (cell % columns - column) ** 2)
    return ordered


def with_plain_flags(position: Position, chances: Sequence[float]) -> Position:
    """Return the position as a player knows it, whether or not they bother to flag.

    It keeps the proven flags, drops the others, and flags each mine that one number gives away.
    """
    rows, columns, shown = position.rows, position.columns, position.cells
    covered = count_mines(shown.translate(IS_COVERED), rows, columns)
    full = bytes(0 < value == around < HIDDEN for value, around in zip(shown, covered, strict=True))
    given_away = count_mines(full, rows, columns)
    cells = bytearray(shown.replace(bytes([FLAG]), bytes([HIDDEN])))
    for cell, chance in enumerate(chances):
        if chance == 1.0 and (shown[cell] == FLAG or given_away[cell]):
            cells[cell] = FLAG
    return Position(rows, columns, position.mines, bytes(cells))


def explain(
    position: Position, result: Odds, cells: Sequence[int], cancelled: Cancelled = never
) -> Hint:
    """Return the hint for the simplest of these certain cells, the earliest if there is a tie."""
    prover = Prover(position, result.chances, cancelled)
    proof = prover.simplest(cells)
    pattern = pattern_of(proof, prover)
    kind: Literal["safe", "mine", "wrong-flag"]
    if proof.is_mine:
        kind, opening, answer = "mine", _about_a_mine(result), "{place} is a mine."
    elif position.cells[proof.cell] == FLAG:
        kind, opening = "wrong-flag", tr("One of your flags is wrong: the cell under it is safe.")
        answer = "The flag at {place} is wrong: that cell is safe."
    else:
        kind, opening, answer = "safe", tr("Yes, there is a safe move."), "{place} is safe."
    reasons = [sentence(say(answer, place=where(proof.cell, position))), why(proof, position)]
    if is_named(pattern):
        reasons.append(_naming(pattern, proof, position))
    evidence = (
        *(Mark(clue.place, Role.NUMBER) for clue in proof.clues),
        *(Mark(flag, Role.FLAG) for flag in proof.flags),
    )
    target = Mark(proof.cell, Role.MINE if proof.is_mine else Role.SAFE)
    return Hint(
        kind,
        proof.cell,
        tuple(clue.place for clue in proof.clues),
        proof.flags,
        proof.total is not None,
        float(proof.is_mine),
        pattern,
        (
            Step(opening),
            Step(where_to_look(proof, position), evidence),
            Step(" ".join(reasons), (*evidence, target)),
        ),
    )


def _about_a_mine(result: Odds) -> str:
    if 0.0 in result.chances:
        return tr("Yes, there is a safe move. The easiest next step, though, is to find a mine.")
    if result.exact:
        return tr("There is no safe move, but there is a mine that you can be sure of.")
    return tr("There is a mine that you can be sure of. Whether a move is safe is not determined.")


def _naming(pattern: str, proof: Proof, position: Position) -> str:
    is_whole = len(pattern.split("-")) == len(proof.clues)
    what = say("the {name} pattern" if is_whole else "one end of the {name} pattern", name=pattern)
    if all(position.cells[clue.place] == clue.mines for clue in proof.clues):
        return say("This is {what}.", what=what)
    return say("With the flagged mines taken off, this is {what}.", what=what)


def _best_guess(position: Position, result: Odds) -> Hint:
    advice = advise(position)
    risk, lowest = told_apart(advice.risk, advice.lowest_risk if advice.why else advice.risk)
    kind: Literal["guess", "unknown"]
    if result.exact:
        kind = "guess"
        opening = tr("There is no safe move: nothing is certain, so you have to guess.")
        look = say("Look in row {row} for the best guess.", row=advice.cell // position.columns + 1)
        answer = ["The best guess is {place}, where the risk of a mine is {risk}."]
        if advice.why:
            answer.append("The safest cell's risk is {lowest}, but {why}.")
    else:
        kind = "unknown"
        opening = tr("Not determined: this position is too tangled to work out in full.")
        look = tr("A safe move may exist, but none was found.")
        answer = ["By a rough estimate, {place} is a good try, with a risk of about {risk}."]
    if position.cells[advice.cell] == FLAG:
        answer.append("Take its flag off first.")
    place = where(advice.cell, position)
    text = " ".join(
        say(part, place=place, risk=risk, lowest=lowest, why=why_not_safest(advice))
        for part in answer
    )
    start = advice.cell - advice.cell % position.columns
    row = range(start, start + position.columns) if result.exact else ()
    steps = (
        Step(opening),
        Step(look, tuple(Mark(cell, Role.AREA) for cell in row)),
        Step(text, (Mark(advice.cell, Role.GUESS),)),
    )
    return Hint(kind, advice.cell, (), (), False, advice.risk, "", steps)
