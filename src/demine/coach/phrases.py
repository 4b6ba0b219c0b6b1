"""Small pieces of the coach's sentences."""

from collections.abc import Iterable

from demine.core.position import Position
from demine.core.words import percent, place, tr
from demine.solver.guessing.guess import Advice, Why

_WHY = {
    Why.WINS_MOST_OFTEN: "a search to the end finds that this cell wins most often, "
    "{chance} of the time",
    Why.RISK_IS_UNAVOIDABLE: "no number can ever remove this risk, so it is best taken now",
    Why.SAFER_CELLS_TELL_NOTHING: "a safer cell would show a number that is already known",
    Why.HEADS_OFF_A_COIN_FLIP: "this cell may head off a 50/50 that would have to be guessed later",
    Why.BETTER_NEXT_MOVE: "this cell gives a better chance of getting through the next move too",
}


def say(template: str, **blanks: object) -> str:
    """Translate a template and fill it in."""
    return tr(template).format(**blanks)


def where(cell: int, position: Position) -> str:
    return place(divmod(cell, position.columns))


def listed(names: Iterable[str], word: str = "and") -> str:
    *others, last = names
    return f"{', '.join(others)} {tr(word)} {last}" if others else last


def odds_of(risk: float) -> str:
    """Say a risk as "1 in 4" where that is exact, else as a percentage."""
    for cases in range(2, 11):
        mines = round(risk * cases)
        if 0 < mines < cases and abs(risk * cases - mines) < 1e-9:
            return say("{mines} in {cases}", mines=mines, cases=cases)
    return percent(risk)


def told_apart(risk: float, other: float) -> tuple[str, str]:
    """Say two risks as percentages, with as many decimals as it takes to show a difference."""
    said = percent(risk), percent(other)
    for decimals in (1, 2, 3):
        if said[0] == said[1] and risk != other:
            said = f"{risk:.{decimals}%}", f"{other:.{decimals}%}"
    return said


def why_not_safest(advice: Advice) -> str:
    return say(_WHY[advice.why], chance=percent(advice.win_chance or 0)) if advice.why else ""
