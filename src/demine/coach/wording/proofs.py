"""The reasons of a proof. No sentence has two different counts that each govern a noun.

A sentence whose subject may be one number or several is there twice, so that its verb can agree.
"""

from demine.coach.reasons import Comparing, Counting, Reading, Reason
from demine.coach.wording.names import BESIDE, FOR, SUBJECT, Names
from demine.core.cells import FLAG, neighbours
from demine.language import number, tr, tr_count
from demine.solver.proofs.clues import Clue


def reading(claim: Reading, reason: Reason, names: Names) -> str:
    clue = reason.numbers[0]
    match claim:
        case Reading.BLANK:
            return tr("{number} touches no mines at all.", number=names.of(clue, SUBJECT))
        case Reading.ALL_SAFE:
            return tr_count(
                "{number} already touches {count} flagged mine, "
                "so the other cells around it are safe.",
                "{number} already touches {count} flagged mines, "
                "so the other cells around it are safe.",
                names.position.cells[clue.place],
                number=names.of(clue, SUBJECT),
            )
        case Reading.ALL_MINES:
            return _all_mines(clue, names)
        case Reading.NEEDS:
            return _needs(clue, names)
        case Reading.NEED_TOGETHER if names.are_all(reason.numbers):
            return tr_count(
                "These numbers share no cell, so together they need {count} mine.",
                "These numbers share no cell, so together they need {count} mines.",
                reason.mines,
            )
        case Reading.NEED_TOGETHER:
            return tr_count(
                "{numbers} share no cell, so together they need {count} mine.",
                "{numbers} share no cell, so together they need {count} mines.",
                reason.mines,
                numbers=names.all_of(reason.numbers, SUBJECT),
            )
        case Reading.ADD_UP:
            return tr_count(
                "Add up the mines that the {count} number in {area} still needs.",
                "Add up the mines that the {count} numbers in {area} still need.",
                len(reason.numbers),
                area=names.area(reason.numbers),
            )


def _all_mines(clue: Clue, names: Names) -> str:
    position, name = names.position, names.of(clue, SUBJECT)
    value = position.cells[clue.place]
    around = neighbours(clue.place, position.rows, position.columns)
    if value == 1:
        return tr("{number} touches only one covered cell, so its mine must be there.", number=name)
    if any(position.cells[cell] == FLAG for cell in around):
        return tr_count(
            "{number} touches only {count} covered cell, counting flags, so it is a mine.",
            "{number} touches only {count} covered cells, counting flags, so each is a mine.",
            value,
            number=name,
        )
    return tr_count(
        "{number} touches only {count} covered cell, so it is a mine.",
        "{number} touches only {count} covered cells, so each is a mine.",
        value,
        number=name,
    )


def _needs(clue: Clue, names: Names) -> str:
    name = names.of(clue, SUBJECT)
    if flagged := names.position.cells[clue.place] - clue.mines:
        return tr_count(
            "{number} touches {count} flagged mine, so it needs {more} more.",
            "{number} touches {count} flagged mines, so it needs {more} more.",
            flagged,
            number=name,
            more=clue.mines,
        )
    return tr_count(
        "{number} needs {count} mine.", "{number} needs {count} mines.", clue.mines, number=name
    )


def comparing(claim: Comparing, reason: Reason, names: Names) -> str:
    match claim:
        case Comparing.SHARED_AT_MOST:
            return _shared_at_most(reason, names)
        case Comparing.REST_ARE_MINES:
            return tr_count(
                "That leaves {count} mine to find, "
                "and just {count} other cell next to {beside_number} could hold it.",
                "That leaves {count} mines to find, "
                "and just {count} other cells next to {beside_number} could hold them.",
                reason.mines,
                beside_number=names.any_of(reason.numbers, BESIDE),
            )
        case Comparing.SHARED_AT_LEAST:
            return _shared_at_least(reason, names)
        case Comparing.ALL_SHARED:
            return tr_count(
                "Every undecided cell next to {beside_number} is also next to {beside_other}, "
                "so the cells that they share hold {count} mine.",
                "Every undecided cell next to {beside_number} is also next to {beside_other}, "
                "so the cells that they share hold {count} mines.",
                reason.mines,
                beside_number=names.any_of(reason.numbers, BESIDE),
                beside_other=names.any_of(reason.limits, BESIDE),
            )
        case Comparing.REST_ARE_SAFE:
            # Translators: both blanks name the same number, or the same few numbers.
            return tr(
                "That is enough for {for_numbers}, "
                "so the other cells next to {beside_number} are safe.",
                for_numbers=names.all_of(reason.limits, FOR),
                beside_number=names.any_of(reason.limits, BESIDE),
            )


def _shared_at_most(reason: Reason, names: Names) -> str:
    needy = names.all_of(reason.numbers, SUBJECT)
    limits = {
        "beside_other": names.any_of(reason.limits, BESIDE),
        "other": names.any_of(reason.limits, SUBJECT),
    }
    if len(reason.numbers) == 1:
        # Translators: {beside_other} and {other} name the same number, or a few joined by "or".
        return tr_count(
            "{number} can get at most {count} mine from the cells shared with {beside_other}, "
            "or {other} would have too many.",
            "{number} can get at most {count} mines from the cells shared with {beside_other}, "
            "or {other} would have too many.",
            reason.mines,
            number=needy,
            **limits,
        )
    # Translators: {numbers} names two numbers or more.
    return tr_count(
        "{numbers} can get at most {count} mine from the cells shared with {beside_other}, "
        "or {other} would have too many.",
        "{numbers} can get at most {count} mines from the cells shared with {beside_other}, "
        "or {other} would have too many.",
        reason.mines,
        numbers=needy,
        **limits,
    )


def _shared_at_least(reason: Reason, names: Names) -> str:
    needy = names.all_of(reason.numbers, SUBJECT)
    unshared = sum(clue.mines for clue in reason.numbers) - reason.mines
    blanks = {"beside_other": names.any_of(reason.limits, BESIDE), "shared": reason.mines}
    if len(reason.numbers) == 1:
        # Translators: {shared} is a figure, which counts mines.
        return tr_count(
            "{number} can fit only {count} mine in cells that do not touch {beside_other}, "
            "so the cells that they share hold at least {shared}.",
            "{number} can fit only {count} mines in cells that do not touch {beside_other}, "
            "so the cells that they share hold at least {shared}.",
            unshared,
            number=needy,
            **blanks,
        )
    # Translators: {numbers} names two numbers or more. {shared} is a figure, which counts mines.
    return tr_count(
        "{numbers} can fit only {count} mine in cells that do not touch {beside_other}, "
        "so the cells that they share hold at least {shared}.",
        "{numbers} can fit only {count} mines in cells that do not touch {beside_other}, "
        "so the cells that they share hold at least {shared}.",
        unshared,
        numbers=needy,
        **blanks,
    )


def counting(claim: Counting, reason: Reason, names: Names) -> str:
    is_one_number = len(reason.numbers) == 1
    match claim:
        case Counting.MINES_LEFT:
            return _mines_left(names.position.mines, reason.mines)
        case Counting.ALL_LEFT_ARE_MINES:
            return tr_count(
                "With only {count} undecided cell left, it must be a mine.",
                "With only {count} undecided cells left, each must be a mine.",
                reason.mines,
            )
        case Counting.NONE_LEFT:
            return tr("No mine is left for any other cell.")
        case Counting.HOLD_AT_MOST if is_one_number:
            return tr_count(
                "So the cells next to that number hold at most {count} mine.",
                "So the cells next to that number hold at most {count} mines.",
                reason.mines,
            )
        case Counting.HOLD_AT_MOST:
            return tr_count(
                "So the cells next to these numbers hold at most {count} mine.",
                "So the cells next to these numbers hold at most {count} mines.",
                reason.mines,
            )
        case Counting.REST_ARE_MINES:
            return tr_count(
                "That leaves {count} mine for the rest of the board, "
                "which has just {count} undecided cell.",
                "That leaves {count} mines for the rest of the board, "
                "which has just {count} undecided cells.",
                reason.mines,
            )
        case Counting.REST_ARE_SAFE if is_one_number:
            return tr(
                "That uses up every mine, so any cell that is not next to that number is safe."
            )
        case Counting.REST_ARE_SAFE:
            return tr(
                "That uses up every mine, so any cell that is not next to these numbers is safe."
            )


def _mines_left(total: int, left: int) -> str:
    if left == total:
        return tr_count(
            "The board has {count} mine in total.", "The board has {count} mines in total.", total
        )
    if left == 0:
        return tr_count(
            "The board has {count} mine in total, and you have found it.",
            "The board has {count} mines in total, and you have found every one.",
            total,
        )
    return tr_count(
        "The board has {count} mine in total and you have found {found}, which leaves {left}.",
        "The board has {count} mines in total and you have found {found}, which leaves {left}.",
        total,
        found=number(total - left),
        left=number(left),
    )
