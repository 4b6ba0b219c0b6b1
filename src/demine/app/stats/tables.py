"""The statistics and the history as rows of text, for the window and the commands alike."""

from demine.app import entry_words
from demine.app.columns import Column
from demine.app.entry_words import NO_FIGURE
from demine.core.history import Entry, Standing
from demine.core.selection import Order
from demine.core.text import printable
from demine.language import duration, later, number, share, tr, tr_in

RANKED = later("Only wins count that had no help, on a board that you had not seen.")
STREAK = later("Wins in a row, without help.")


def standing_columns() -> list[Column]:
    return [
        Column(tr("Board")),
        Column(tr_in("how many games", "Played"), is_figure=True, spare=1),
        Column(tr_in("how many games", "Won"), is_figure=True, spare=4),
        Column(tr("Win rate"), is_figure=True),
        Column(tr_in("time", "Best"), str(RANKED), is_figure=True),
        Column(tr_in("time", "Average"), str(RANKED), is_figure=True, spare=2),
        Column(tr("Streak"), str(STREAK), is_figure=True, spare=3),
        Column(tr_in("streak", "Longest"), tr("Your longest streak."), is_figure=True, spare=5),
    ]


def standing_row(standing: Standing) -> list[str]:
    times = (standing.best_ms, standing.average_ms)
    return [
        standing.rules.title,
        number(standing.played),
        number(standing.won),
        share(standing.won / standing.played),
        *(NO_FIGURE if time is None else duration(time, 3) for time in times),
        str(standing.streak),
        str(standing.best_streak),
    ]


def history_columns() -> list[Column]:
    bbbv = str(entry_words.BBBV_MEANS)
    speed = str(entry_words.SPEED_MEANS)
    thrift = str(entry_words.EFFICIENCY_MEANS)
    return [
        Column(tr("Date"), spare=1),
        Column(tr("Board")),
        Column(tr("Result")),
        Column(tr("Time"), is_figure=True),
        Column(tr("3BV"), bbbv, is_figure=True, spare=4),
        Column(tr("3BV/s"), speed, is_figure=True, spare=2),
        Column(tr("Efficiency"), thrift, is_figure=True, spare=5),
        Column(tr("Notes"), spare=3),
    ]


# What a click on each of those columns sorts by, where it does.
HISTORY_ORDERS = {0: Order.DATE, 3: Order.TIME, 4: Order.BBBV, 5: Order.SPEED, 6: Order.EFFICIENCY}


def history_row(entry: Entry) -> list[str]:
    return [
        entry_words.when(entry.started_at),
        entry.rules.title,
        entry_words.result(entry),
        duration(entry.time_ms, 3),
        str(entry.bbbv or NO_FIGURE),
        entry_words.speed(entry),
        entry_words.efficiency(entry),
        printable(entry_words.remarks(entry)),
    ]
