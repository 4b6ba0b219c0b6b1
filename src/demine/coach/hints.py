"""The next thing to see in a position, told in three steps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from demine.coach.patterns import Pattern
from demine.coach.reasoning import reasons_for
from demine.coach.reasons import Answer, Guessing, Look, Naming, Outlook, Reason
from demine.coach.recognition import pattern_of
from demine.coach.steps import Mark, Role, Step
from demine.core.board import Board, count_mines
from demine.core.cells import FLAG, HIDDEN, IS_COVERED, NO_CELL, find_all
from demine.core.errors import InputError
from demine.core.game import Cancelled, CancelledError, never
from demine.core.position import Position
from demine.language import tr
from demine.solver import Odds, odds
from demine.solver.guessing.guess import advise
from demine.solver.proofs.prover import Chances, Proof, Prover


class HintKind(StrEnum):
    """The first three values are in the JSON of `demine hint`: never change one."""

    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"
    WRONG_FLAG = "wrong-flag"
    UNKNOWN = "unknown"  # the solver ran out of budget, and proved nothing


@dataclass(frozen=True, slots=True)
class Hint:
    kind: HintKind
    cell: int
    risk: float
    steps: tuple[Step, ...]  # whether anything is certain; where to look; the cell and why
    pattern: Pattern | None = None  # None where nothing is proven
    because: tuple[int, ...] = ()  # the open cells used
    known: tuple[int, ...] = ()  # the proven flags used
    uses_total: bool = False


def hint(position: Position, near: int = NO_CELL, cancelled: Cancelled = never) -> Hint:
    """Return a wrong flag, else the simplest new deduction, else the best guess.

    Among equally simple deductions it takes the one closest to `near`. Raises InputError if no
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
        raise InputError(tr("the board is cleared: there is nothing left to hint at"))
    return _best_guess(position, result)


def proof_of(position: Position, cell: int, cancelled: Cancelled = never) -> Hint | None:
    """Prove this very cell, or return None if it is not certain.

    Unless one number settles the cell as the flags stand, the proof is given in the position
    `with_plain_flags`, as the review judges it: without them it could take dozens of numbers.
    """
    if cell == NO_CELL or (result := odds(position)).chances[cell] not in (0.0, 1.0):
        return None
    seen = unflagged(position, cell)
    if not Prover(seen, result.chances, cancelled).by_one_number([cell]):
        seen = unflagged(with_plain_flags(position, result.chances), cell)
    return explain(seen, result, [cell], cancelled)


def unflagged(position: Position, cell: int) -> Position:
    cells = bytearray(position.cells)
    cells[cell] = HIDDEN
    return position.with_cells(cells)


def new_certainties(position: Position, chances: Sequence[float]) -> list[int]:
    """Return the certain cells that have no flag."""
    shown = position.cells
    certain = [cell for cell, chance in enumerate(chances) if chance == 0.0 or chance == 1.0]
    return [cell for cell in certain if shown[cell] == HIDDEN]


def closest_first(
    cells: Iterable[int], near: int, position: Position | Board, chances: Chances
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
    return position.with_cells(cells)


def explain(
    position: Position, result: Odds, cells: Sequence[int], cancelled: Cancelled = never
) -> Hint:
    """Return the hint for the simplest of these certain cells, the earliest if there is a tie."""
    prover = Prover(position, result.chances, cancelled)
    proof = prover.simplest(cells)
    pattern = pattern_of(proof, prover)
    if proof.is_mine:
        kind, outlook, answer = HintKind.MINE, _outlook_with_a_mine(result), Answer.MINE
    elif position.cells[proof.cell] == FLAG:
        kind, outlook, answer = HintKind.WRONG_FLAG, Outlook.WRONG_FLAG, Answer.WRONG_FLAG
    else:
        kind, outlook, answer = HintKind.SAFE, Outlook.SAFE_MOVE, Answer.SAFE
    numbers, flags = proof.clues, proof.flags
    look = Reason(Look.AT_THE_TOTAL if proof.total else Look.AT_NUMBERS, numbers, flags=flags)
    reasons = (
        Reason(answer, numbers, frozenset([proof.cell]), int(proof.is_mine), flags=flags),
        *reasons_for(proof, position),
        *_naming(pattern, proof),
    )
    evidence = (
        *(Mark(clue.place, Role.NUMBER) for clue in numbers),
        *(Mark(flag, Role.FLAG) for flag in flags),
    )
    target = Mark(proof.cell, Role.MINE if proof.is_mine else Role.SAFE)
    steps = (
        Step(position, (Reason(outlook),)),
        Step(position, (look,), evidence),
        Step(position, reasons, (*evidence, target)),
    )
    return Hint(
        kind,
        proof.cell,
        float(proof.is_mine),
        steps,
        pattern,
        because=tuple(clue.place for clue in numbers),
        known=flags,
        uses_total=proof.total is not None,
    )


def _outlook_with_a_mine(result: Odds) -> Outlook:
    if 0.0 in result.chances:
        return Outlook.MINE_IS_EASIER
    return Outlook.ONLY_A_MINE if result.exact else Outlook.MINE_AND_PERHAPS_MORE


def _naming(pattern: Pattern, proof: Proof) -> list[Reason]:
    """Name the pattern only if players know it by its digits, as they do 1-2-1."""
    if not pattern.digits:
        return []
    claim = Naming.WHOLE if pattern.digits == len(proof.clues) else Naming.ONE_END
    return [Reason(claim, proof.clues, pattern=pattern)]


def _best_guess(position: Position, result: Odds) -> Hint:
    advice = advise(position)
    if result.exact:
        start = advice.cell - advice.cell % position.columns
        row = range(start, start + position.columns)
        kind, outlook, look = HintKind.GUESS, Outlook.MUST_GUESS, Look.IN_A_ROW
        claims = [Guessing.BEST, Guessing.NOT_THE_SAFEST] if advice.why else [Guessing.BEST]
    else:
        row = range(0)
        kind, outlook, look = HintKind.UNKNOWN, Outlook.NOT_DETERMINED, Look.NOWHERE
        claims = [Guessing.ESTIMATE]
    if position.cells[advice.cell] == FLAG:
        claims.append(Guessing.FLAGGED)
    area = tuple(Mark(cell, Role.AREA) for cell in row)
    reasons = (Reason(claim, cells=frozenset([advice.cell]), advice=advice) for claim in claims)
    steps = (
        Step(position, (Reason(outlook),)),
        Step(position, (Reason(look, cells=frozenset(row)),), area),
        Step(position, tuple(reasons), (Mark(advice.cell, Role.GUESS),)),
    )
    return Hint(kind, advice.cell, advice.risk, steps)
