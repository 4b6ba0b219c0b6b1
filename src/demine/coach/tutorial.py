"""Small positions made up to teach one pattern."""

from demine.coach.excerpts import total_matters, turn
from demine.coach.hints import explain, new_certainties, with_plain_flags
from demine.coach.patterns import PATTERNS
from demine.core.cells import FLAG
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Move
from demine.core.position import Position
from demine.core.randomness import RandomStream, scatter
from demine.solver import Odds, odds

# A lesson has no more to find than its pattern accounts for.
_MOST_TO_FIND = {"all safe": 3, "1-1": 1, "1-2": 2, "1-2-1": 5, "1-2-2-1": 6, "overlap": 7}
_MOST_TO_FIND_OTHERWISE = 4


def teaching_position(pattern: str, chance: RandomStream) -> Position:
    """Draw small positions until one has this pattern as its only way in."""
    while True:
        position = turn(_small_position(chance, pattern), chance)
        result = odds(position)
        if pattern != "all mines":
            position = with_plain_flags(position, result.chances)
        if _teaches(pattern, position, result):
            return position


def _small_position(chance: RandomStream, pattern: str) -> Position:
    """Return a small board with a corner or a whole side opened, and a few cells beyond it."""
    rows, columns = 4 + chance.below(2), 4 + chance.below(3)
    height, width = 2 + chance.below(rows - 3), min(2 + chance.below(6), columns)
    opened = {row * columns + column for row in range(height) for column in range(width)}
    if pattern == "overlap":  # high numbers are rare along an opening, so open a small island
        opened = {columns + 1, columns + 2 + (columns - 1) * chance.below(2)}
    opened |= {chance.below(rows * columns) for _ in range(chance.below(3))}
    mines = 1 + chance.below((rows * columns - len(opened)) // 2)
    grid = Grid.from_layout(rows, columns, scatter(rows * columns, mines, chance, opened))
    game = Game.from_grid(grid)
    for cell in opened:
        game.apply(Move(Action.OPEN, cell))
    return game.position()


def _teaches(pattern: str, position: Position, result: Odds) -> bool:
    to_find = new_certainties(position, result.chances)
    if not 0 < len(to_find) <= _MOST_TO_FIND.get(pattern, _MOST_TO_FIND_OTHERWISE):
        return False
    if FLAG in position.cells and pattern not in ("all safe", "mine total"):
        return False  # a pattern is easiest to learn when the numbers show it as they stand
    if explain(position, result, to_find).pattern != pattern:
        return False
    hints = [explain(position, result, [cell]) for cell in to_find]
    shortest = min(len(hint.because) for hint in hints)
    # No other pattern may lead in, and the first two lessons ask for nothing that follows on.
    if pattern not in PATTERNS[:2]:
        hints = [hint for hint in hints if len(hint.because) == shortest or pattern == "mine total"]
    if shortest > 3 or any(hint.pattern != pattern for hint in hints):
        return False
    return pattern == "mine total" or not total_matters(position, result)
