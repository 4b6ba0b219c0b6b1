"""The line that runs round a set of cells."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from demine.gui.board.camera import Camera

# A point of the grid is a complex number, column + row * j, so that a turn is a multiplication.
_CLOCKWISE = 1j


def outline(camera: Camera, cells: Collection[int], inset: float, radius: float) -> QPainterPath:
    """Return it with rounded corners, this far inside the cells' edges."""
    origin, path = complex(*camera.origin), QPainterPath()
    for loop in loops({complex(*divmod(cell, camera.columns)[::-1]) for cell in cells}):
        for at, (corner, arriving, leaving) in enumerate(loop):
            point = origin + corner * camera.size + (arriving + leaving) * _CLOCKWISE * inset
            before, bend, after = (
                QPointF(each.real, each.imag)
                for each in (point - arriving * radius, point, point + leaving * radius)
            )
            path.lineTo(before) if at else path.moveTo(before)
            path.quadTo(bend, after)
        path.closeSubpath()
    return path


def loops(cells: set[complex]) -> Iterator[list[tuple[complex, complex, complex]]]:
    """Yield each closed border as its corners, with the directions into and out of each.

    >>> [len(corners) for corners in loops({0, 1, 1 + 1j})]
    [6]
    """
    sides = ((0, 1), (1, 1j), (1 + 1j, -1), (1j, -1j))  # where each starts, and its direction
    edges = {
        (cell + start, heading)
        for cell in cells
        for start, heading in sides
        if cell - heading * _CLOCKWISE not in cells
    }
    unwalked = set(edges)
    while unwalked:
        point, heading = next(iter(unwalked))
        corners = []
        while (point, heading) in unwalked:
            unwalked.remove((point, heading))
            point += heading
            # Turning inward first keeps cells that touch only at a corner apart.
            turns = (heading * _CLOCKWISE, heading, -heading * _CLOCKWISE)
            onward = next(turn for turn in turns if (point, turn) in edges)
            if onward != heading:
                corners.append((point, heading, onward))
            heading = onward
        yield corners
