"""The statistics and the history as rows of text, for the window and the commands alike."""

import csv
from collections.abc import Iterable
from datetime import datetime
from typing import TextIO

from demine.app import summary
from demine.core.rules import Rules
from demine.core.text import tidy
from demine.core.words import printable, seconds, tr
from demine.store.drills import Cost
from demine.store.entries import Entry
from demine.store.statistics import Standing

STANDING_HEADINGS = ("Board", "Played", "Won", "Win rate", "Best", "Average", "Streak", "Longest")
HISTORY_HEADINGS = ("Date", "Board", "Result", "Time", "3BV", "3BV/s", "Efficiency", "Notes")
COST_HEADINGS = ("Pattern", "Games lost", "Time spent hesitating")


def standing_row(standing: Standing) -> list[str]:
    times = (standing.best_ms, standing.average_ms)
    return [
        standing.rules.title,
        f"{standing.played:,}",
        f"{standing.won:,}",
        f"{standing.won / standing.played:.0%}",
        *(summary.NO_FIGURE if time is None else seconds(time) for time in times),
        str(standing.streak),
        str(standing.best_streak),
    ]


def history_row(entry: Entry) -> list[str]:
    return [
        summary.date(entry.started_at),
        entry.rules.title,
        summary.result(entry),
        seconds(entry.time_ms),
        str(entry.bbbv or summary.NO_FIGURE),
        summary.speed(entry),
        summary.efficiency(entry),
        printable(summary.remarks(entry)),
    ]


def cost_row(cost: Cost) -> list[str]:
    time = tr("{seconds} s").format(seconds=round(cost.time_ms / 1000))
    return [tr(cost.pattern), str(cost.games), time]


def history_fields(entry: Entry) -> dict[str, object]:
    """Return a game's JSON keys, which are its CSV columns too."""
    rules = entry.rules
    when = datetime.fromtimestamp(entry.started_at) if entry.started_at > 86400 else None
    return {
        "id": entry.id,
        "date": when.astimezone().isoformat(timespec="seconds") if when else None,
        "rows": rules.rows,
        "columns": rules.columns,
        "mines": rules.mines,
        "mode": rules.mode,
        "result": entry.result,
        "time_ms": entry.time_ms,
        "bbbv": entry.bbbv,
        "solved_bbbv": entry.solved_bbbv,
        "clicks": entry.clicks,
        "in_progress": entry.in_progress,
        "assisted": entry.assisted,
        "ranked": entry.ranked,
        "imported": bool(entry.source),
        "player": entry.player,
    }


def write_csv(entries: Iterable[Entry], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(history_fields(Entry(Rules(1, 1, 0), "", 0.0)))
    writer.writerows(map(_inert, history_fields(entry).values()) for entry in entries)


def _inert(value: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    if not isinstance(value, str) or value.isalnum():
        return value
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    pieces = printable(value).strip().split(";")
    return ";".join(
        "'" + piece if tidy(piece).lstrip(' "').startswith(("=", "+", "-", "@")) else piece
        for piece in pieces
    )
