"""How much work a layout is: 3BV, the fewest left clicks that clear it."""

from array import array
from typing import NamedTuple

from demine.core.cells import HIDDEN
from demine.core.grid import Grid


class Metrics(NamedTuple):
    bbbv: int
    solved_bbbv: int  # open island cells, and openings whose whole area is open
    openings: int
    islands: int  # groups of safe cells that no opening uncovers


def measure(grid: Grid, cells: bytes | bytearray | None = None) -> Metrics:
    """Measure a layout, and how much of it `cells` (a board as it shows) has solved."""
    rows, columns = grid.get_num_rows(), grid.get_num_columns()
    size = rows * columns
    covered = bytes([HIDDEN]) * size if cells is None else bytes(cells)
    if len(covered) != size:
        raise ValueError("the cells are not the size of the layout")
    return _measure(grid.counts, covered, bytearray(grid.layout), rows, columns, HIDDEN)


def _measure(
    counts: bytes, shown: bytes, seen: bytearray, rows: int, columns: int, hidden: int
) -> Metrics:
    """`seen` starts as the mines. Openings are walked first, so what is left is islands."""
    queue = array("i", bytes(4 * rows * columns))
    openings = islands = bbbv = solved = 0
    for of_islands in range(2):
        for start in range(rows * columns):
            if seen[start] or (counts[start] and not of_islands):
                continue
            seen[start] = 1
            queue[0] = start
            head, tail = 0, 1
            whole_area_open = True
            while head < tail:
                index = queue[head]
                head += 1
                if of_islands:
                    solved += shown[index] < hidden
                row, column = index // columns, index % columns
                for near_row in range(max(row - 1, 0), min(row + 2, rows)):
                    for near_column in range(max(column - 1, 0), min(column + 2, columns)):
                        near = near_row * columns + near_column
                        if shown[near] >= hidden:
                            whole_area_open = False
                        if not seen[near]:
                            seen[near] = 1
                            if of_islands or counts[near] == 0:
                                queue[tail] = near
                                tail += 1
            if of_islands:
                islands += 1
                bbbv += tail
            else:
                openings += 1
                bbbv += 1
                solved += whole_area_open
    return Metrics(bbbv, solved, openings, islands)
