"""The Play page: the game being played."""
