"""The lessons in their order, and the position that each shows before it asks anything."""

from demine.coach import patterns
from demine.coach.excerpts import turn
from demine.coach.patterns import PATTERNS, Pattern
from demine.coach.puzzles.teaching import teaching_position
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.language import tr

# The names are stored: never change one.
FIRST_GAME, GUESSING = "first game", "guessing"
LESSONS = (FIRST_GAME, *PATTERNS, GUESSING)

_EXAMPLES: dict[str, str] = {
    Pattern.ALL_MINES: "5x4x3 0001H 0112H 01HHH 01HHH",
    Pattern.ALL_SAFE: "5x4x3 0001H 0112H 01FHH 01HHH",
    Pattern.ONE_ONE: "5x4x4 00000 11111 HHHHH HHHHH",
    Pattern.ONE_TWO: "5x4x5 00000 12221 HHHHH HHHHH",
    Pattern.ONE_TWO_ONE: "5x4x5 00000 12121 HHHHH HHHHH",
    Pattern.ONE_TWO_TWO_ONE: "4x4x4 0000 1221 HHHH HHHH",
    Pattern.OVERLAP: "4x4x6 HHHH H41H HHHH HHHH",
    Pattern.CHAIN: "4x4x5 01HH 13HH HHHH HHHH",
    Pattern.MINE_TOTAL: "4x4x2 H2HH F211 1100 0000",
    GUESSING: "6x5x9 HHHHHH H1HHHH HHHHHH HHHH4H HHHHHH",
}
# Their numbers share no cell, so that each risk can be worked out in the head.
_GUESSES = (
    "6x5x9 HHHHH1 HHHHHH HHHHHH H2HHHH HHHHH2",
    "6x5x8 1HHHHH HHHHHH HHHH1H HHHHHH H3HHHH",
    "6x5x10 HH1HHH HHHHHH HHHHHH HHHH3H 1HHHHH",
)


def title(lesson: str) -> str:
    if lesson == FIRST_GAME:
        return tr("Your first game")
    if lesson == GUESSING:
        return tr("A good guess")
    return (
        tr("The {pattern} pattern", pattern=lesson)
        if Pattern(lesson).digits
        else patterns.heading(lesson)
    )


def text(lesson: str) -> str:
    """Return what a lesson after the first has to say."""
    if lesson != GUESSING:
        return patterns.lesson(lesson)
    return tr(
        "When nothing is certain, take the lowest risk. A 1 among eight covered cells leaves each "
        "a risk of one in eight. Compare that with the other numbers, and with the mines that are "
        "left for the cells that no number touches."
    )


def example(lesson: str) -> Position:
    return _position(_EXAMPLES[lesson])


def exercise(lesson: str, seed: int) -> Position:
    """Return a position that is solved in this lesson's way."""
    stream = RandomStream(seed, LESSONS.index(lesson))
    if lesson == GUESSING:
        return turn(_position(_GUESSES[stream.below(len(_GUESSES))]), stream)
    return teaching_position(Pattern(lesson), stream)


def _position(picture: str) -> Position:
    return Position.parse(picture.replace(" ", "\n"))
