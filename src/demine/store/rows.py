"""Which column of the table `games` holds which fact. Nothing depends on the order of either."""

from collections.abc import Iterable
from functools import lru_cache
from sqlite3 import Row
from typing import Any

from demine.core.cells import NO_CELL
from demine.core.errors import FormatError
from demine.core.history import Entry, Result
from demine.core.rules import FirstClick, Logic, Mode, Rules
from demine.core.text import printable
from demine.language import tr

_LAST_DATE = 32_503_680_000  # the year 3000, beyond which some systems cannot print a date
_LARGEST_COUNT = 10**12  # of clicks or milliseconds; millions of them add up inside 64 bits


def insertion(table: str, columns: Iterable[str]) -> str:
    """Return the end of an INSERT statement that takes its values by these names."""
    names = list(columns)
    return f"INTO {table} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)})"


def rules_row(rules: Rules) -> dict[str, object]:
    return {
        "rows": rules.rows,
        "columns": rules.columns,
        "mines": rules.mines,
        "first_click": rules.first_click,
        "mode": rules.mode,
        "logic": rules.logic,
        "classroom": rules.classroom,
    }


def entry_row(entry: Entry) -> dict[str, object]:
    return rules_row(entry.rules) | {
        "id": entry.id,
        "started_at": entry.started_at,
        "result": entry.result,
        "in_progress": entry.in_progress,
        "time_ms": entry.time_ms,
        "bbbv": entry.bbbv,
        "solved_bbbv": entry.solved_bbbv,
        "clicks": entry.clicks,
        "assisted": entry.assisted,
        "known_board": entry.known_board,
        "one_click": entry.one_click,
        "start": entry.start,
        "source": entry.source,
        "player": entry.player,
        "own": entry.own,
    }


ENTRY_COLUMNS = ", ".join(entry_row(Entry(Rules(1, 1, 0), "", 0.0)))  # to follow SELECT
ENTRY_AND_DAY = f"{ENTRY_COLUMNS}, (SELECT day FROM tries WHERE game = id) AS day"
DAILY_NUMBERS = "SELECT number FROM games WHERE id IN (SELECT game FROM tries)"


def entry_of(row: Row) -> Entry:
    """Raises FormatError if the row is not a game's: SQLite lets any column hold anything."""
    try:
        rules = _rules_of(
            rows=row["rows"],
            columns=row["columns"],
            mines=row["mines"],
            first_click=row["first_click"],
            mode=row["mode"],
            logic=row["logic"],
            classroom=row["classroom"],
        )
        started_at = float(row["started_at"])
        entry = Entry(
            rules,
            id=printable(str(row["id"])),
            started_at=started_at if 0 <= started_at < _LAST_DATE else 0.0,
            result=Result(row["result"]),
            in_progress=bool(row["in_progress"]),
            time_ms=int(row["time_ms"]),
            bbbv=int(row["bbbv"]),
            solved_bbbv=int(row["solved_bbbv"]),
            clicks=int(row["clicks"]),
            assisted=bool(row["assisted"]),
            known_board=bool(row["known_board"]),
            one_click=bool(row["one_click"]),
            start=int(row["start"]),
            source=printable(str(row["source"])),
            player=printable(str(row["player"])),
            own=bool(row["own"]),
            day=printable(str(row["day"] or "")),
        )
    except (ValueError, TypeError, OverflowError) as error:
        raise unreadable_game() from error
    cells = rules.rows * rules.columns
    if not (
        NO_CELL <= entry.start < cells
        and 0 <= entry.bbbv <= cells
        and 0 <= entry.solved_bbbv <= cells
        and is_count(entry.time_ms)
        and is_count(entry.clicks)
    ):
        raise unreadable_game()
    return entry


def is_count(value: object) -> bool:
    return isinstance(value, int) and 0 <= value <= _LARGEST_COUNT


def whole_number_in(row: Row, column: str) -> int:
    try:
        return int(row[column])
    except (ValueError, TypeError, OverflowError) as error:
        raise unreadable_game() from error


def unreadable_game() -> FormatError:
    return FormatError(tr("a stored game cannot be read"))


@lru_cache(maxsize=256)  # a long history has only a few kinds of board
def _rules_of(**row: Any) -> Rules:
    return Rules(
        rows=int(row["rows"]),
        columns=int(row["columns"]),
        mines=int(row["mines"]),
        first_click=FirstClick(row["first_click"]),
        mode=Mode(row["mode"]),
        logic=Logic(row["logic"]),
        classroom=bool(row["classroom"]),
    ).checked()
