"""Judges the lines at a board's top and bottom: each is a row, or prose, or in doubt."""

import re
from itertools import accumulate, pairwise

from demine.core.errors import FormatError
from demine.core.text import quoted
from demine.formats.grids import symbols
from demine.formats.grids.lines import Line
from demine.formats.grids.symbols import ANY_COVERED, DIGITS, KNOWN
from demine.language import tr

_MOST_TITLES = 3  # at each end
_TWO_CELLS = re.compile(r"[^\s,;|]{2}")
_MARKS = frozenset(symbols.FLAGS + symbols.MINES)
_ZEROS = frozenset("0.•")
# A board may well have any of these in its first or last row alone.
_NO_SURPRISE = frozenset(DIGITS + symbols.SQUARES) | _ZEROS


def without_titles(run: list[Line]) -> list[Line]:
    """Drop the lines at either end that are made of symbols only by chance, such as "Hmm?"."""
    for end in (0, -1) * _MOST_TITLES:
        filled = [line for line in run if line.packed]
        if len(filled) < 3:
            break
        line = filled.pop(end)
        at = run.index(line)
        is_apart = not run[at + (end or 1)].text.strip() and _some_touch(filled)
        if line.has_separators and any(each.has_separators for each in filled):
            continue
        others = [each.packed for each in filled]
        if _is_in_another_style(line, filled) or _is_a_title(line, others, is_apart):
            run = run[at + 1 :] if end == 0 else run[:at]
    return run


def check_is_prose(line: Line, rows: list[str]) -> None:
    """Refuse a line of prose, next to the rows, that may be one of them."""
    width, used = max(map(len, rows)), set(DIGITS).union(*rows)
    cells = sum(symbol in used for symbol in line.packed)
    has_their_symbols = not (used - set(DIGITS)).isdisjoint(line.packed)
    # The closer it is to their length, the fewer of their symbols it takes.
    share = 0.4 if abs(len(line.packed) - width) <= 1 else 0.7
    is_much_alike = has_their_symbols and cells >= max(share * len(line.packed), 2)
    words = re.split(r"[\s:,;|]+", line.text[:10_000].strip())
    lone_cells = sum(word in used for word in words)
    is_much_alike |= has_their_symbols and lone_cells >= max(len(words) / 2, 3)
    if is_much_alike or is_mistyped(line, width) or _holds_a_row(words, width, used):
        symbol = next(symbol for symbol in line.packed if symbol not in KNOWN)
        raise FormatError(
            tr(
                "line {line} looks like a row, but {symbol} is no cell",
                line=line.number,
                symbol=quoted(symbol.lower()),
            )
        )


def is_mistyped(line: Line, width: int) -> bool:
    """Say whether a line would be a row of this width but for a slip or two."""
    if abs(len(line.packed) - width) > 1:
        return False
    unknown = sum(symbol not in KNOWN for symbol in line.packed)
    has_a_word = re.search(r"[^\W\dHUXF]{2}", line.text)
    return unknown <= len(line.packed) // 2 and not (has_a_word and unknown * 4 > width)


def _some_touch(lines: list[Line]) -> bool:
    """Say whether some of these lines touch, so that a blank line is not just double spacing."""
    return any(two.number == one.number + 1 for one, two in pairwise(lines))


def _is_in_another_style(line: Line, others: list[Line]) -> bool:
    """Say whether it is a word or a date, or has no gaps where the rows all have."""
    used = set().union(*(each.packed for each in others))
    letters = set(line.packed) - {"F"}  # a row may have flags beside one other letter
    if line.packed.isalpha() and len(letters) > 1 and used.isdisjoint(letters) and _closed(used):
        return True
    if re.fullmatch(r"\d{4}-\d\d-\d\d", line.text.strip()):
        return True
    if len(line.packed) < 2 or line.text.strip() != line.packed or line.packed.isdigit():
        return False
    # The far end may be a title too.
    apart = [not _TWO_CELLS.search(each.text) for each in others]
    are_apart = all(apart) or (len(others) > 3 and (all(apart[1:]) or all(apart[:-1])))
    are_apart &= any(len(each.packed) > 1 for each, so in zip(others, apart, strict=True) if so)
    is_like_them = used >= set(line.packed) and {len(each.packed) for each in others} == {
        len(line.packed)
    }
    return are_apart and not is_like_them


def _is_a_title(line: Line, others: list[str], is_apart: bool) -> bool:
    own, used = set(line.packed), set().union(*others)
    widths = [len(row) for row in others]
    is_as_wide = len(line.packed) in widths
    if size := re.fullmatch(r"(\d{1,4})X(\d{1,4})", line.packed):
        numbers = sorted(map(int, size.groups()))
        if numbers == sorted((len(others), max(widths, key=widths.count))):
            return True
        if numbers[0] > 9:
            return _unless_it_fits(line, is_as_wide)
    if own <= {*DIGITS, "9"}:
        return not is_as_wide and ("9" in own or (is_apart and " " not in line.text))
    surprises = own - used - _NO_SURPRISE
    if len(own & _MARKS) == 1:  # a board's only flag has to be somewhere
        surprises -= _MARKS
    # A board has one symbol for what is closed. Either end may be a title with another.
    cells = "".join(others if len(set(widths)) == 1 else [line.packed, *others])
    commonest = max(sorted(_closed(set(cells))), key=cells.count, default=None)
    if commonest is None or commonest in own:
        return len(surprises) > 1 and not is_as_wide
    if not surprises:
        return is_apart and not is_as_wide and own.isdisjoint(used)
    return len(surprises) > 1 or is_apart or _unless_it_fits(line, is_as_wide)


def _closed(used: set[str]) -> set[str]:
    """Return the symbols that stand for a position's covered cells, or a layout's mines."""
    return used & (ANY_COVERED | {"*"} if used.isdisjoint(DIGITS[1:]) else ANY_COVERED)


def _unless_it_fits(line: Line, is_as_wide: bool) -> bool:
    if is_as_wide:
        raise FormatError(
            tr(
                "line {line} is in doubt, as it may be a row or only a title or a rule: "
                "remove it, or put a line such as 9x9x10 just above the rows",
                line=line.number,
            )
        )
    return True


def _holds_a_row(words: list[str], width: int, used: set[str]) -> bool:
    """Say whether a line starts or ends with a whole row, as `11xx <- here` does."""
    for ordered in (words, words[::-1]):
        cells = next((cells for cells in accumulate(ordered) if len(cells) >= width), "")
        fits = len(cells) == width > 1 and used | _ZEROS | {"F"} >= set(cells)
        if fits and not used.isdisjoint(cells):
            return True
    return False
