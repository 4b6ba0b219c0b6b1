"""The judgement of a move, and the verdict on a game."""

from collections.abc import Iterable

from demine.coach.judgements import Finding, Luck, MoveKind, Remark
from demine.coach.wording.names import places
from demine.coach.wording.risks import odds_of, told_apart, why_best
from demine.language import later, later_in, number, percent, sentence, sentences, tr, tr_count

_KINDS = {
    MoveKind.FIRST: later_in("kind of move", "first"),
    MoveKind.SAFE: later_in("kind of move", "safe"),
    MoveKind.FORCED_GUESS: later_in("kind of move", "forced guess"),
    MoveKind.NEEDLESS_GUESS: later_in("kind of move", "needless guess"),
    MoveKind.KNOWN_MINE: later_in("kind of move", "known mine"),
}
_FINDINGS = {
    Finding.FIRST_CLICK: later("The first click has nothing to go on."),
    # Translators: "that" is a move.
    Finding.SAFE: later("That was certainly safe."),
    Finding.KNOWN_MINE: later("{place} was certainly a mine."),
    Finding.SAFE_ELSEWHERE: later(
        "{place} was safe, so there was no need to take a risk of {risk}."
    ),
    Finding.TOO_TANGLED: later(
        "The position was too tangled to judge, and the risk was about {risk}."
    ),
    Finding.BEST_ODDS_IN_A_POCKET: later(
        "Nothing could ever have settled those cells, and you took the best odds, {risk}."
    ),
    Finding.WORSE_ODDS_IN_A_POCKET: later(
        "Nothing could ever have settled those cells, "
        "but {place} had better odds: a risk of {offered} against your {taken}."
    ),
    Finding.BEST_ODDS: later("Nothing was safe, and you took the best odds, {risk}."),
    Finding.WORSE_ODDS: later(
        "Nothing was safe, but {place} had better odds: a risk of {offered} against your {taken}."
    ),
    Finding.WORSE_ODDS_THAN_SOME_CELL: later(
        "Nothing was safe, "
        "but another cell had better odds: a risk of {offered} against your {taken}."
    ),
    Finding.BEST_GUESS: later(
        "Nothing was safe, and you took the best guess, at {risk}, though it was not the safest."
    ),
    Finding.SAME_RISK_AS_THE_BEST_GUESS: later(
        "Nothing was safe, and your risk, {risk}, though not the lowest, "
        "equals the best guess's at {place}."
    ),
    Finding.BEST_GUESS_ELSEWHERE: later("The best guess was {place}, at {risk}."),
    Finding.RESCUED: later("Fair mode moved the mine away."),
    Finding.WRONG_FLAGS: later("The chord trusted a wrong flag at {place}."),
}


def kind_title(kind: MoveKind) -> str:
    return str(_KINDS[kind])


def word_remarks(remarks: Iterable[Remark], columns: int) -> str:
    # A place may come first in some language, and then it needs a capital.
    return sentences(*(sentence(_word(remark, columns)) for remark in remarks))


def _word(remark: Remark, columns: int) -> str:
    if remark.finding is Finding.WHY_BEST:
        assert remark.advice is not None
        return why_best(remark.advice)
    place = places(remark.cells, columns) if remark.cells else ""
    if remark.finding is Finding.WRONG_FLAGS and len(remark.cells) > 1:
        return tr("The chord trusted wrong flags at {places}.", places=place)
    message = _FINDINGS[remark.finding]
    if not remark.risk:  # most moves are safe, and writing risks is the slow part
        return message.format(place=place)
    taken, offered = told_apart(remark.risk, remark.lower_risk)
    return message.format(place=place, risk=odds_of(remark.risk), taken=taken, offered=offered)


def bad_luck(fatal_move: str) -> str:
    """Give the verdict, and then what was said of the fatal move."""
    return sentences(tr("Bad luck."), fatal_move)


def summary(luck: Luck, *, won: bool) -> str:
    """Sum up a game that was not lost, so that any fatal move in it was taken back."""
    said = [_won(luck) if won else _stopped(luck)]
    if luck.fatal_moves:
        said.append(
            tr_count(
                "You took back {count} fatal move.",
                "You took back {count} fatal moves.",
                luck.fatal_moves,
            )
        )
    if luck.survival < 1:
        said.append(tr("The chance of surviving was {chance}.", chance=percent(luck.survival)))
    return sentences(*said)


def _won(luck: Luck) -> str:
    if not luck.guesses:
        return tr("You won without a guess.")
    if not luck.needless:
        return tr_count(
            "You won after {count} forced guess.",
            "You won after {count} forced guesses.",
            luck.guesses,
        )
    if luck.needless == luck.guesses:
        return tr_count(
            "You won after {count} needless guess.",
            "You won after {count} needless guesses.",
            luck.guesses,
        )
    return tr_count(
        "You won after {count} guess, {needless} of them needless.",
        "You won after {count} guesses, {needless} of them needless.",
        luck.guesses,
        needless=number(luck.needless),
    )


def _stopped(luck: Luck) -> str:
    if not luck.guesses:
        return tr("The game stopped short, without a guess.")
    if not luck.needless:
        return tr_count(
            "The game stopped short, after {count} forced guess.",
            "The game stopped short, after {count} forced guesses.",
            luck.guesses,
        )
    if luck.needless == luck.guesses:
        return tr_count(
            "The game stopped short, after {count} needless guess.",
            "The game stopped short, after {count} needless guesses.",
            luck.guesses,
        )
    return tr_count(
        "The game stopped short, after {count} guess, {needless} of them needless.",
        "The game stopped short, after {count} guesses, {needless} of them needless.",
        luck.guesses,
        needless=number(luck.needless),
    )
