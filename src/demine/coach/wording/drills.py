"""The marking of a drill."""

from demine.coach.judgements import Grade
from demine.coach.wording.names import where
from demine.language import later, sentence, tr, tr_count

_TRUTHS = {
    Grade.IS_OPEN: later("{place} is open."),
    Grade.IS_SAFE: later("{place} is safe."),
    Grade.IS_A_MINE: later("{place} is a mine."),
    Grade.IS_UNDECIDED: later("{place} could be a mine or safe."),
}


def word_grade(grade: Grade, *, wrong_cell: int, missed: int, columns: int) -> str:
    if grade is Grade.RIGHT:
        return tr("Right: that is everything that is certain.")
    if grade is Grade.RIGHT_SO_FAR:
        return tr_count(
            "Right so far, but {count} more cell can be worked out.",
            "Right so far, but {count} more cells can be worked out.",
            missed,
        )
    if grade is Grade.NOTHING_MARKED:
        return tr_count(
            "{count} cell can be worked out.", "{count} cells can be worked out.", missed
        )
    return sentence(_TRUTHS[grade].format(place=where(wrong_cell, columns)))
