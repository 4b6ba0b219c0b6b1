"""How each table but the games' is merged. Of two rows with one key, ours usually stays."""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection, Row
from typing import NamedTuple

from demine.core.practice import Answer, Rush, Try
from demine.store import decisions, practice
from demine.store.backups import incoming
from demine.store.database import Database
from demine.store.drills import DRILL_COLUMNS, LAPSE_COLUMNS
from demine.store.rows import insertion


class _Table(NamedTuple):
    name: str
    columns: Sequence[str]
    makes_sense: Callable[[Row], object]
    theirs_if: str = "0"  # when the backup's row, `excluded`, takes the place of ours
    key: str = ""


_DECISIONS = _Table(
    "decisions", decisions.COLUMNS, incoming.is_decision, "excluded.at > at", "matter, game"
)
_FURTHER = """
    (excluded.result = 'won', excluded.result = 'lost', excluded.time_ms)
    > (result = 'won', result = 'lost', time_ms)
"""
_OTHERS = (
    _Table("settings", ("name", "value"), incoming.is_setting),
    _Table("drills", DRILL_COLUMNS, incoming.is_drill),
    _Table("lapses", LAPSE_COLUMNS, incoming.is_lapse),
    _Table("answers", Answer._fields, practice.answer_in),
    _Table("rushes", Rush._fields, practice.rush_in, "excluded.score > score", "id"),
)
_TRIES = _Table("tries", Try._fields, practice.try_in, _FURTHER, "game")


def merge_ahead_of_the_games(history: Database, backup: Connection) -> None:
    """These say how a game counts, so no game may be there without them if the merge is stopped."""
    for table in (_DECISIONS, _TRIES):
        _merge(history, backup, table)
    history.write(decisions.apply_ownership)


def merge_the_rest(history: Database, backup: Connection) -> None:
    for table in _OTHERS:
        _merge(history, backup, table)
    lessons = practice.lessons_in(backup).items()
    history.write(lambda db: db.executemany("INSERT OR IGNORE INTO lessons VALUES (?, ?)", lessons))


def _merge(history: Database, backup: Connection, table: _Table) -> None:
    rows = backup.execute(f"SELECT {', '.join(table.columns)} FROM {table.name}")
    history.write(partial(_add_rows, table, [dict(row) for row in rows if table.makes_sense(row)]))


def _add_rows(table: _Table, rows: list[dict[str, object]], db: Connection) -> None:
    if table.name == "lapses":  # those of a game that is here under another id would count twice
        query = "SELECT 1 FROM games WHERE id = ?"
        rows = [row for row in rows if db.execute(query, [row["game"]]).fetchone()]
    query = f"INSERT OR IGNORE {insertion(table.name, table.columns)}"
    if table.key:
        changes = ", ".join(f"{column} = excluded.{column}" for column in table.columns)
        query += f" ON CONFLICT ({table.key}) DO UPDATE SET {changes} WHERE {table.theirs_if}"
    db.executemany(query, rows)
