"""Takes the numbers or letters of the rows and columns off a board: they would pass for cells."""

import re
from collections.abc import Sequence

from demine.formats.grids.lines import Line, line_of
from demine.language import tr_in

_GAP = re.compile(r"[\s,;|:→]+")
_ROW_LABEL = re.compile(r"\s*(\d{1,4}|[A-Z])(\s?[:|]|[\s,;])")
_PERCENT = re.compile(r"[<>]?\d+(?:[.,]\d+)?\s?%")


def without_labels(lines: list[Line]) -> list[Line]:
    """Return the lines, with any run of labelled rows bare, and without the labels above it."""
    found: list[Line] = []
    at = 0
    while at < len(lines):
        rows = _labelled_run(lines, at)
        above = _words(lines[at - 1]) if rows and at else []
        if rows and _counts_up(above) and (table := _table(rows, len(above))):
            found[-1:] = table
        elif len(rows) > 1 and _are_set_apart(lines[at : at + len(rows)], rows):
            if len(above) == 1 and _is_a_ruler(above[0]):
                found.pop()
            found += rows
        else:
            rows = []
            found.append(lines[at])
        at += len(rows) or 1
    return found


def _labelled_run(lines: Sequence[Line], start: int) -> list[Line]:
    """Return what follows the label in each line, for as long as the labels count up."""
    labels: list[str] = []
    rows = []
    for at in range(start, len(lines)):
        label = _ROW_LABEL.match(lines[at].text)
        if not label or not _is_next(labels[-1] if labels else None, label[1]):
            break
        labels.append(label[1])
        rows.append(line_of(lines[at].number, lines[at].text[label.end() :]))
    return rows


def _table(rows: list[Line], width: int) -> list[Line]:
    """Return the rows if they fit under this many labels. `demine solve` prints odds so."""
    covered = {tr_in("in a cell", "safe").upper(), tr_in("in a cell", "mine").upper()}
    covered |= {"SAFE", "MINE"}
    bare = []
    for row in rows:
        words = _GAP.split(_PERCENT.sub(" H", row.text))
        if covered.intersection(words) or "%" in row.text:
            row = line_of(row.number, " ".join("H" if word in covered else word for word in words))
        bare.append(row)
    # Blank cells leave a row shorter.
    widest = max(len(row.packed) for row in bare)
    has_blanks = any(len(row.packed) < widest for row in bare)
    return bare if widest == width or (has_blanks and widest < width) else []


def _are_set_apart(lines: Sequence[Line], rows: list[Line]) -> bool:
    """With no labels above, a first column that counts up is labels only if it looks different."""
    if not all(row.is_row for row in rows):
        return False
    if all(re.match(r"\s*\w+\s?[:|]", line.text) for line in lines):
        return not any("|" in row.text.rstrip("| ") for row in rows)
    return all(len(row.packed) > 1 and row.text.strip() == row.packed for row in rows)


def _words(line: Line) -> list[str]:
    return [word for word in _GAP.split(line.text[:10_000]) if word]


def _is_a_ruler(word: str) -> bool:
    return len(word) > 1 and (("0123456789" * 101).find(word) in (0, 1) or _counts_up(word))


def _counts_up(labels: Sequence[str]) -> bool:
    return bool(labels) and all(map(_is_next, [None, *labels], labels))


def _is_next(before: str | None, label: str) -> bool:
    if before is None:
        return label in ("0", "1", "A")
    return label == (str(int(before) + 1) if before.isdecimal() else chr(ord(before) + 1))
