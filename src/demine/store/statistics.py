"""Records per kind of board. Every query reads only the index `games_by_kind`."""

from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from demine.core.rules import Rules
from demine.store.entries import Entry

RANKED = "(result = 'won' AND NOT (assisted OR known_board OR one_click))"
_KIND = "rows, columns, mines, mode, logic"
_COUNTED = "FROM games INDEXED BY games_by_kind WHERE own = 1 AND in_progress = 0"
_OF_KIND = f"{_COUNTED} AND ({_KIND}) = (?, ?, ?, ?, ?)"


class Standing(NamedTuple):
    rules: Rules  # its first click is not part of the kind
    played: int
    won: int
    best_ms: int | None
    average_ms: int | None
    streak: int
    best_streak: int


class Win(NamedTuple):
    started_at: float
    time_ms: int


def standings(db: Connection) -> list[Standing]:
    """Return the records of each kind of board, the most played first."""
    # A streak is a run of W. Help or a game not won ends it; other unranked wins leave it be.
    # group_concat takes rows as the index gives them, by date; its ORDER BY needs SQLite 3.44.
    query = f"""
        SELECT {_KIND}, count(*), sum(result = 'won'),
            min(CASE WHEN {RANKED} THEN time_ms END),
            CAST(round(avg(CASE WHEN {RANKED} THEN time_ms END)) AS INTEGER),
            group_concat(
                CASE WHEN assisted OR result != 'won' THEN ' '
                WHEN known_board OR one_click THEN '' ELSE 'W' END, ''
            )
        {_COUNTED} GROUP BY {_KIND}
    """
    found = []
    for rows, columns, mines, mode, logic, played, won, best, average, runs in db.execute(query):
        with suppress(ValueError):
            rules = Rules(rows, columns, mines, mode=mode, logic=logic).checked()
            streaks = [len(run) for run in (runs or "").split(" ")]
            found.append(Standing(rules, played, won, best, average, streaks[-1], max(streaks)))
    return sorted(found, key=lambda standing: -standing.played)


def rank(db: Connection, entry: Entry) -> tuple[int, int]:
    """Return a win's place among the ranked wins of its kind, and their number, it included."""
    query = f"SELECT total(time_ms < ?), count(*) {_OF_KIND} AND {RANKED} AND started_at != ?"
    values = [entry.time_ms, *_kind(entry.rules), entry.started_at]
    faster, others = db.execute(query, values).fetchone()
    return int(faster) + 1, others + 1


def best_wins(db: Connection, rules: Rules, limit: int) -> list[Win]:
    return _wins(db, rules, "time_ms", limit)


def latest_wins(db: Connection, rules: Rules, limit: int) -> list[Win]:
    """Return the last ranked wins, oldest first."""
    return _wins(db, rules, "started_at DESC", limit)[::-1]


def _wins(db: Connection, rules: Rules, order: str, limit: int) -> list[Win]:
    query = f"""
        SELECT CAST(started_at AS REAL), CAST(time_ms AS INTEGER)
        {_OF_KIND} AND {RANKED} ORDER BY {order} LIMIT ?
    """
    return [Win(*row) for row in db.execute(query, [*_kind(rules), limit])]


def _kind(rules: Rules) -> tuple[Any, ...]:
    return rules.rows, rules.columns, rules.mines, rules.mode, rules.logic
