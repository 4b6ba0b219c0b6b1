"""Drills waiting for their turn, and the lapses that they came from."""

from collections.abc import Iterable
from sqlite3 import Connection, Row

from demine.core.history import Card, Cost
from demine.core.text import printable
from demine.store.decisions import IS_KEPT
from demine.store.rows import insertion

_LONGEST_THOUGHT_MS = 60_000  # after that, the player was more likely away
DRILL_COLUMNS = ("position", "pattern", "streak", "due")
LAPSE_COLUMNS = ("game", "number", "pattern", "lost_game", "time_ms")


def unreviewed(db: Connection, latest: int, max_cells: int) -> list[str]:
    """Return the ids of those among the player's latest games that have not been looked at."""
    query = f"""
        SELECT id FROM (
            SELECT id, reviewed FROM games INDEXED BY games_by_date
            WHERE own AND NOT in_progress AND {IS_KEPT} AND rows * columns <= ?
            ORDER BY started_at DESC LIMIT ?
        ) WHERE NOT reviewed
    """
    return [row["id"] for row in db.execute(query, [max_cells, latest])]


def note_review(db: Connection, game_id: str, costs: Iterable[Cost], cards: Iterable[Card]) -> None:
    db.execute("DELETE FROM lapses WHERE game = ?", [game_id])
    lapses = [
        {
            "game": game_id,
            "number": number,
            "pattern": cost.pattern,
            "lost_game": cost.games,
            "time_ms": cost.time_ms,
        }
        for number, cost in enumerate(costs)
    ]
    db.executemany(f"INSERT {insertion('lapses', LAPSE_COLUMNS)}", lapses)
    db.executemany(f"INSERT OR IGNORE {insertion('drills', DRILL_COLUMNS)}", map(_card_row, cards))
    db.execute("UPDATE games SET reviewed = 1 WHERE id = ?", [game_id])


def outdated(db: Connection) -> list[str]:
    """Return the ids of the games that have lapses, but have since been removed or disowned."""
    query = (
        f"SELECT id FROM games WHERE id IN (SELECT game FROM lapses) AND NOT (own AND {IS_KEPT})"
    )
    return [row["id"] for row in db.execute(query)]


def withdraw_review(db: Connection, game_id: str, cards: Iterable[Card]) -> None:
    """Undo `note_review`, so that the game is looked at afresh if it ever counts again."""
    db.execute("DELETE FROM lapses WHERE game = ?", [game_id])
    db.executemany("DELETE FROM drills WHERE position = :position", map(_card_row, cards))
    db.execute("UPDATE games SET reviewed = 0 WHERE id = ?", [game_id])


def costs(db: Connection) -> list[Cost]:
    """Return what each pattern has cost, the dearest first."""
    query = f"""
        SELECT pattern, count(*) AS times,
            CAST(total(min(time_ms, {_LONGEST_THOUGHT_MS})) AS INTEGER) AS thought,
            CAST(total(lost_game) AS INTEGER) AS games, CAST(total(time_ms) AS INTEGER) AS spent
        FROM lapses WHERE EXISTS (SELECT 1 FROM games WHERE id = game AND own AND {IS_KEPT})
        GROUP BY pattern ORDER BY games DESC, spent DESC
    """
    return [
        Cost(
            _pattern_in(row),
            games=row["games"],
            time_ms=row["spent"],
            times=row["times"],
            thought_ms=row["thought"],
        )
        for row in db.execute(query)
    ]


def due(db: Connection, now: float) -> list[Card]:
    query = """
        SELECT position, pattern, CAST(streak AS INTEGER) AS streak, due FROM drills
        WHERE due <= ? ORDER BY streak, due
    """
    return [
        Card(str(row["position"]), _pattern_in(row), streak=row["streak"], due=row["due"])
        for row in db.execute(query, [now])
    ]


def save(db: Connection, card: Card) -> None:
    db.execute(f"INSERT OR REPLACE {insertion('drills', DRILL_COLUMNS)}", _card_row(card))


def _pattern_in(row: Row) -> str:
    return printable(str(row["pattern"]))  # release 1.0 took any name from a backup


def _card_row(card: Card) -> dict[str, object]:
    return {
        "position": card.position,
        "pattern": card.pattern,
        "streak": card.streak,
        "due": card.due,
    }
