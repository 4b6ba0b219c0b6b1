"""What the player has decided of a game: that it is removed, or whether it is their own.

Each decision is kept with its time, and the later one wins. Otherwise an older backup would bring
a removed game back, or make a stranger's game the player's again.
"""

import time
from collections.abc import Iterable
from sqlite3 import Connection

REMOVED, OWN = MATTERS = ("removed", "own")
COLUMNS = ("game", "holds", "matter", "at")
KEPT_DAYS = 30  # for which a removed game can be brought back

_REMOVED_IDS = f"SELECT game FROM decisions WHERE matter = '{REMOVED}' AND holds"
REMOVED_NUMBERS = f"SELECT number FROM games WHERE id IN ({_REMOVED_IDS})"
IS_KEPT = f"number NOT IN ({REMOVED_NUMBERS})"

# A decision must count as later than the one that it replaces, even if the clock has gone back.
_NOW = "max(:now, decisions.at + 0.001)"


def decide(db: Connection, matter: str, game_ids: Iterable[str], *, holds: bool) -> None:
    query = f"""
        INSERT INTO decisions (game, holds, matter, at) VALUES (:game, :holds, :matter, :now)
        ON CONFLICT (matter, game) DO UPDATE SET holds = :holds, at = {_NOW}
    """
    values = {"holds": holds, "matter": matter, "now": time.time()}
    db.executemany(query, (values | {"game": game_id} for game_id in game_ids))
    if matter == OWN:
        apply_ownership(db)


def reverse(db: Connection, matter: str, game_id: str, *, to: bool) -> bool:
    """Turn a decision round if there is one that says otherwise. Returns whether there was."""
    query = f"""
        UPDATE decisions SET holds = :holds, at = {_NOW}
        WHERE matter = :matter AND game = :game AND holds != :holds
    """
    values = {"holds": to, "matter": matter, "game": game_id, "now": time.time()}
    return db.execute(query, values).rowcount > 0


def apply_ownership(db: Connection) -> None:
    """A game that was played here is the player's, whatever was decided of its replay."""
    for holds in (0, 1):
        ids = "SELECT game FROM decisions WHERE matter = :matter AND holds = :holds"
        query = f"UPDATE games SET own = :holds WHERE id IN ({ids}) AND own != :holds"
        db.execute(f"{query} AND source != ''", {"matter": OWN, "holds": holds})


def is_removed(db: Connection, game_id: str, *, for_good: bool = False) -> bool:
    query = f"{_REMOVED_IDS} AND game = ? AND at < ?"
    before = _expiry() if for_good else float("inf")
    return db.execute(query, [game_id, before]).fetchone() is not None


def expired(db: Connection) -> list[str]:
    """Return the games that were removed so long ago that they can be deleted."""
    query = f"SELECT id FROM games WHERE id IN ({_REMOVED_IDS} AND at < ?)"
    return [row["id"] for row in db.execute(query, [_expiry()])]


def _expiry() -> float:
    return time.time() - KEPT_DAYS * 86_400
