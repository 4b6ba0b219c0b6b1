"""Small positions made up to teach one pattern."""

from demine.coach.excerpts import total_matters, turn
from demine.coach.hints import explain, new_certainties, with_plain_flags
from demine.coach.patterns import Pattern
from demine.core.cells import FLAG
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Move
from demine.core.position import Position
from demine.core.randomness import RandomStream, scatter
from demine.solver import Odds, odds

# A lesson has no more to find than its pattern accounts for.
_MOST_TO_FIND = {
    Pattern.ALL_SAFE: 3,
    Pattern.ONE_ONE: 1,
    Pattern.ONE_TWO: 2,
    Pattern.ONE_TWO_ONE: 5,
    Pattern.ONE_TWO_TWO_ONE: 6,
    Pattern.OVERLAP: 7,
}
_MOST_TO_FIND_OTHERWISE = 4
_MOST_NUMBERS = 3  # in a lesson's shortest proof


def teaching_position(pattern: Pattern, stream: RandomStream) -> Position:
    """Draw small positions until one has this pattern as its only way in."""
    while True:
        position = turn(_small_position(stream, pattern), stream)
        result = odds(position)
        if pattern is not Pattern.ALL_MINES:
            position = with_plain_flags(position, result.chances)
        if _teaches(pattern, position, result):
            return position


def _small_position(stream: RandomStream, pattern: Pattern) -> Position:
    """Return a small board with a corner or a whole side opened, and a few cells beyond it."""
    rows, columns = 4 + stream.below(2), 4 + stream.below(3)
    height, width = 2 + stream.below(rows - 3), min(2 + stream.below(6), columns)
    opened = {row * columns + column for row in range(height) for column in range(width)}
    if pattern is Pattern.OVERLAP:  # high numbers are rare along an opening, so open an island
        opened = {columns + 1, columns + 2 + (columns - 1) * stream.below(2)}
    opened |= {stream.below(rows * columns) for _ in range(stream.below(3))}
    mines = 1 + stream.below((rows * columns - len(opened)) // 2)
    grid = Grid.from_layout(rows, columns, scatter(rows * columns, mines, stream, opened))
    game = Game.from_grid(grid)
    for cell in opened:
        game.apply(Move(Action.OPEN, cell))
    return game.position()


def _teaches(pattern: Pattern, position: Position, result: Odds) -> bool:
    to_find = new_certainties(position, result.chances)
    if not 0 < len(to_find) <= _MOST_TO_FIND.get(pattern, _MOST_TO_FIND_OTHERWISE):
        return False
    if FLAG in position.cells and pattern not in (Pattern.ALL_SAFE, Pattern.MINE_TOTAL):
        return False  # a pattern is easiest to learn when the numbers show it as they stand
    if explain(position, result, to_find).pattern != pattern:
        return False
    hints = [explain(position, result, [cell]) for cell in to_find]
    shortest = min(len(hint.because) for hint in hints)
    # These lessons are to be solved by their own pattern throughout. In the others, any cell that
    # follows on may be found in another way, as long as the shortest proofs are of this pattern.
    if pattern not in (Pattern.ALL_MINES, Pattern.ALL_SAFE, Pattern.MINE_TOTAL):
        hints = [hint for hint in hints if len(hint.because) == shortest]
    if shortest > _MOST_NUMBERS or any(hint.pattern != pattern for hint in hints):
        return False
    return pattern is Pattern.MINE_TOTAL or not total_matters(position, result)
