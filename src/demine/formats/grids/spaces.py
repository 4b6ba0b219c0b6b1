"""Reads rows in which spaces are cells, and tells those from gaps and indentation."""

from itertools import compress

from demine.core.board import count_mines
from demine.core.cells import MAX_SIDE
from demine.core.errors import FormatError
from demine.core.position import Header
from demine.formats.grids.lines import Line
from demine.formats.grids.symbols import (
    ANY_COVERED,
    BLANK,
    DIGITS,
    MINES,
    USUALLY_ZERO,
    WRITTEN_ZEROS,
)
from demine.language import tr

_CODE_INDENT = "    "  # how forums mark a block of code


def aligned(lines: list[Line], filled: list[Line]) -> list[str] | None:
    """Read rows in which spaces are cells. Returns None if they are only gaps."""
    used = set().union(*(line.packed for line in filled))
    has_only_mines = used <= set(MINES)
    if (columns := _columns(lines, filled, pitches=(1,) if has_only_mines else (3, 2, 1))) is None:
        return None
    rows, margin, is_rectangle = columns
    rows = _without_empty_ends(rows)
    if rows[1::2] and not any(rows[1::2]) and all(rows[::2]):  # double spacing
        rows = rows[::2]
    width = max(len(row.rstrip()) for row in rows)
    core = [row.ljust(width)[:width] for row in rows]
    whole = [BLANK * margin + row.ljust(max(map(len, rows))) for row in rows]
    has_blanks = BLANK in "".join(core)
    if has_only_mines and has_blanks:
        if not is_rectangle:
            raise blanks_in_doubt()
        return whole
    is_even = len({len(line.packed) for line in filled}) == 1
    if not used.isdisjoint(WRITTEN_ZEROS):
        # Zeros are written out, so blanks can only be the covered cells.
        is_only_way = (
            not is_even and is_rectangle and used.isdisjoint(ANY_COVERED | {*USUALLY_ZERO})
        )
        return whole if is_only_way else None
    if has_blanks and not (_could_be_zeros(core) or (is_rectangle and not is_even)):
        return None
    if used <= set(DIGITS):
        return core if has_blanks else None
    # Spaces before or after all the rows may be columns of zeros, or only a margin.
    left = margin * _could_be_zeros([BLANK + row[0] for row in core])
    right = (len(whole[0]) - margin - width) * is_rectangle
    right *= _could_be_zeros([row[-1] + BLANK for row in core])
    may_be_indented = left and all(line.text.startswith(_CODE_INDENT) for line in filled)
    if may_be_indented or ((left or right) and not (has_blanks and is_rectangle)):
        raise blanks_in_doubt()
    return [BLANK * left + row + BLANK * right for row in core] if has_blanks else None


def aligned_under(header: Header, lines: list[Line], filled: list[Line]) -> list[str] | None:
    """Read rows in which spaces are cells, and from whose ends an editor may have taken them."""
    pitches = (1,) if max(len(line.text) for line in filled) <= header.columns else (3, 2, 1)
    if (columns := _columns(lines, filled, pitches)) is None:
        return None
    rows, margin, _ = columns
    if len(filled) == header.rows:
        rows = [row for row in rows if row.strip()]
    elif len(rows) < header.rows or "".join(rows[header.rows :]).strip():
        return None
    width = max(len(row.rstrip()) for row in rows)
    margin = 0 if width == header.columns else margin
    if margin + width > header.columns:
        return None
    rows = [(BLANK * margin + row)[: header.columns] for row in rows[: header.rows]]
    whole = [row.ljust(header.columns) for row in rows]
    used = set().union(*(line.packed for line in filled))
    if whole == rows and (used.isdisjoint(WRITTEN_ZEROS) or used.isdisjoint(ANY_COVERED)):
        return whole
    return whole if used.isdisjoint(WRITTEN_ZEROS) and _could_be_zeros(whole) else None


def _columns(
    lines: list[Line], filled: list[Line], pitches: tuple[int, ...]
) -> tuple[list[str], int, bool] | None:
    """Cut lines into columns a pitch apart, as a terminal shows them.

    Returns the rows from the first column with a symbol on, how many columns would fit before that
    one, and whether all the lines are equally long.
    """
    texts = [line.text for line in filled]
    if any(line.has_separators for line in filled):
        return None
    if max(map(len, texts)) > 4 * MAX_SIDE:
        return None
    indent = min(len(text) - len(text.lstrip()) for text in texts)
    pitch = next(
        pitch
        for pitch in pitches
        if all(line.text[indent::pitch].replace(BLANK, "") == line.packed for line in filled)
        or pitch == 1
    )
    shortest = max(len(text.rstrip()) for text in texts)
    # A line of spaces is a row of zeros only if it is as long as the board is wide.
    rows = [
        line.text[indent::pitch] if line.packed or len(line.text) >= shortest else ""
        for line in lines
    ]
    if not set("".join(rows)) <= set("".join(line.packed for line in filled)) | {BLANK}:
        return None
    return rows, indent // pitch, len(set(map(len, texts))) == 1


def _without_empty_ends(rows: list[str]) -> list[str]:
    kept = [at for at, row in enumerate(rows) if row]
    return rows[kept[0] : kept[-1] + 1]


def _could_be_zeros(rows: list[str]) -> bool:
    """Say whether all the blanks touch only open cells, as zeros do in a game."""
    flat = "".join(rows)
    if len(rows) > MAX_SIDE or len(rows[0]) > MAX_SIDE:
        return False
    is_closed = {ord(symbol): symbol not in DIGITS + BLANK for symbol in set(flat)}
    near = count_mines(flat.translate(is_closed).encode(), len(rows), len(rows[0]))
    return BLANK not in compress(flat, near)


def blanks_in_doubt() -> FormatError:
    return FormatError(
        tr(
            "the blanks are in doubt, as they may be cells or only a gap: "
            "write dots for them, or start with a line such as 9x9x10"
        )
    )
