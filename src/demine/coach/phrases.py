"""Small pieces of the coach's sentences."""

from collections.abc import Iterable

from demine.core.position import Position
from demine.core.words import percent, place, tr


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
