"""The statistics and the history as rows of text, for the window and the commands alike."""

from demine.app import entry_words
from demine.app.entry_words import NO_FIGURE
from demine.core.history import Entry, Standing, Win
from demine.core.text import printable
from demine.language import number, seconds, share, tr, tr_in


def standing_headings() -> list[str]:
    return [
        tr("Board"),
        tr_in("how many games", "Played"),
        tr_in("how many games", "Won"),
        tr("Win rate"),
        tr_in("time", "Best"),
        tr_in("time", "Average"),
        tr("Streak"),
        tr_in("streak", "Longest"),
    ]


def standing_row(standing: Standing) -> list[str]:
    times = (standing.best_ms, standing.average_ms)
    return [
        standing.rules.title,
        number(standing.played),
        number(standing.won),
        share(standing.won / standing.played),
        *(NO_FIGURE if time is None else seconds(time) for time in times),
        str(standing.streak),
        str(standing.best_streak),
    ]


def win_headings() -> list[str]:
    return [tr("Best times"), tr("Date")]


def win_row(win: Win) -> list[str]:
    return [seconds(win.time_ms), entry_words.when(win.started_at)]


def history_headings() -> list[str]:
    figures = [tr("Time"), tr("3BV"), tr("3BV/s"), tr("Efficiency")]
    return [tr("Date"), tr("Board"), tr("Result"), *figures, tr("Notes")]


def history_row(entry: Entry) -> list[str]:
    return [
        entry_words.when(entry.started_at),
        entry.rules.title,
        entry_words.result(entry),
        seconds(entry.time_ms),
        str(entry.bbbv or NO_FIGURE),
        entry_words.speed(entry),
        entry_words.efficiency(entry),
        printable(entry_words.remarks(entry)),
    ]
