"""Fetching a game of the history in order to review it."""

from demine.app.services import Services
from demine.core.game import Game
from demine.core.history import StoredGame


def sound_game(services: Services, game_id: str) -> StoredGame:
    """Raises InputError for a damaged or too large game, so that it is not refused half way."""
    stored = services.store.load_game(game_id)
    services.size_limit.check(stored.entry.rules)
    Game.from_record(stored.record)
    return stored
