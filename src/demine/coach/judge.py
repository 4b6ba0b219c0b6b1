"""What one opening move was worth, from what the player could see."""

from collections.abc import Sequence

from demine.coach.hints import closest_first, with_plain_flags
from demine.coach.judgements import Finding, Judgement, MoveKind, Remark
from demine.core.cells import HIDDEN, neighbours
from demine.core.game import Cancelled
from demine.core.position import Position
from demine.core.rules import FirstClick, Rules
from demine.solver import Odds
from demine.solver.counting.pockets import forced_guesses
from demine.solver.guessing.guess import SAME_RISK, Advice, advise
from demine.solver.proofs.prover import Prover

_CERTAINLY_SAFE = (Remark(Finding.SAFE),)


def first_click(cell: int, rules: Rules) -> Judgement:
    may_lose = rules.first_click == FirstClick.ANY
    risk = rules.mines / (rules.rows * rules.columns) if may_lose else 0.0
    return Judgement(cell, MoveKind.FIRST, risk, risk, (Remark(Finding.FIRST_CLICK),))


def safe_move(cell: int) -> Judgement:
    return Judgement(cell, MoveKind.SAFE, 0.0, 0.0, _CERTAINLY_SAFE)


def judge(
    position: Position, result: Odds, cells: Sequence[int], cancelled: Cancelled
) -> Judgement:
    """Judge opening these cells at once, by the riskiest of them."""
    chances = result.chances
    cell = max(cells, key=chances.__getitem__)
    risk = chances[cell]
    if risk == 0.0:
        return safe_move(cell)
    if risk == 1.0:
        lowest = min(chance for chance in chances if chance >= 0)
        remark = Remark(Finding.KNOWN_MINE, (cell,))
        return Judgement(cell, MoveKind.KNOWN_MINE, risk, lowest, (remark,))
    if not forced_guesses(position, result, [cell])[0]:
        safe = _easiest_safe_cell(position, chances, cell, cancelled)
        remark = Remark(Finding.SAFE_ELSEWHERE, (safe,), risk)
        return Judgement(cell, MoveKind.NEEDLESS_GUESS, risk, 0.0, (remark,))
    if not result.exact:
        remark = Remark(Finding.TOO_TANGLED, risk=risk)
        return Judgement(cell, MoveKind.FORCED_GUESS, risk, risk, (remark,))
    if 0.0 in chances:
        return _in_a_pocket(position, chances, cell)
    return _with_nothing_safe(position, cell, risk)


def _easiest_safe_cell(
    position: Position, chances: Sequence[float], near: int, cancelled: Cancelled
) -> int:
    safe = [cell for cell, chance in enumerate(chances) if chance == 0.0]
    prover = Prover(with_plain_flags(position, chances), chances, cancelled)
    return prover.simplest(closest_first(safe, near, position, chances)).cell


def _in_a_pocket(position: Position, chances: Sequence[float], cell: int) -> Judgement:
    # Safe cells elsewhere would only have put the guess off, so compare within the pocket.
    best = min(_pocket(position, chances, cell), key=chances.__getitem__)
    risk, lowest = chances[cell], chances[best]
    if risk - lowest < SAME_RISK:
        remark = Remark(Finding.BEST_ODDS_IN_A_POCKET, risk=risk)
    else:
        remark = Remark(Finding.WORSE_ODDS_IN_A_POCKET, (best,), risk, lowest)
    return Judgement(cell, MoveKind.FORCED_GUESS, risk, lowest, (remark,))


def _pocket(position: Position, chances: Sequence[float], start: int) -> list[int]:
    """Return the undecided cells joined to this one, directly or through a number."""
    found, seen = [start], {start}
    for cell in found:
        for near in neighbours(cell, position.rows, position.columns):
            undecided = 0.0 < chances[near] < 1.0
            is_link = position.cells[near] < HIDDEN <= position.cells[cell]
            if near not in seen and (undecided or is_link):
                seen.add(near)
                found.append(near)
    return [cell for cell in found if position.cells[cell] >= HIDDEN]


def _with_nothing_safe(position: Position, cell: int, risk: float) -> Judgement:
    advice = advise(position)
    remarks = _against_the_best_guess(cell, risk, advice)
    return Judgement(cell, MoveKind.FORCED_GUESS, risk, advice.lowest_risk, remarks)


def _against_the_best_guess(cell: int, risk: float, advice: Advice) -> tuple[Remark, ...]:
    best, best_odds = (advice.cell,), Remark(Finding.BEST_ODDS, risk=risk)
    if not advice.why:  # the best guess is one of the safest cells
        if risk - advice.risk < SAME_RISK:
            return (best_odds,)
        return (Remark(Finding.WORSE_ODDS, best, risk, advice.risk),)
    why = Remark(Finding.WHY_BEST, advice=advice)
    if cell == advice.cell:
        return Remark(Finding.BEST_GUESS, risk=risk), why
    if abs(risk - advice.risk) < SAME_RISK:
        return (Remark(Finding.SAME_RISK_AS_THE_BEST_GUESS, best, risk),)
    elsewhere = Remark(Finding.BEST_GUESS_ELSEWHERE, best, advice.risk)
    if risk - advice.lowest_risk < SAME_RISK:
        return best_odds, elsewhere, why
    worse = Remark(Finding.WORSE_ODDS_THAN_SOME_CELL, risk=risk, lower_risk=advice.lowest_risk)
    return worse, elsewhere, why
