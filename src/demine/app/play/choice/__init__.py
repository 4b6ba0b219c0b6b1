"""Which game is played: at the start, next, or again after a slip."""
