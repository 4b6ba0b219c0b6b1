"""The names that players give to deductions, and a lesson on each."""

from enum import StrEnum

from demine.core.errors import InputError
from demine.core.text import quoted
from demine.language import Text, commas, later, later_in, tr


class Pattern(StrEnum):
    """In teaching order. The values are stored, and are in JSON: never change one."""

    ALL_MINES = "all mines"
    ALL_SAFE = "all safe"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    OVERLAP = "overlap"
    CHAIN = "chain"
    MINE_TOTAL = "mine total"

    @property
    def digits(self) -> int:
        """How many numbers its name spells out: three for 1-2-1, and none for a name in words."""
        return sum(map(str.isdigit, self))


PATTERNS = tuple(Pattern)

# A name in digits is the same in every language.
_TITLES: dict[str, Text] = {
    Pattern.ALL_MINES: later_in("name of a pattern", "obvious mines"),
    Pattern.ALL_SAFE: later_in("name of a pattern", "obvious safe cells"),
    Pattern.OVERLAP: later_in("name of a pattern", "overlap"),
    Pattern.CHAIN: later_in("name of a pattern", "chain"),
    Pattern.MINE_TOTAL: later_in("name of a pattern", "mine total"),
}
_LESSONS: dict[str, Text] = {
    Pattern.ALL_MINES: later(
        "A number counts the mines in the eight cells around it. When it touches only as many "
        "covered cells as it counts, all of them are mines."
    ),
    Pattern.ALL_SAFE: later(
        "When a number already touches as many known mines as it counts, every other cell "
        "around it is safe."
    ),
    Pattern.ONE_ONE: later(
        "When all the covered cells of one 1 also touch a second 1, both count the same mine. "
        "The second 1's other cells are safe. Look for this where a row of 1s meets an edge."
    ),
    Pattern.ONE_TWO: later(
        "The cells that a 1 shares with a 2 can hold only one mine. If the 2 has just one other "
        "cell, that is its second mine, and the 1's other cells are safe."
    ),
    Pattern.ONE_TWO_ONE: later(
        "Along a straight wall of covered cells, 1-2-1 is a 1-2 from each side. The cells "
        "facing the 1s are mines, and the cell facing the 2 is safe."
    ),
    Pattern.ONE_TWO_TWO_ONE: later(
        "Along a straight wall of covered cells, 1-2-2-1 is a 1-2 from each end. The cells "
        "facing the 2s are mines, and the cells facing the 1s are safe."
    ),
    Pattern.OVERLAP: later(
        "Any two numbers that share cells can be compared. Ask how many mines the shared cells "
        "must hold for one number, and what that leaves for the other."
    ),
    Pattern.CHAIN: later(
        "Some cells need three numbers or more. Suppose that a cell is a mine, and follow what "
        "each number then demands. If one of them cannot be met, the cell is safe. "
        "It works the other way round too."
    ),
    Pattern.MINE_TOTAL: later(
        "Near the end, count the mines that are left. If the numbers need them all, every other "
        "cell is safe. If the numbers cannot hold them all, the rest lie elsewhere."
    ),
}


def known_pattern(name: str) -> Pattern:
    """Return the pattern with this stored name, or raise InputError."""
    if name not in PATTERNS:
        raise InputError(
            tr(
                "unknown pattern {name}: choose from {patterns}",
                name=quoted(name),
                patterns=commas(PATTERNS),
            )
        )
    return Pattern(name)


def lesson(pattern: str) -> str:
    return str(_LESSONS[known_pattern(pattern)])


def heading(pattern: str) -> str:
    """Name a pattern where it stands alone, as in a list."""
    name = title(pattern)
    return name[:1].upper() + name[1:]


def title(pattern: str) -> str:
    """Name a pattern for the player. One that this release does not know keeps its stored name."""
    return str(_TITLES.get(pattern, pattern))
