"""What to call the numbers of a proof."""

from collections.abc import Sequence

from demine.coach.phrases import listed, say, where
from demine.core.position import Position
from demine.solver.proofs.clues import Clue

MOST_NAMED = 6  # nobody follows more numbers than this in prose


class Names:
    """Names each number with its place the first time, and from then on as briefly as is clear."""

    def __init__(self, clues: Sequence[Clue], position: Position) -> None:
        self._clues = clues
        self._position = position
        self._introduced: set[Clue] = set()

    def of(self, clue: Clue) -> str:
        shown, columns = self._position.cells, self._position.columns
        value = shown[clue.place]
        twins = [c.place for c in self._clues if shown[c.place] == value and c != clue]
        if clue not in self._introduced or len(twins) > 1:
            self._introduced.add(clue)
            template = "the {value} at {place}" if value else "the blank cell at {place}"
            return say(template, value=value, place=where(clue.place, self._position))
        if not twins:
            template = "the {value}"
        elif twins[0] // columns == clue.place // columns:
            template = "the left {value}" if clue.place < twins[0] else "the right {value}"
        else:
            template = "the upper {value}" if clue.place < twins[0] else "the lower {value}"
        return say(template, value=value)

    def each_of(self, clues: Sequence[Clue]) -> list[str]:
        """Name these numbers one by one, or as a crowd if there are too many."""
        if len(clues) <= MOST_NAMED:
            return [self.of(clue) for clue in clues]
        places = (divmod(clue.place, self._position.columns) for clue in clues)
        rows, columns = zip(*places, strict=True)
        crowd = say(
            "the {count:,} numbers in {rows}, {columns}",
            count=len(clues),
            rows=_span(rows, "row {first}", "rows {first} to {last}"),
            columns=_span(columns, "column {first}", "columns {first} to {last}"),
        )
        return [crowd]

    def all_of(self, clues: Sequence[Clue]) -> str:
        return listed(self.each_of(clues))

    def any_of(self, clues: Sequence[Clue]) -> str:
        return listed(self.each_of(clues), "or")


def _span(lines: Sequence[int], one: str, several: str) -> str:
    first, last = min(lines) + 1, max(lines) + 1
    return say(one if first == last else several, first=first, last=last)
