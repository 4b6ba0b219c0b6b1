"""How a card names things: a number by its chip, and cells by their colour."""

import re
from collections.abc import Sequence

from demine.app.board.marks import COLOURS, GOLD, TEAL, VIOLET, Chip, Line
from demine.language import later_in, listed, number, sentences, tr_count

# While a sentence is put together, a chip is one character of the private use area.
_FIRST_CHIP = 0xE000
_CHIP = re.compile("([\ue000-\ue0ff])")
_SPELLED = (
    # Translators: counts are spelled out so that nobody takes them for numbers on the board.
    # They fill {few} and {other}. If the word would have to agree with a noun, write the digit.
    later_in("a count in a hint", "one"),
    later_in("a count in a hint", "two"),
    later_in("a count in a hint", "three"),
    later_in("a count in a hint", "four"),
    later_in("a count in a hint", "five"),
    later_in("a count in a hint", "six"),
    later_in("a count in a hint", "seven"),
    later_in("a count in a hint", "eight"),
)


def chips(named: Sequence[Chip]) -> str:
    """Return what stands for these chips in a sentence's blank, until `line` draws them."""
    return listed(chr(_FIRST_CHIP + chip.number * len(COLOURS) + chip.colour) for chip in named)


def line(*texts: str, strong: bool = False) -> Line:
    """Make one line of these sentences."""
    parts = [
        Chip(*divmod(ord(piece) - _FIRST_CHIP, len(COLOURS))) if odd % 2 else piece
        for odd, piece in enumerate(_CHIP.split(sentences(*texts)))
        if piece
    ]
    return Line(parts, strong)


def spelled(count: int) -> str:
    return str(_SPELLED[count - 1]) if 0 < count <= len(_SPELLED) else number(count)


def coloured(colour: int, count: int) -> str:
    """Name the cells that are filled with a colour."""
    few = spelled(count)
    if colour == GOLD:
        # Translators: the names of coloured cells fill {in_cells}, which always follows "in".
        return tr_count("the gold cell", "the {few} gold cells", count, few=few)
    if colour == VIOLET:
        return tr_count("the violet cell", "the {few} violet cells", count, few=few)
    if colour == TEAL:
        return tr_count("the teal cell", "the {few} teal cells", count, few=few)
    return tr_count("the pink cell", "the {few} pink cells", count, few=few)


def mines_label(mines: int) -> str:
    return tr_count("{count} mine", "{count} mines", mines)
