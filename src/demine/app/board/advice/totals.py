"""Proofs that set the numbers' mines against the mines that are left."""

from collections.abc import Iterator, Sequence

from demine.app.board.advice.telling import Beat, Telling
from demine.app.board.advice.words import line, mines_label, spelled
from demine.app.board.marks import GOLD, Group, Line, Marks
from demine.coach.reasons import Reading, Reason
from demine.core.cells import HIDDEN, IS_COVERED, find_all
from demine.language import tr, tr_count
from demine.solver.proofs.clues import cells_of

_MOST_LIT = 500


def mines_left(telling: Telling) -> Beat:
    """Point out the total, and the numbers if there are any."""
    left = telling.reasons[0]
    lines = [line(telling.in_words(left))]
    if not telling.numbers:
        return Beat(lines, whole_board(telling, []), [telling.look, left])
    look = telling.looking()
    marks = whole_board(telling, look.marks.groups)
    return Beat([*lines, *look.lines], marks, [telling.look, left], look.focus)


def whole_board(telling: Telling, groups: Sequence[Group]) -> Marks:
    """Every covered cell has a part in the total, so none is dimmed."""
    covered = telling.position.cells.translate(IS_COVERED)
    if covered.count(1) > _MOST_LIT:
        return Marks(groups)
    return Marks(groups, lit=list(find_all(covered, 1)), dims=True)


def counting(telling: Telling) -> Iterator[Beat]:
    left, *sums, last = telling.reasons
    yield mines_left(telling)
    if not telling.numbers:
        lines = [line(telling.in_words(left)), line(telling.in_words(last))]
        yield telling.conclusion(lines, whole_board(telling, []), [last], _rest(telling))
        return
    held = sums[-1] if telling.is_mine else last
    if len(telling.numbers) > 1:
        for each in telling.claims(Reading.NEEDS):
            sums.remove(each)
            (clue,) = each.numbers
            marks = telling.marks([telling.group(clue)])
            yield Beat([telling.reading(clue)], marks, [each], clue.place)
    words, marks = _held(telling, held), whole_board(telling, _groups(telling, held))
    yield Beat([words], marks, sums, telling.numbers[0].place)
    rest = telling.in_words(last) if telling.is_mine else tr("That is every mine that is left.")
    yield telling.conclusion([words, line(rest)], marks, [last], _rest(telling))


def _rest(telling: Telling) -> set[int]:
    """Return the cells that no number of the proof touches, unless they are too many to mark."""
    shown = telling.position.cells
    if shown.count(HIDDEN) > _MOST_LIT:
        return set()
    return set(find_all(shown, HIDDEN)) - cells_of(telling.numbers)


def _groups(telling: Telling, held: Reason) -> list[Group]:
    if telling.has_chips:
        return [telling.group(clue) for clue in telling.numbers]
    label = mines_label(held.mines)
    if telling.is_mine:
        label = tr_count("at most {count} mine", "at most {count} mines", held.mines)
    return [Group(GOLD, [clue.place for clue in held.numbers], sorted(held.cells), label=label)]


def _held(telling: Telling, held: Reason) -> Line:
    if len(held.numbers) == 1:
        return telling.reading(held.numbers[0])
    if telling.is_mine:
        words = tr_count(
            "These numbers allow at most {few} mine in the coloured cells.",
            "These numbers allow at most {few} mines in the coloured cells.",
            held.mines,
            few=spelled(held.mines),
        )
    else:
        words = tr_count(
            "These numbers share no cell, so the coloured cells hold {few} mine.",
            "These numbers share no cell, so the coloured cells hold {few} mines.",
            held.mines,
            few=spelled(held.mines),
        )
    return line(words)
