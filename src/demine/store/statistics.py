"""Records per kind of board. Of the games, a query reads only the index `games_by_kind`."""

from contextlib import closing, suppress
from itertools import takewhile
from sqlite3 import Connection, Row

from demine.core.errors import RulesError
from demine.core.history import Entry, Rank, Standing, Win
from demine.core.rules import Rules
from demine.store.decisions import REMOVED_NUMBERS
from demine.store.rows import DAILY_NUMBERS, entry_row, rules_row

RANKED = "(result = 'won' AND NOT (assisted OR known_board OR one_click))"
_KIND = "rows, columns, mines, mode, logic"
# A daily board has a calendar of its own, and must not end a streak on a level of the same size.
_COUNTS = f"""
    own = 1 AND in_progress = 0 AND number NOT IN ({REMOVED_NUMBERS} UNION ALL {DAILY_NUMBERS})
"""
COUNTS_FOR_THE_KIND = f"{_COUNTS} AND ({_KIND}) = (:rows, :columns, :mines, :mode, :logic)"
_COUNTED = f"FROM games INDEXED BY games_by_kind WHERE {_COUNTS}"
OF_KIND = f"FROM games INDEXED BY games_by_kind WHERE {COUNTS_FOR_THE_KIND}"

# A game's letter is W for a ranked win, a space for a game that ends a streak (one with help, or
# not won), and nothing for any other win. So a streak is a word.
_LETTER = """
    CASE WHEN assisted OR result != 'won' THEN ' '
    WHEN known_board OR one_click THEN '' ELSE 'W' END
"""


def standings(db: Connection) -> list[Standing]:
    """Return the records of each kind of board, the most played first."""
    # group_concat takes rows as the index gives them, by date; its ORDER BY needs SQLite 3.44.
    query = f"""
        SELECT {_KIND}, count(*) AS played, sum(result = 'won') AS won,
            CAST(min(CASE WHEN {RANKED} THEN time_ms END) AS INTEGER) AS best_ms,
            CAST(round(avg(CASE WHEN {RANKED} THEN time_ms END)) AS INTEGER) AS average_ms,
            group_concat({_LETTER}, '') AS runs
        {_COUNTED} GROUP BY {_KIND}
    """
    found = []
    for row in db.execute(query):
        with suppress(RulesError):  # a damaged line is a kind of its own
            found.append(_standing_of(row))
    return sorted(found, key=lambda standing: -standing.played)


def streak(db: Connection, rules: Rules) -> int:
    """Return one kind's present streak, reading back only as far as it goes."""
    query = f"SELECT {_LETTER} {OF_KIND} ORDER BY started_at DESC"
    with closing(db.execute(query, rules_row(rules))) as rows:
        return sum(len(row[0]) for row in takewhile(lambda row: row[0] != " ", rows))


def _standing_of(row: Row) -> Standing:
    rules = Rules(row["rows"], row["columns"], row["mines"], mode=row["mode"], logic=row["logic"])
    streaks = [len(run) for run in (row["runs"] or "").split(" ")]
    return Standing(
        rules.checked(),
        played=row["played"],
        won=row["won"],
        best_ms=row["best_ms"],
        average_ms=row["average_ms"],
        streak=streaks[-1],
        best_streak=max(streaks),
    )


def rank(db: Connection, entry: Entry) -> Rank:
    """Place a win among the ranked wins of its kind, whether or not it has been saved yet."""
    query = f"""
        SELECT total(time_ms < :time_ms) AS faster, count(*) AS others,
            CAST(min(time_ms) AS INTEGER) AS best
        {OF_KIND} AND {RANKED} AND started_at != :started_at
    """
    row = db.execute(query, entry_row(entry)).fetchone()
    return Rank(place=int(row["faster"]) + 1, wins=row["others"] + 1, best_other_ms=row["best"])


def best_wins(db: Connection, rules: Rules, limit: int) -> list[Win]:
    return _wins(db, rules, "time_ms", limit)


def latest_wins(db: Connection, rules: Rules, limit: int) -> list[Win]:
    """Return the last ranked wins, oldest first."""
    return _wins(db, rules, "started_at DESC", limit)[::-1]


def _wins(db: Connection, rules: Rules, order: str, limit: int) -> list[Win]:
    query = f"""
        SELECT CAST(started_at AS REAL) AS date, CAST(time_ms AS INTEGER) AS taken
        {OF_KIND} AND {RANKED} ORDER BY {order} LIMIT :limit
    """
    rows = db.execute(query, rules_row(rules) | {"limit": limit})
    return [Win(started_at=row["date"], time_ms=row["taken"]) for row in rows]
