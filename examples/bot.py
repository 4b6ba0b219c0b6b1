"""A bot that opens every safe cell at once, and otherwise the cell with the lowest risk.

Compare it with the built-in guesser, from the top of the checkout:

    demine simulate --preset intermediate --games 1000 --bot best --bot examples.bot:choose
"""

from demine import Position
from demine.solver import odds


def choose(position: Position) -> list[tuple[int, int]]:
    chances = odds(position)
    return chances.safe or [min(position.hidden(), key=lambda cell: chances[cell] or 0.0)]
