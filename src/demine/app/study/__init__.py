"""Looking at a recorded game, or at a position."""
