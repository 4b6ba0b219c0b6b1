"""Small pieces of the coach's sentences."""

from collections.abc import Iterable

from demine.core.position import Position
from demine.core.words import percent, place


def where(cell: int, position: Position) -> str:
    return place(divmod(cell, position.columns))


def listed(names: Iterable[str], word: str = "and") -> str:
    *others, last = names
    return f"{', '.join(others)} {word} {last}" if others else last


def odds_of(risk: float) -> str:
    """Say a risk as "1 in 4" where that is exact, else as a percentage."""
    for cases in range(2, 11):
        mines = round(risk * cases)
        if 0 < mines < cases and abs(risk * cases - mines) < 1e-9:
            return f"{mines} in {cases}"
    return percent(risk)


def told_apart(risk: float, other: float) -> tuple[str, str]:
    """Say two different risks so that they look different, and are easy to compare."""
    if percent(risk) != percent(other):
        return percent(risk), percent(other)
    return f"{risk:.1%}", f"{other:.1%}"
