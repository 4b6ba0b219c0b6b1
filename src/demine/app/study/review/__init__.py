"""A recorded game, played back and judged."""
