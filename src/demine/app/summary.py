"""What is said when a game ends, and how its figures are written everywhere."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from demine.app.session import Session
from demine.app.tasks import Job, Task
from demine.core.moves import Action
from demine.core.words import seconds, tr
from demine.store import statistics
from demine.store.entries import Entry

NO_FIGURE = "–"


class Summary(NamedTuple):
    headline: str
    figures: list[tuple[str, str]]  # a label and its value
    standing: str  # the rank, or why there is none

    def __str__(self) -> str:
        figures = self.figures[1:] if self.figures[0][1] in self.headline else self.figures
        listed = ", ".join(f"{label} {value}" for label, value in figures)
        return f"{self.headline} {listed}. {self.standing}".strip()


def summarise(session: Session, entry: Entry) -> Summary:
    last = session.game.last_move
    if entry.result == "won":
        headline = tr("You won in {time}!").format(time=seconds(entry.time_ms))
    elif last and last.action is Action.CHORD:
        headline = tr("You lost: a wrong flag made that chord open a mine.")
    else:
        headline = tr("You lost: that was a mine.")
    bbbv = str(entry.bbbv) if entry.result == "won" else f"{entry.solved_bbbv}/{entry.bbbv}"
    figures = [
        (tr("Time"), seconds(entry.time_ms)),
        (tr("3BV"), bbbv),
        (tr("3BV/s"), speed(entry)),
        (tr("Clicks"), f"{entry.clicks:,}"),
        (tr("Efficiency"), efficiency(entry)),
    ]
    return Summary(headline, figures, _standing(session, entry))


def _standing(session: Session, entry: Entry) -> str:
    if entry.result != "won":
        return ""
    if not entry.ranked:
        return tr("Not ranked: {why}.").format(why=remarks(entry))
    found = session.library.read(partial(statistics.rank, entry=entry), None)
    if found is None:
        return ""
    text = tr("Rank {rank} of your {wins} ranked wins on {kind}.")
    if found[0] == 1:
        text = tr("A new best time on {kind}: rank 1 of {wins}.")
    return text.format(rank=found[0], wins=found[1], kind=entry.rules.title)


def remarks(entry: Entry) -> str:
    """Say what sets a game apart from an ordinary one of the player's own."""
    origin = tr("imported, played by {player}") if entry.player else tr("imported")
    marks = [
        (entry.source, origin.format(player=entry.player)),
        (entry.assisted, tr("assisted")),
        (entry.known_board, tr("a known board")),
        (entry.one_click, tr("won by the first click")),
    ]
    return ", ".join(words for applies, words in marks if applies)


def result(entry: Entry) -> str:
    return tr("in progress" if entry.in_progress else entry.result)


def speed(entry: Entry) -> str:
    rate = entry.bbbv_per_second
    return NO_FIGURE if rate is None or entry.in_progress else f"{rate:.2f}"


def efficiency(entry: Entry) -> str:
    return NO_FIGURE if entry.efficiency is None else f"{entry.efficiency:.0%}"


def date(unix_time: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(unix_time)) if unix_time else NO_FIGURE


def find_verdict(session: Session, task: Task, found: Callable[[str], object]) -> None:
    """Have the coach say whether a loss was bad luck or a mistake."""
    record = session.game.record()

    def judge(job: Job) -> str:
        from demine.coach.review import verdict_sentence

        return verdict_sentence(record)

    task.start(tr("Judging the last move…"), judge, found, lambda error: found(str(error)))
