"""What the panel says of the screenshot that a position was read from."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.app.play.choice.levels import size_name
from demine.app.study.position.findings import Findings
from demine.app.study.position.sketch import Sketch, Total
from demine.language import place, sentences, tr, tr_count

VALUES_OFFERED = 4


class Doubt(NamedTuple):
    cell: int
    question: str
    values: Sequence[int]  # the first is how it has been read


class Reading(NamedTuple):
    size: str
    text: str
    doubt: Doubt | None  # the first that is left


def reading_of(sketch: Sketch, findings: Findings | None) -> Reading | None:
    if sketch.screenshot is None:
        return None
    position = sketch.position
    size = size_name(position.rows, position.columns)
    assumed = tr("The total is assumed.")
    text = sentences(_how_sure(sketch, findings), assumed if sketch.total is Total.ASSUMED else "")
    return Reading(size, text, _doubt(sketch, min(sketch.doubts)) if sketch.doubts else None)


def _doubt(sketch: Sketch, cell: int) -> Doubt:
    question = tr("What is at {cell}?", cell=place(divmod(cell, sketch.position.columns)))
    values = [sketch.position.cells[cell], *sketch.doubts[cell]]
    return Doubt(cell, question, values[:VALUES_OFFERED])


def _how_sure(sketch: Sketch, findings: Findings | None) -> str:
    assert sketch.screenshot is not None
    scan = sketch.screenshot.scan
    if sketch.doubts:
        return tr_count(
            "{count} cell is in doubt. Pick what it shows.",
            "{count} cells are in doubt. Pick what each shows.",
            len(sketch.doubts),
        )
    size = sketch.position.rows, sketch.position.columns
    if size != (scan.rows, scan.columns) or any(sketch.screenshot.corner):
        return tr("You have resized or moved the board.")
    if sketch.position.cells != scan.cells:
        changed = sum(
            now != read for now, read in zip(sketch.position.cells, scan.cells, strict=True)
        )
        return tr_count(
            "You have changed {count} cell.", "You have changed {count} cells.", changed
        )
    if scan.doubtful:
        return tr("You have checked the doubtful cells.")
    if findings is None or findings.fault:
        return tr("Every cell was clear.")
    return tr("Every cell was clear, and the numbers fit together.")
