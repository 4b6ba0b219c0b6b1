"""The port `app.store_parts.Practice`: daily boards, rated puzzles, rushes and lessons.

Each is kept as the events that happened, never as a total, so that two machines' rows can simply
be put together.
"""

from contextlib import suppress
from datetime import date
from math import isfinite
from sqlite3 import Connection, Row

from demine.core.history import Result
from demine.core.practice import Answer, Rush, Try
from demine.store import settings
from demine.store.database import Database
from demine.store.rows import insertion, is_count

_HIGHEST = 10_000  # no rating or score comes near it
# Release 1.0 kept only how many of these lessons were passed, in this order.
_FIRST_LESSONS = (
    *("all mines", "all safe", "1-1", "1-2", "1-2-1", "1-2-2-1"),
    *("overlap", "chain", "mine total"),
)


class SqlitePractice:
    """A row that makes no sense is passed over."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def tries(self) -> list[Try]:
        rows = self._rows("tries ORDER BY started_at, game")
        return [found for row in rows if (found := try_in(row))]

    def answers(self) -> list[Answer]:
        return [found for row in self._rows("answers ORDER BY at, id") if (found := answer_in(row))]

    def save_answer(self, answer: Answer) -> None:
        self._add("answers", answer._asdict())

    def rushes(self) -> list[Rush]:
        return [found for row in self._rows("rushes ORDER BY at, id") if (found := rush_in(row))]

    def save_rush(self, rush: Rush) -> None:
        query = f"INSERT OR REPLACE {insertion('rushes', Rush._fields)}"
        self._write(lambda db: db.execute(query, rush._asdict()))

    def lessons(self) -> set[str]:
        return set(self._read(lessons_in))

    def save_lesson(self, name: str, at: float) -> None:
        self._add("lessons", {"name": name, "at": at})

    def _rows(self, source: str) -> list[Row]:
        return self._read(lambda db: db.execute(f"SELECT * FROM {source}").fetchall())

    def _add(self, table: str, row: dict[str, object]) -> None:
        self._write(lambda db: db.execute(f"INSERT OR IGNORE {insertion(table, row)}", row))


def lessons_in(db: Connection) -> dict[str, float]:
    """Return when each lesson was passed: 0 where that is not known."""
    count = settings.load(db).get("lessons_passed")
    early = _FIRST_LESSONS[: count if type(count) is int and count > 0 else 0]
    rows = db.execute("SELECT name, at FROM lessons")
    later = {name: at for name, at in rows if isinstance(name, str) and is_time(at)}
    return dict.fromkeys(early, 0.0) | later


def try_in(row: Row) -> Try | None:
    is_sound = is_time(row["started_at"]) and isinstance(row["days_late"], int)
    if is_sound and isinstance(row["game"], str) and is_count(row["time_ms"]):
        with suppress(ValueError, TypeError):
            return Try(
                game=row["game"],
                day=date.fromisoformat(row["day"]),
                started_at=row["started_at"],
                days_late=row["days_late"],
                result=Result(row["result"]),
                time_ms=row["time_ms"],
                assisted=bool(row["assisted"]),
            )
    return None


def answer_in(row: Row) -> Answer | None:
    if _is_an_event(row, "rating") and row["solved"] in (0, 1):
        return Answer(row["id"], row["at"], row["rating"], bool(row["solved"]))
    return None


def rush_in(row: Row) -> Rush | None:
    return Rush(row["id"], row["at"], row["score"]) if _is_an_event(row, "score") else None


def is_time(value: object) -> bool:
    return isinstance(value, float) and isfinite(value)


def _is_an_event(row: Row, figure: str) -> bool:
    is_figure = is_count(row[figure]) and row[figure] <= _HIGHEST
    return isinstance(row["id"], str) and is_time(row["at"]) and is_figure
