"""Risks, and why the best guess can be worth more risk than the safest cell."""

from demine.language import later, percent, share, tr
from demine.solver.guessing.guess import SAME_RISK, Advice, Why

_AGAINST_THE_SAFEST = {
    Why.WINS_MOST_OFTEN: later(
        "The safest cell's risk is {lowest}, "
        "but a search to the end finds that this cell wins most often, {chance} of the time."
    ),
    Why.RISK_IS_UNAVOIDABLE: later(
        "The safest cell's risk is {lowest}, "
        "but no number can ever remove this risk, so it is best taken now."
    ),
    Why.SAFER_CELLS_TELL_NOTHING: later(
        "The safest cell's risk is {lowest}, "
        "but a safer cell would show a number that is already known."
    ),
    Why.HEADS_OFF_A_COIN_FLIP: later(
        "The safest cell's risk is {lowest}, "
        "but this cell may head off a 50/50 that would have to be guessed later."
    ),
    Why.BETTER_NEXT_MOVE: later(
        "The safest cell's risk is {lowest}, "
        "but this cell gives a better chance of getting through the next move too."
    ),
}
_ON_ITS_OWN = {
    Why.WINS_MOST_OFTEN: later(
        "A search to the end finds that this cell wins most often, {chance} of the time."
    ),
    Why.RISK_IS_UNAVOIDABLE: later("No number can ever remove this risk, so it is best taken now."),
    Why.SAFER_CELLS_TELL_NOTHING: later("A safer cell would show a number that is already known."),
    Why.HEADS_OFF_A_COIN_FLIP: later(
        "This cell may head off a 50/50 that would have to be guessed later."
    ),
    Why.BETTER_NEXT_MOVE: later(
        "This cell gives a better chance of getting through the next move too."
    ),
}


def why_best(advice: Advice) -> str:
    """Say what makes up for the best guess's higher risk, or nothing if it is the safest."""
    if advice.why is None:
        return ""
    return _ON_ITS_OWN[advice.why].format(chance=percent(advice.win_chance or 0))


def against_the_safest(advice: Advice, lowest: str) -> str:
    """Say the same as `why_best`, after the `lowest` risk on the board."""
    if advice.why is None:
        return ""
    chance = percent(advice.win_chance or 0)
    return _AGAINST_THE_SAFEST[advice.why].format(lowest=lowest, chance=chance)


def odds_of(risk: float) -> str:
    """Say a risk as "1 in 4" where that is exact, else as a percentage."""
    for cases in range(2, 11):
        mines = round(risk * cases)
        if 0 < mines < cases and abs(risk * cases - mines) < SAME_RISK:
            # Translators: a risk, such as "1 in 4".
            return tr("{mines} in {cases}", mines=mines, cases=cases)
    return percent(risk)


def told_apart(risk: float, other: float) -> tuple[str, str]:
    """Say two risks as percentages, with as many decimals as it takes to show a difference."""
    said = percent(risk), percent(other)
    for decimals in (1, 2, 3):
        if said[0] == said[1] and risk != other:
            said = share(risk, decimals), share(other, decimals)
    return said
