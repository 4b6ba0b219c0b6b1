"""Fetching a game of the history in order to review it."""

from demine.app.ports import Store
from demine.core.game import Game
from demine.core.history import StoredGame


def sound_game(store: Store, game_id: str) -> StoredGame:
    """Raises InputError for a damaged game, so that it is not refused half way through."""
    stored = store.load_game(game_id)
    Game.from_record(stored.record)
    return stored
