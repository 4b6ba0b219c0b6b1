"""The part of a board that matters to a deduction, as a small position of its own."""

from collections.abc import Iterable
from typing import NamedTuple

from demine.coach.hints import Hint, explain, new_certainties
from demine.core.board import count_mines
from demine.core.cells import FLAG, HIDDEN, IS_COVERED
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.solver import Odds, odds
from demine.solver.proofs.prover import IS_OPEN, Prover

_MARGINS = (2, 3, 1, 4)  # rings of cells around the proof, the best looking first
_LONGEST_SIDE = 12
_MOST_TO_FIND = 12


class Box(NamedTuple):
    down: range
    across: range

    def cells(self, position: Position) -> list[int]:
        return [row * position.columns + column for row in self.down for column in self.across]


def box_around(cells: Iterable[int], position: Position, margins: tuple[int, ...]) -> Box | None:
    """The margins go above, below, left and right. Return None if the box is too large to use."""
    rows, columns = zip(*(divmod(cell, position.columns) for cell in cells), strict=True)
    above, below, left, right = margins
    down = range(max(min(rows) - above, 0), min(max(rows) + below + 1, position.rows))
    across = range(max(min(columns) - left, 0), min(max(columns) + right + 1, position.columns))
    return Box(down, across) if max(len(down), len(across)) <= _LONGEST_SIDE else None


def excerpt(position: Position, layout: bytes, hint: Hint) -> Position | None:
    """Cut out the hint's deduction, or return None if no small position holds it.

    Numbers at the cut are counted afresh, so the excerpt owes nothing to the rest of the board.
    That can give a cell away or hide a flag's proof, so each cut is solved before it is used.
    """
    vital = [hint.cell, *hint.because]
    if hint.uses_total:
        vital += [cell for cell, value in enumerate(position.cells) if value == HIDDEN]
    second_best: Position | None = None
    for margin in _MARGINS:
        if (kept := box_around(vital, position, (margin,) * 4)) is None:
            continue
        cut, result = standing_alone(position, layout, kept, keep_total=hint.uses_total)
        cell, to_find = kept.cells(position).index(hint.cell), new_certainties(cut, result.chances)
        if cell not in to_find or len(to_find) > _MOST_TO_FIND or has_unspread_zero(cut):
            continue
        if explain(cut, result, [cell]).pattern == hint.pattern:
            if total_matters(cut, result) == hint.uses_total:
                return cut
            second_best = second_best or cut  # the total plays another part in it than it did
    return second_best


def turn(position: Position, stream: RandomStream) -> Position:
    """Return the position in one of its eight turns and mirror images."""
    width, way = position.columns, stream.below(8)
    lines = [position.cells[at : at + width] for at in range(0, len(position.cells), width)]
    if way & 1:
        lines.reverse()
    if way & 2:
        lines = [line[::-1] for line in lines]
    if way & 4:
        lines = [bytes(line) for line in zip(*lines, strict=True)]
    return Position(len(lines), len(lines[0]), position.mines, b"".join(lines))


def total_matters(position: Position, result: Odds) -> bool:
    """Return whether some cell is certain only because of the mine total."""
    prover = Prover(position, result.chances)
    return any(map(prover.needs_total, new_certainties(position, result.chances)))


def has_unspread_zero(cut: Position) -> bool:
    """A number counted afresh can become a 0 beside covered cells, which no game would show."""
    covered = count_mines(cut.cells.translate(IS_COVERED), cut.rows, cut.columns)
    return any(value == 0 < around for value, around in zip(cut.cells, covered, strict=True))


def standing_alone(
    position: Position, whole_layout: bytes, box: Box, *, keep_total: bool
) -> tuple[Position, Odds]:
    """Return what is in the box as a board of its own, with only the flags that it proves."""
    rows, columns, kept = len(box.down), len(box.across), box.cells(position)
    shown, layout = (
        bytes(map(whole.__getitem__, kept)) for whole in (position.cells, whole_layout)
    )
    mines = layout.count(1)
    if not keep_total:
        # The total must give no cell away. It says least when half of the cells that no number
        # touches are mines.
        seen = count_mines(shown.translate(IS_OPEN), rows, columns)
        unseen = [layout[cell] for cell in range(len(shown)) if not seen[cell]]
        mines += len(unseen) // 2 - sum(unseen)
    counts = count_mines(layout, rows, columns)
    cells = bytearray(value if value >= HIDDEN else counts[at] for at, value in enumerate(shown))
    cut = Position(rows, columns, mines, cells)
    result = odds(cut)
    for cell, chance in enumerate(result.chances):
        if cells[cell] == FLAG and chance != 1.0:
            cells[cell] = HIDDEN
    return cut.with_cells(cells), result
