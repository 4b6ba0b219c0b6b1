"""One step of a hint: what it says, and the part that each cell plays in that."""

from dataclasses import dataclass
from enum import StrEnum


class Role(StrEnum):
    NUMBER = "number"  # an open cell that the proof uses
    FLAG = "flag"  # a proven flag that the proof uses
    AREA = "area"  # somewhere to look, before the cell is named
    SAFE = "safe"
    MINE = "mine"
    GUESS = "guess"


_ANSWERS = (Role.SAFE, Role.MINE, Role.GUESS)


@dataclass(frozen=True, slots=True)
class Mark:
    cell: int
    role: Role


@dataclass(frozen=True, slots=True)
class Step:
    """A front end draws the marks, and prints or speaks the text."""

    text: str
    marks: tuple[Mark, ...] = ()

    @property
    def evidence(self) -> list[int]:
        """The cells to look at."""
        return [mark.cell for mark in self.marks if mark.role not in _ANSWERS]

    @property
    def targets(self) -> list[int]:
        """The cells that the step gives as the answer."""
        return [mark.cell for mark in self.marks if mark.role in _ANSWERS]
