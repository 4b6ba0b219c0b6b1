"""Shows that an undecided cell was not what the player took it for."""

from demine.core.board import count_mines
from demine.core.cells import HIDDEN, find_all
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.solver.counting.sampling import draw_layout
from demine.solver.proofs.prover import IS_OPEN


def counterexample(position: Position, cell: int, *, is_mine: bool) -> dict[int, bool]:
    """Return a way in which the mines could lie, with this cell as stated.

    It gives that cell and those beside a number: the others have no part in the argument.
    """
    spared, mined = ([], [cell]) if is_mine else ([cell], [])
    layout = draw_layout(position, spared, RandomStream(0), mined=mined)
    if layout is None:
        return {}
    seen = count_mines(position.cells.translate(IS_OPEN), position.rows, position.columns)
    cells = find_all(position.cells, HIDDEN)
    return {at: bool(layout[at]) for at in cells if seen[at] or at == cell}
