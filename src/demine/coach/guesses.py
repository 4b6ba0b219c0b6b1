"""What is said of the best guess."""

from demine.coach.phrases import say, where, why_not_safest
from demine.core.position import Position
from demine.language import percent, sentence
from demine.solver.guessing.guess import Advice


def solvers_guess(advice: Advice, position: Position) -> str:
    """Say which cell the solver guesses while it plays, and why."""
    guess = say(
        "Nothing is safe, so it guesses {cell}, at a risk of {risk}",
        cell=where(advice.cell, position),
        risk=percent(advice.risk),
    )
    return sentence(f"{guess}: {why_not_safest(advice)}" if advice.why else guess)
