"""The marking of an answer, in words for the eye: the board shows which cell is meant."""

from demine.coach.drills import Marking
from demine.coach.judgements import Grade
from demine.language import later, tr

_WRONG = {
    Grade.IS_SAFE: later("A cell that you flagged is safe."),
    Grade.IS_A_MINE: later("A cell that you marked safe is a mine."),
    Grade.IS_UNDECIDED: later("A cell that you marked could be a mine or safe."),
}


def headline(marking: Marking) -> str:
    if marking.correct:
        return tr("Solved")
    return tr("Not quite") if marking.wrong else tr("There is more to find")


def words(marking: Marking) -> str:
    return str(_WRONG.get(marking.grade, marking.text))
