"""What the solver says of its own guesses, while the player watches it play."""

from demine.coach.wording.names import where
from demine.coach.wording.risks import why_best
from demine.core.position import Position
from demine.language import percent, sentences, tr
from demine.solver.guessing.guess import Advice


def solvers_guess(advice: Advice, position: Position) -> str:
    """Say which cell the solver guesses, and why."""
    # Translators: "it" is the solver, which is playing the game.
    guess = tr(
        "Nothing is safe, so it guesses {place}, at a risk of {risk}.",
        place=where(advice.cell, position.columns),
        risk=percent(advice.risk),
    )
    return sentences(guess, why_best(advice))
