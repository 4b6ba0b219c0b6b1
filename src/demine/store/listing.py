"""The history as a list: filtered, sorted, and read a page at a time."""

from contextlib import suppress
from sqlite3 import Connection

from demine.core.errors import FormatError, RulesError
from demine.core.history import Entry
from demine.core.rules import BoardSpec, Rules
from demine.core.selection import Order, Origin, Selection
from demine.store.decisions import IS_KEPT, REMOVED_NUMBERS
from demine.store.rows import DAILY_NUMBERS, ENTRY_AND_DAY, entry_of

# NULL where a game has no such figure.
SORT_KEYS = {
    Order.DATE: "started_at",
    Order.TIME: "time_ms",
    Order.BBBV: "nullif(bbbv, 0)",
    Order.SPEED: "CAST(solved_bbbv AS REAL) / nullif(time_ms * (NOT in_progress), 0)",
    Order.EFFICIENCY: "CAST(solved_bbbv AS REAL) / nullif(clicks, 0)",
}
_ORIGINS = {
    Origin.ANY: IS_KEPT,
    Origin.OWN: f"own AND {IS_KEPT}",
    Origin.IMPORTED: f"source != '' AND {IS_KEPT}",
    Origin.DAILY: f"number IN ({DAILY_NUMBERS}) AND {IS_KEPT}",
    Origin.REMOVED: f"number IN ({REMOVED_NUMBERS})",
}


def count(db: Connection, selection: Selection) -> int:
    condition, values = _condition(selection)
    return int(db.execute(f"SELECT count(*) FROM games WHERE {condition}", values).fetchone()[0])


def page(db: Connection, selection: Selection, limit: int = -1, offset: int = 0) -> list[Entry]:
    """Return some lines, without any that cannot be read."""
    condition, values = _condition(selection)
    key, way = SORT_KEYS[selection.order], "ASC" if selection.rising else "DESC"
    last = f"{key} IS NULL, " if selection.rising and "nullif" in key else ""
    order = f"ORDER BY {last}{key} {way}, number {way}"
    if limit >= 0:  # sorting bare numbers is quicker than sorting whole rows
        numbers = f"SELECT number FROM games WHERE {condition} {order} LIMIT :limit OFFSET :offset"
        condition = f"number IN ({numbers})"
    query = f"SELECT {ENTRY_AND_DAY} FROM games WHERE {condition} {order}"
    entries = []
    for row in db.execute(query, values | {"limit": limit, "offset": offset}):
        with suppress(FormatError):
            entries.append(entry_of(row))
    return entries


def boards(db: Connection) -> list[BoardSpec]:
    """Return every size that has a game, the most played first."""
    query = """
        SELECT rows, columns, mines, count(*) AS played FROM games INDEXED BY games_by_figures
        GROUP BY rows, columns, mines ORDER BY played DESC
    """
    found = []
    for row in db.execute(query):
        with suppress(RulesError):
            found.append(Rules(row["rows"], row["columns"], row["mines"]).checked().spec)
    return found


def ids_starting(db: Connection, start: str, *, removed: bool) -> list[str]:
    """Return up to two: enough to tell whether the start of an id names one game."""
    origin = _ORIGINS[Origin.REMOVED if removed else Origin.ANY]
    query = f"""
        SELECT id FROM games WHERE id BETWEEN :start AND :start || char(1114111) AND {origin}
        ORDER BY id LIMIT 2
    """
    ids = [row["id"] for row in db.execute(query, {"start": start})]
    return [start] if start in ids else ids


def imported_like(db: Connection, entry: Entry) -> list[str]:
    """Return the imported games that have this one's player, and are as much the player's own."""
    query = f"SELECT id FROM games WHERE player = ? AND own = ? AND {_ORIGINS[Origin.IMPORTED]}"
    return [row["id"] for row in db.execute(query, [entry.player, entry.own])]


def _condition(selection: Selection) -> tuple[str, dict[str, object]]:
    parts = [_ORIGINS[selection.origin]]
    values: dict[str, object] = {"result": selection.result}
    if selection.result:
        parts.append("result = :result")
    if board := selection.board:
        parts.append("(rows, columns, mines) = (:rows, :columns, :mines)")
        values |= {"rows": board.rows, "columns": board.columns, "mines": board.mines}
    return " AND ".join(parts), values
