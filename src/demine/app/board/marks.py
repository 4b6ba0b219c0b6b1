"""What a hint or a verdict draws on the board, and the card of words that goes with it."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.language import later_in

GOLD, VIOLET, TEAL, PINK = COLOURS = range(4)
COLOUR_NAMES = (
    later_in("a hint's mark on a cell", "gold"),
    later_in("a hint's mark on a cell", "violet"),
    later_in("a hint's mark on a cell", "teal"),
    later_in("a hint's mark on a cell", "pink"),
)


class Group(NamedTuple):
    """Numbers and the cells that they govern, in one colour.

    The lines of the four `COLOURS` are solid, dashed, dotted, and dashed and dotted, so that none
    depends on its colour.
    """

    colour: int
    numbers: Sequence[int] = ()  # each gets an outline, like its chip in the words
    cells: Sequence[int] = ()
    filled: bool = True  # the cells take the colour; otherwise one line runs round them all
    label: str = ""  # beside the cells, such as "1 mine"


class Marks(NamedTuple):
    groups: Sequence[Group] = ()
    safe: Sequence[int] = ()  # proven: green with a tick
    mines: Sequence[int] = ()  # proven: red with a mine
    if_safe: Sequence[int] = ()  # only supposed: a hollow circle
    if_mines: Sequence[int] = ()  # only supposed: a dark mine
    ringed: Sequence[int] = ()  # a guess, or the cell of a move
    lit: Sequence[int] = ()  # not marked, but not dimmed either
    at_fault: Sequence[int] = ()  # numbers that no layout fits: a red ring and "!"
    doubtful: Sequence[int] = ()  # perhaps misread: a gold ring and "?"; the first stands out
    dims: bool = False  # every other cell

    def cells(self) -> set[int]:
        """Return all that take part."""
        grouped = (cell for group in self.groups for cell in (*group.numbers, *group.cells))
        decided = (*self.safe, *self.mines, *self.if_safe, *self.if_mines)
        return {*grouped, *decided, *self.ringed, *self.lit}


NO_MARKS = Marks()


class Chip(NamedTuple):
    """A number in a sentence, drawn as it is outlined on the board."""

    number: int
    colour: int


class Line(NamedTuple):
    parts: Sequence[str | Chip]
    strong: bool = False  # the conclusion

    def __str__(self) -> str:
        return "".join(part if isinstance(part, str) else str(part.number) for part in self.parts)


class HintCard(NamedTuple):
    """The command `hint` goes forward, `hint_back` goes back, and Escape puts the card away."""

    title: str
    lines: Sequence[Line]  # the last is the newest
    forward: str  # the main button, such as "Next" or "Got it"
    back: str = ""  # the other button, if there is one
    badge: str = ""  # such as "1-1 pattern"
    footer: str = ""  # such as "Step 3 of 3"
