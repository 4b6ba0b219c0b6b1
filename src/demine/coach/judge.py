"""What one opening move was worth, from what the player could see."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from demine.coach.hints import closest_first, with_plain_flags
from demine.coach.phrases import odds_of, say, told_apart, where, why_not_safest
from demine.core.cells import HIDDEN, neighbours
from demine.core.game import Cancelled
from demine.core.position import Position
from demine.core.words import tr
from demine.solver import Odds
from demine.solver.counting.pockets import forced_guesses
from demine.solver.guessing.guess import SAME_RISK, advise
from demine.solver.proofs.prover import Prover

Kind = Literal["first", "safe", "forced-guess", "needless-guess", "known-mine"]


class Judgement(NamedTuple):
    cell: int
    kind: Kind
    risk: float
    best_risk: float
    remark: str  # a clause, which reads on from "Bad luck:" or stands as a sentence


def safe_move(cell: int) -> Judgement:
    return Judgement(cell, "safe", 0.0, 0.0, tr("that was certainly safe"))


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
        remark = say("{place} was certainly a mine", place=where(cell, position))
        return Judgement(cell, "known-mine", risk, min(c for c in chances if c >= 0), remark)
    if not forced_guesses(position, result, [cell])[0]:
        safe = where(_easiest_safe_cell(position, chances, cell, cancelled), position)
        template = "{safe} was safe, so there was no need to take a risk of {risk}"
        remark = say(template, safe=safe, risk=odds_of(risk))
        return Judgement(cell, "needless-guess", risk, 0.0, remark)
    if not result.exact:
        template = "the position was too tangled to judge, and the risk was about {risk}"
        return Judgement(cell, "forced-guess", risk, risk, say(template, risk=odds_of(risk)))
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
    risk = chances[cell]
    choice = _against(risk, chances[best], where(best, position))
    remark = say("nothing could ever have settled those cells, {choice}", choice=choice)
    return Judgement(cell, "forced-guess", risk, chances[best], remark)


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
    best = where(advice.cell, position)
    if not advice.why:
        choice = _against(risk, advice.risk, best)
    elif cell == advice.cell:
        template = "and you took the best guess, at {risk}: not the safest, but {why}"
        choice = say(template, risk=odds_of(risk), why=why_not_safest(advice))
    elif abs(risk - advice.risk) < SAME_RISK:
        template = "and your risk, {risk}, though not the lowest, equals the best guess's at {best}"
        choice = say(template, risk=odds_of(risk), best=best)
    else:
        choice = say(
            "{choice}; the best guess was {best}, at {risk}: {why}",
            choice=_against(risk, advice.lowest_risk, tr("another cell")),
            best=best,
            risk=odds_of(advice.risk),
            why=why_not_safest(advice),
        )
    remark = say("nothing was safe, {choice}", choice=choice)
    return Judgement(cell, "forced-guess", risk, advice.lowest_risk, remark)


def _against(risk: float, lowest: float, safest: str) -> str:
    if risk - lowest < SAME_RISK:
        return say("and you took the best odds, {risk}", risk=odds_of(risk))
    taken, offered = told_apart(risk, lowest)
    template = "but {safest} had better odds: a risk of {offered} against your {taken}"
    return say(template, safest=safest, offered=offered, taken=taken)
