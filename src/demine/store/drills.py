"""Drills waiting for their turn, and the lapses that they came from."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple


class Card(NamedTuple):
    position: str
    pattern: str
    streak: int  # right answers in a row
    due: float  # Unix time


class Cost(NamedTuple):
    pattern: str
    games: int
    time_ms: int


def unreviewed(db: Connection, latest: int, max_cells: int) -> list[str]:
    """Return the ids of those among the player's latest games that have not been looked at."""
    query = """
        SELECT id FROM (
            SELECT id, reviewed FROM games INDEXED BY games_by_date
            WHERE own AND NOT in_progress AND rows * columns <= ? ORDER BY started_at DESC LIMIT ?
        ) WHERE NOT reviewed
    """
    return [game_id for (game_id,) in db.execute(query, [max_cells, latest])]


def note_review(db: Connection, game_id: str, costs: Iterable[Cost], cards: Iterable[Card]) -> None:
    db.execute("DELETE FROM lapses WHERE game = ?", [game_id])
    lapses = [(game_id, number, *cost) for number, cost in enumerate(costs)]
    db.executemany("INSERT INTO lapses VALUES (?, ?, ?, ?, ?)", lapses)
    db.executemany("INSERT OR IGNORE INTO drills VALUES (?, ?, ?, ?)", cards)
    db.execute("UPDATE games SET reviewed = 1 WHERE id = ?", [game_id])


def costs(db: Connection) -> list[Cost]:
    """Return what each pattern has cost, the dearest first."""
    query = """
        SELECT pattern, sum(lost_game), sum(time_ms) FROM lapses
        GROUP BY pattern ORDER BY 2 DESC, 3 DESC
    """
    return [Cost(str(name), int(games), int(time)) for name, games, time in db.execute(query)]


def due(db: Connection, now: float) -> list[Card]:
    query = "SELECT * FROM drills WHERE due <= ? ORDER BY streak, due"
    return [Card(*row) for row in db.execute(query, [now])]


def save(db: Connection, card: Card) -> None:
    db.execute("INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?)", card)
