"""One step of a hint: its reasons, and the part that each cell plays in them."""

from dataclasses import dataclass, field
from enum import StrEnum

from demine.coach.reasons import Reason
from demine.coach.wording.hints import word_reasons
from demine.core.position import Position
from demine.language import sentences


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
    """A front end draws the marks, and prints or speaks the text, which is worded on demand."""

    position: Position = field(repr=False)
    reasons: tuple[Reason, ...]
    marks: tuple[Mark, ...] = ()

    @property
    def messages(self) -> list[str]:
        """What to say of each reason."""
        return word_reasons(self.reasons, self.position)

    @property
    def text(self) -> str:
        return sentences(*self.messages)

    @property
    def evidence(self) -> list[int]:
        """The cells to look at."""
        return [mark.cell for mark in self.marks if mark.role not in _ANSWERS]

    @property
    def targets(self) -> list[int]:
        """The cells that the step gives as the answer."""
        return [mark.cell for mark in self.marks if mark.role in _ANSWERS]
