"""The reasons of a proof that goes from number to number, from a fact or from a supposition."""

from demine.coach.reasons import MOST_FOLLOWED, Following, Reason, Supposing
from demine.coach.wording.names import FOR, SUBJECT, Names, places
from demine.language import listed, tr, tr_count

_MOST_PLACES = 2  # more cells than this are "its other cells"


def following(claim: Following, reason: Reason, names: Names) -> str:
    name = names.of(reason.numbers[0], SUBJECT)
    if claim is Following.ALL_SAFE:
        return tr("Then {number} has all its mines, so its other cells are safe.", number=name)
    return tr_count(
        "Then {number} still needs {count} mine, and has just {count} cell left for it.",
        "Then {number} still needs {count} mines, and has just {count} cells left for them.",
        reason.mines,
        number=name,
    )


def supposing(claim: Supposing, reason: Reason, names: Names) -> str:
    match claim:
        case Supposing.SUPPOSE:
            place = places(reason.cells, names.position.columns)
            if reason.mines:
                return tr("Suppose that {place} were a mine.", place=place)
            return tr("Suppose that {place} were safe.", place=place)
        case Supposing.THEN_MINES:
            return _then_mines(reason, names)
        case Supposing.THEN_SAFE:
            return _then_safe(reason, names)
        case Supposing.TOO_MANY:
            return tr(
                "Then {number} would touch too many mines, which cannot be.",
                number=names.of(reason.numbers[0], SUBJECT),
            )
        case Supposing.TOO_FEW:
            return tr(
                "Then {number} would touch too few mines, which cannot be.",
                number=names.of(reason.numbers[0], SUBJECT),
            )
        case Supposing.NO_WAY:
            return tr(
                "Then no way of placing mines would satisfy {objects} at once.",
                objects=listed(names.objects(reason.numbers)),
            )
        case Supposing.OVER_THE_TOTAL:
            return tr_count(
                "That takes {count} mine, which is too many.",
                "That takes {count} mines, which is too many.",
                reason.mines,
            )
        case Supposing.NO_ROOM:
            return tr_count(
                "Then too few cells would remain for the last mine.",
                "Then too few cells would remain for the last {count} mines.",
                reason.mines,
            )
        case Supposing.NONE_LEFT if len(reason.numbers) > MOST_FOLLOWED:
            return tr_count(
                "Then no mine would be left for the {count} number in {area}.",
                "Then no mine would be left for the {count} numbers in {area}.",
                len(reason.numbers),
                area=names.area(reason.numbers),
            )
        case Supposing.NONE_LEFT:
            return tr(
                "Then no mine would be left for {for_numbers}.",
                for_numbers=names.all_of(reason.numbers, FOR),
            )
        case Supposing.NO_WAY_WITH_THE_TOTAL:
            return tr_count(
                "Then no way of placing the last mine would satisfy {objects}.",
                "Then no way of placing the last {count} mines would satisfy {objects}.",
                reason.mines,
                objects=listed(names.objects(reason.numbers)),
            )


def _then_mines(reason: Reason, names: Names) -> str:
    name = names.of(reason.numbers[0], SUBJECT)
    if len(reason.cells) <= _MOST_PLACES:
        return tr_count(
            "Then {number} would still need {count} mine, at {places}.",
            "Then {number} would still need {count} mines, at {places}.",
            reason.mines,
            number=name,
            places=places(reason.cells, names.position.columns),
        )
    return tr_count(
        "Then {number} would still need {count} mine, at its other cell.",
        "Then {number} would still need {count} mines, at its other cells.",
        reason.mines,
        number=name,
    )


def _then_safe(reason: Reason, names: Names) -> str:
    name = names.of(reason.numbers[0], SUBJECT)
    if not 0 < len(reason.cells) <= _MOST_PLACES:
        return tr(
            "Then {number} would need no more mines, so its other cells would be safe.", number=name
        )
    cells = places(reason.cells, names.position.columns)
    if len(reason.cells) == 1:
        return tr(
            "Then {number} would need no more mines, so {place} would be safe.",
            number=name,
            place=cells,
        )
    # Translators: {places} names two cells.
    return tr(
        "Then {number} would need no more mines, so {places} would be safe.",
        number=name,
        places=cells,
    )
