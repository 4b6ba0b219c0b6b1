"""What one opening move was worth, from what the player could see."""

from collections.abc import Sequence

from demine.coach.easiest import easiest_safe_cell
from demine.coach.judgements import Finding, Judgement, MoveKind, Remark
from demine.core.cells import HIDDEN, neighbours
from demine.core.game import Cancelled
from demine.core.rules import FirstClick, Rules
from demine.solver.counting.survey import Survey
from demine.solver.guessing.guess import SAME_RISK, Advice, advise

_CERTAINLY_SAFE = (Remark(Finding.SAFE),)


def first_click(cell: int, rules: Rules) -> Judgement:
    may_lose = rules.first_click == FirstClick.ANY
    risk = rules.mines / (rules.rows * rules.columns) if may_lose else 0.0
    return Judgement(cell, MoveKind.FIRST, risk, risk, (Remark(Finding.FIRST_CLICK),))


def judge(survey: Survey, cells: Sequence[int], cancelled: Cancelled) -> Judgement:
    """Judge opening these cells at once, by the riskiest of them."""
    if survey.proves_safe(cells):
        return _safe_move(cells[0])
    survey.solve()
    cell = max(cells, key=survey.__getitem__)
    risk, exact = survey[cell], survey.exact
    if risk == 0.0:
        return _safe_move(cell)
    safest = survey.safest()
    assert safest is not None  # or the game would be won
    lowest = survey[safest]
    if risk == 1.0:
        remark = Remark(Finding.KNOWN_MINE, (cell,))
        return Judgement(cell, MoveKind.KNOWN_MINE, risk, lowest, (remark,))
    if lowest == 0.0 and not survey.is_in_a_sealed_pocket(cell):
        remark = Remark(Finding.SAFE_ELSEWHERE, (easiest_safe_cell(survey, cell, cancelled),), risk)
        return Judgement(cell, MoveKind.NEEDLESS_GUESS, risk, 0.0, (remark,))
    if not exact:
        remark = Remark(Finding.TOO_TANGLED, risk=risk)
        return Judgement(cell, MoveKind.FORCED_GUESS, risk, risk, (remark,))
    if lowest == 0.0:
        return _in_a_pocket(survey, cell)
    # Looking ahead reads the whole board many times, so a large one is judged by its odds alone.
    advice = advise(survey.game.position()) if survey.is_small else Advice(safest, lowest, lowest)
    remarks = _against_the_best_guess(cell, risk, advice)
    return Judgement(cell, MoveKind.FORCED_GUESS, risk, advice.lowest_risk, remarks)


def _safe_move(cell: int) -> Judgement:
    return Judgement(cell, MoveKind.SAFE, 0.0, 0.0, _CERTAINLY_SAFE)


def _in_a_pocket(survey: Survey, cell: int) -> Judgement:
    # Safe cells elsewhere would only have put the guess off, so compare within the pocket.
    best = min(_pocket(survey, cell), key=survey.__getitem__)
    risk, lowest = survey[cell], survey[best]
    if risk - lowest < SAME_RISK:
        remark = Remark(Finding.BEST_ODDS_IN_A_POCKET, risk=risk)
    else:
        remark = Remark(Finding.WORSE_ODDS_IN_A_POCKET, (best,), risk, lowest)
    return Judgement(cell, MoveKind.FORCED_GUESS, risk, lowest, (remark,))


def _pocket(survey: Survey, start: int) -> list[int]:
    """Return the undecided cells joined to this one, directly or through a number."""
    board, found, seen = survey.game.board, [start], {start}
    for cell in found:
        for near in neighbours(cell, board.rows, board.columns):
            undecided = 0.0 < survey[near] < 1.0
            is_link = board.cells[near] < HIDDEN <= board.cells[cell]
            if near not in seen and (undecided or is_link):
                seen.add(near)
                found.append(near)
    return [cell for cell in found if board.cells[cell] >= HIDDEN]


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
