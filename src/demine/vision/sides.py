"""The four sides of a lattice, so that one piece of code can test each."""

from typing import NamedTuple

from demine.vision.tiles import Axis, Lattice, Screen


class Side(NamedTuple):
    axis: int  # 0 for the top and the bottom, 1 for the left and the right
    end: int  # 0 for the first row or column, -1 for the last

    def moved(self, lattice: Lattice, more: int) -> Lattice:
        """Return the lattice with more lines of cells on this side, or fewer."""
        axis = lattice[self.axis]
        return self._with(lattice, axis.part(0 if self.end else -more, axis.cells + more))

    def line(self, lattice: Lattice, out: int) -> Lattice:
        """Return the outermost line of cells, or one that is some steps beyond it."""
        axis = lattice[self.axis]
        return self._with(lattice, axis.part(axis.cells - 1 + out if self.end else -out, 1))

    def room(self, screen: Screen, lattice: Lattice) -> float:
        """Return how many cells would fit between the lattice and the picture's edge."""
        axis, length = lattice[self.axis], screen.grey.shape[self.axis]
        return (length - axis.end if self.end else axis.start) / axis.pitch

    def _with(self, lattice: Lattice, axis: Axis) -> Lattice:
        return Lattice(lattice.down, axis) if self.axis else Lattice(axis, lattice.across)


SIDES = [Side(axis, end) for axis in (0, 1) for end in (0, -1)]
