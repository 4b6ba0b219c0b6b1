"""The chance to win from a position, and after each good guess."""
