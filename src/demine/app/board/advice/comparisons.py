"""Proofs that compare what some numbers need with what others allow."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from demine.app.board.advice.telling import Beat, Telling
from demine.app.board.advice.words import GOLD, PINK, TEAL, VIOLET, line, mines_label, spelled
from demine.app.board.marks import Group
from demine.coach.reasons import Comparing, Reading
from demine.language import sentences, tr, tr_count
from demine.solver.proofs.clues import Clue, cells_of

_Clues = Sequence[Clue]


def comparison(telling: Telling) -> Iterator[Beat]:
    """Read the numbers of one side, a step each. Then hold the other side, in violet, to them."""
    shared, rest = telling.reasons[-2:]
    is_inside = shared.claim is Comparing.ALL_SHARED
    first, second = (rest.numbers, rest.limits) if is_inside else (rest.limits, rest.numbers)
    telling.colours = dict(zip(first, cycle([GOLD, TEAL, PINK]))) | dict.fromkeys(second, VIOLET)
    readings = {reason.numbers[0]: reason for reason in telling.claims(Reading.NEEDS)}
    is_pair = len(telling.numbers) == 2

    for clue in first:
        lines, reasons, groups = [telling.reading(clue)], [readings[clue]], [telling.group(clue)]
        if clue is first[0]:
            reasons.insert(0, telling.look)
            groups += telling.outlines(other for other in telling.numbers if other != clue)
        if is_pair:
            question = tr("What does that tell the {number}?", number=telling.chips(*second))
            lines.append(line(question))
        yield Beat(lines, telling.marks(groups), reasons, clue.place)

    if is_inside:
        words, label = _has_enough(telling, second, is_pair=is_pair), ""
    else:
        outside = len(cells_of(second) - cells_of(first))
        limit = _cannot_get_more if telling.is_mine else _takes_them_all
        words = sentences(_needs(telling, second), limit(shared.mines, outside, is_pair=is_pair))
        label = mines_label(sum(clue.mines for clue in second))
    held = Group(VIOLET, [clue.place for clue in second], sorted(cells_of(second)), False, label)
    told = [readings[clue] for clue in first]
    yield telling.conclusion(
        [telling.reading(first[0]), line(words)] if is_pair else [line(words)],
        telling.marks([*map(telling.group, first), held]),
        [reason for reason in telling.reasons if reason not in told],
        rest.cells,
    )


def _has_enough(telling: Telling, clues: _Clues, *, is_pair: bool) -> str:
    number, mines = telling.chips(*clues), sum(clue.mines for clue in clues)
    if len(clues) > 1:
        return tr_count(
            "Between them, the {numbers} touch all the coloured cells, "
            "and can take only that mine.",
            "Between them, the {numbers} touch all the coloured cells, "
            "and can take only those {few} mines.",
            mines,
            numbers=number,
            few=spelled(mines),
        )
    if not is_pair:
        return tr_count(
            "The {number} touches all the coloured cells, and that mine is all it needs.",
            "The {number} touches all the coloured cells, and those {few} mines are all it needs.",
            mines,
            number=number,
            few=spelled(mines),
        )
    if telling.flags_of(clues[0]):
        return tr_count(
            "The {number} touches those cells too, so that is its last mine.",
            "The {number} touches those cells too, so those are its last mines.",
            mines,
            number=number,
        )
    return tr_count(
        "The {number} touches those cells too, so that is its mine.",
        "The {number} touches those cells too, so those are its mines.",
        mines,
        number=number,
    )


def _needs(telling: Telling, clues: _Clues) -> str:
    number, mines = telling.chips(*clues), sum(clue.mines for clue in clues)
    few = spelled(mines)
    if len(clues) > 1:
        return tr_count(
            "Together, the {numbers} still need {few} mine.",
            "Together, the {numbers} still need {few} mines.",
            mines,
            numbers=number,
            few=few,
        )
    if telling.flags_of(clues[0]):
        return tr_count(
            "The {number} still needs {few} mine.",
            "The {number} still needs {few} mines.",
            mines,
            number=number,
            few=few,
        )
    return tr_count(
        "The {number} needs {few} mine.",
        "The {number} needs {few} mines.",
        mines,
        number=number,
        few=few,
    )


def _cannot_get_more(shared: int, outside: int, *, is_pair: bool) -> str:
    if is_pair:
        # Translators: {other} counts mines.
        return tr_count(
            "The gold cells give only {other}, and it has just {few} other cell.",
            "The gold cells give only {other}, and it has just {few} other cells.",
            outside,
            few=spelled(outside),
            other=spelled(shared),
        )
    return tr_count(
        "The coloured cells give {other} at most, and just {few} other cell is in reach.",
        "The coloured cells give {other} at most, and just {few} other cells are in reach.",
        outside,
        few=spelled(outside),
        other=spelled(shared),
    )


def _takes_them_all(shared: int, outside: int, *, is_pair: bool) -> str:
    if is_pair:
        return tr_count(
            "Only {other} can be elsewhere, so it must touch the gold cells' mine.",
            "Only {other} can be elsewhere, so it must touch the gold cells' mines.",
            shared,
            other=spelled(outside),
        )
    return tr_count(
        "Only {few} fits outside the coloured cells, so that takes every mine that they hold.",
        "Only {few} fit outside the coloured cells, so that takes every mine that they hold.",
        outside,
        few=spelled(outside),
    )
