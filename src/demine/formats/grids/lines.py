"""Takes the markup of chats and forums off a text, so that one character is one cell.

Spaces stay where they are, since they may be cells too.
"""

import re
from typing import NamedTuple

from demine.core import text
from demine.core.cells import MAX_SIDE
from demine.core.errors import FormatError
from demine.core.position import header_in
from demine.formats.checks import check_stated_size
from demine.formats.grids.symbols import KNOWN, SEPARATORS, SHORT_NAMES
from demine.language import number, tr

MAX_LINES = 5000  # the largest board, with a ruled line under each row, takes 2,000

_MOST_ON_ONE_LINE = 1_000_000  # characters
_LABEL = 4  # characters that a row may have beside its cells
FENCE = "```"
_EMOJI_PARTS = "\ufe0e\ufe0f\u20e3"  # without these, a keycap is its digit
_DROPPED = _EMOJI_PARTS + '"`\\'
_BRACKETS = "[]()"
_BARS = "│┃║¦"
_SEPARATORS = str.maketrans("", "", SEPARATORS)

_FENCE_LINE = re.compile(r"(?i)\s{0,9}(?:(?:```|~~~)(?:te?xt|plain\w*|csv|md)?|\[/?code\])\s*")
_COLOUR = re.compile(r"\x1b\[[\d;]{0,40}m")
_TAG = re.compile(r"(?i)\[/?(?:code|spoiler|pre|tt)\]")
_SHORT_NAME = re.compile(r":([a-z_]{3,30}):")
_SPOILER = re.compile(r"\|\|([^|]{1,40})\|\||>!([^<]{1,40})!<")
_FRAMED = re.compile(r"\s*\|([^|]{2,})\|\s*")
_QUOTE = re.compile(r"^(?: {0,9}>)+ ?(?!\d+%)")
# The frame of a table. Without a corner, or a bar among them, dashes may be covered cells.
_RULE = re.compile(r"[-=+|:\s─-╿]*+")
_DASHES = re.compile("---|===|[─━═]")
_CORNER = re.compile(r"[=+─-╿]|-[:\s]*+\|[:\s]*+-")


class Line(NamedTuple):
    number: int  # in the text, from 1
    text: str
    packed: str  # without the spaces and separators

    @property
    def is_row(self) -> bool:
        """Whether it holds cells and nothing else."""
        return bool(self.packed) and KNOWN.issuperset(self.packed)

    @property
    def has_separators(self) -> bool:
        return any(mark in self.text for mark in SEPARATORS)


def lines_of(source: str) -> list[Line]:
    """Return every line from the first that is not empty to the last, but for a table's frame."""
    source = text.tidy(source).replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")
    if len(source) < _MOST_ON_ONE_LINE and "\n" not in source.strip():
        source = _in_lines(source)
    skipped = len(source) - len(source := source.lstrip("\n"))
    raw = source.split("\n", MAX_LINES)
    if len(raw) > MAX_LINES and raw.pop().strip():
        raise FormatError(tr("more lines than the limit of {most}", most=number(MAX_LINES)))
    found = []
    for place, line in enumerate(raw, skipped + 1):
        text.check_line_length(len(line), place)
        if len(line) > 10 * MAX_SIDE and "\t" not in line:  # too long for its spaces to be cells
            line = " ".join(line.split())
        if _RULE.fullmatch(line) and _DASHES.search(line) and _CORNER.search(line):
            continue
        found.append(bare := line_of(place, _without_markup(line)))
        # At once, not after a thousand such lines. `demine play` prints two rows side by side.
        if len(bare.packed) > MAX_SIDE + _LABEL and "   " not in bare.text and bare.is_row:
            check_stated_size(1, len(bare.packed))
    return found


def line_of(place: int, line: str) -> Line:
    return Line(place, line, "".join(line.split()).translate(_SEPARATORS))


def _in_lines(source: str) -> str:
    """Break up a board that a program, or a field for one line, has put on one line."""
    if re.match(r"\s*\[\s*\[", source):
        return re.sub(r"\]\s*+,?\s*+\[", "]\n[", source)
    words = [word for word in re.split(r"""[\s,;/\[\]"']+""", source) if word]
    rows = words[1:] if words and header_in(words[0][:30]) else words
    is_a_board = len(words) > 1 and len(set(map(len, rows))) == 1 and len(rows[0]) > 1
    are_cells = KNOWN.issuperset("".join(rows).upper()) and "-1" not in rows
    return "\n".join(words) if is_a_board and are_cells else source


def _without_markup(line: str) -> str:
    if _FENCE_LINE.fullmatch(line):
        return FENCE  # so that it ends the board, as any line of prose does
    if len(line) > 100_000:  # too long for a row in any markup, and slow to search
        return line.upper()
    if "[" in line:
        line = _TAG.sub("", _COLOUR.sub("", line))
    for mark in _DROPPED:
        line = line.replace(mark, "")
    line = _SHORT_NAME.sub(lambda name: SHORT_NAMES.get(name[1], name[0]), line)
    if "|" in line or ">" in line:
        opened = _SPOILER.sub(lambda spoiler: (spoiler[1] or spoiler[2]).strip() or ".", line)
        # If bars are left it is a table, and two of them are an empty cell.
        line = _QUOTE.sub("", line if "|" in opened else opened)
    for mark in _BRACKETS:
        line = line.replace(mark, " ")
    for mark in _BARS:
        line = line.replace(mark, "|")
    if line.count("|") == 2 and (framed := _FRAMED.fullmatch(line)):
        line = framed[1]
    return line.upper().replace("×", "X").replace("\N{CYRILLIC CAPITAL LETTER HA}", "X")
