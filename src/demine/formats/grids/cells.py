"""Splits a board's lines into cells. A space or an empty field may be a cell, or only a gap."""

from collections import Counter
from itertools import groupby

from demine.core.cells import MAX_SIDE, check_size
from demine.core.errors import FormatError
from demine.core.position import Header
from demine.formats.checks import several_boards
from demine.formats.grids.finding import Found
from demine.formats.grids.lines import Line
from demine.formats.grids.spaces import aligned, aligned_under, blanks_in_doubt
from demine.formats.grids.symbols import ANY_COVERED, BLANK, DIGITS, SEPARATORS, WRITTEN_ZEROS
from demine.language import tr_count


def cells_of(found: Found) -> list[str]:
    """Return rows of one length, with one character a cell."""
    filled = [line for line in found.lines if line.packed]
    if found.header:
        return _under_a_header(found.header, found.lines, filled)
    check_size(len(filled), max(len(line.packed) for line in filled))
    if rows := _in_fields(found.lines, None):
        # A spreadsheet's empty row after a title may be a gap, or the board's first row.
        if (found.has_prose_before and rows[0].isspace()) or (
            found.has_prose_after and rows[-1].isspace()
        ):
            raise blanks_in_doubt()
    else:
        rows = aligned(found.lines, filled) or _packed(found.lines, filled)
    check_size(len(rows), len(rows[0]))
    return rows


def _under_a_header(header: Header, lines: list[Line], filled: list[Line]) -> list[str]:
    try:
        return header.rows_of((line.number, line.packed) for line in filled)
    except FormatError:
        if filled and (rows := _in_fields(lines, header) or aligned_under(header, lines, filled)):
            return rows
        raise


def _packed(lines: list[Line], filled: list[Line]) -> list[str]:
    """Read the symbols alone, whatever stands between them."""
    blocks = [list(block) for full, block in groupby(lines, lambda line: bool(line.packed)) if full]
    if sum(len(block) > 1 for block in blocks) > 1:
        raise several_boards()
    ((usual, _),) = Counter(len(line.packed) for line in filled).most_common(1)
    for line in filled:
        if len(line.packed) != usual:
            raise FormatError(
                tr_count(
                    "line {line} has {count} cell, but other rows have {usual}",
                    "line {line} has {count} cells, but other rows have {usual}",
                    len(line.packed),
                    line=line.number,
                    usual=usual,
                )
            )
    return [line.packed for line in filled]


def _in_fields(lines: list[Line], header: Header | None) -> list[str] | None:
    """Read a spreadsheet or a table that has empty cells. Returns None for anything else."""
    texts = [line.text.strip(" ") for line in lines]
    separator = max(SEPARATORS, key=lambda mark: sum(text.count(mark) for text in texts))
    if not all(separator in text for text in texts if text):
        return None
    texts = [text for text in texts if text]
    if separator == "|" and all(text[0] == text[-1] == "|" for text in texts):
        texts = [text[1:-1] for text in texts]
    if any(text.count(separator) > 2 * MAX_SIDE for text in texts):
        return None
    table = [[field.strip() or BLANK for field in text.split(separator)] for text in texts]
    rows = ["".join(fields) for fields in table]
    if list(map(len, rows)) != list(map(len, table)):
        return None
    if separator == "\t":  # an editor may have stripped the tabs at a line's end
        rows = [row.ljust(max(map(len, rows))) for row in rows]
    if len(set(map(len, rows))) > 1 or BLANK not in "".join(rows):
        return None
    if not header:
        rows = _without_margins(rows)
        return rows if BLANK in "".join(rows) else None
    kept = [row[: header.columns] for row in rows[: header.rows]]
    is_all = "".join(kept).replace(BLANK, "") == "".join(rows).replace(BLANK, "")
    return kept if is_all and (len(kept), len(kept[0])) == (header.rows, header.columns) else None


def _without_margins(rows: list[str]) -> list[str]:
    """Drop the empty rows and columns around a table that cannot be cells of the board."""
    used = set().union(*rows)
    has_numbers = not used.isdisjoint(DIGITS[1:])
    if has_numbers and used.isdisjoint(ANY_COVERED):
        return rows  # the blanks may be its covered cells
    for _ in range(4):  # one side after another
        start = next(at for at, row in enumerate(rows) if not row.isspace())
        # In a game a zero opens all the cells around it, and no one writes zeros in two ways.
        if used & WRITTEN_ZEROS or not ANY_COVERED.isdisjoint(rows[start]):
            rows = rows[start:]
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return rows
