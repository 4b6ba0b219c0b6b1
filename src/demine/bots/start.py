"""Where the built-in bots click first. A position does not show what the rules promise for that."""

from demine.core.cells import NO_CELL
from demine.core.rules import FirstClick, Mode, Rules

_DENSE = 0.19  # mines to a cell; about here, starts 2 and 3 cells in win equally often
_BLOCK = 9  # the cells that an opening keeps free, away from the edges


def best_start(rules: Rules) -> int:
    """Return the first click, or NO_CELL if `best_move` knows as well.

    That takes a corner, which is the likeliest cell to be a zero. But if any cell is sure to be
    one, a start a little way in opens more. A no-guess game is won from anywhere.
    """
    cells = rules.rows * rules.columns
    is_sure_to_open = rules.first_click == FirstClick.OPENING and rules.mines <= cells - _BLOCK
    if not is_sure_to_open or rules.mode == Mode.NO_GUESS:
        return NO_CELL
    inward = 3 if rules.mines > _DENSE * cells else 2
    row, column = (min(inward, (side - 1) // 2) for side in (rules.rows, rules.columns))
    return row * rules.columns + column
