"""Choosing the guess that is likeliest to win, when no cell is safe."""
