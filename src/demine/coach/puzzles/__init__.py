"""Rated puzzles, the rating of a player, and the positions of the lessons."""
