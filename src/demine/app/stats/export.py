"""The history for programs: as JSON keys and as CSV. These are English in every language."""

import csv
from collections.abc import Iterable
from datetime import datetime
from typing import TextIO

from demine.core.history import Entry
from demine.core.rules import Rules
from demine.core.text import printable, tidy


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
