"""The words and figures of a game's result."""

from typing import NamedTuple

from demine.app import entry_words
from demine.app.entry_words import Figure
from demine.app.play.attempt import Attempt
from demine.core.cells import IS_COVERED
from demine.core.history import Entry, Result
from demine.core.moves import Action
from demine.language import duration, duration_parts, percent, sentences, tr

# With less than this done, a pace would say more about the first click than about the player.
_PACE_FROM_BBBV = 5
_PACE_FROM_SHARE = 0.1
_PACE_FROM_MS = 2000


class Summary(NamedTuple):
    won: bool
    demonstration: bool  # the solver played, so there is nothing to celebrate
    headline: str
    time: str
    unit: str  # empty if the time has minutes
    figures: tuple[Figure, ...]  # the few that a win shows at once
    cleared: float  # the share of the safe cells that are open
    progress: str  # how far a loss got
    words: str  # the outcome and the time, for speech and the terminal

    def __str__(self) -> str:
        return self.words


def summarise(entry: Entry, attempt: Attempt) -> Summary:
    won, spec = entry.result is Result.WON, entry.rules.spec
    open_before = attempt.game.given.translate(IS_COVERED).count(0)
    cleared = 1 - attempt.game.safe_left / (spec.rows * spec.columns - spec.mines - open_before)
    time, unit = duration_parts(entry.time_ms)
    headline, words = _outcome(attempt, duration(entry.time_ms), cleared)
    rates = () if attempt.demonstration else _rates(entry)
    return Summary(
        won=won,
        demonstration=attempt.demonstration,
        headline=headline,
        time=time,
        unit=unit,
        figures=rates if won else (),
        cleared=cleared,
        progress="" if won else _progress(entry, cleared, with_pace=not attempt.demonstration),
        words=words,
    )


def _outcome(attempt: Attempt, time: str, cleared: float) -> tuple[str, str]:
    """Return the headline, and the sentence that stands for the whole card."""
    won, last, share = attempt.game.status == "won", attempt.game.last_move, percent(cleared)
    if attempt.demonstration and won:
        return tr("The solver won"), tr("The solver won.")
    if attempt.demonstration:
        return tr("The solver lost"), tr("The solver lost, with {share} cleared.", share=share)
    if won:
        return tr("You won!"), tr("You won in {time}!", time=time)
    words = tr("You lost after {time}, with {share} cleared.", time=time, share=share)
    if last and last.action is Action.CHORD:
        words = sentences(words, tr("A wrong flag opened the mine."))
    return tr("You lost"), words


def _progress(entry: Entry, cleared: float, *, with_pace: bool) -> str:
    enough = max(_PACE_FROM_BBBV, entry.bbbv * _PACE_FROM_SHARE)
    if not with_pace or entry.solved_bbbv < enough or entry.time_ms < _PACE_FROM_MS:
        return tr("{share} cleared", share=percent(cleared))
    # By the clicks that were needed, not by cells: an opening clears many of those in no time.
    pace = duration(entry.time_ms * entry.bbbv // entry.solved_bbbv, 0)
    return tr("{share} cleared, on pace for {time}", share=percent(cleared), time=pace)


def _rates(entry: Entry) -> tuple[Figure, ...]:
    return (
        Figure(
            tr("3BV/s"),
            entry_words.speed(entry),
            str(entry_words.SPEED_MEANS),
        ),
        Figure(
            tr("Efficiency"),
            entry_words.efficiency(entry),
            str(entry_words.EFFICIENCY_MEANS),
        ),
    )
