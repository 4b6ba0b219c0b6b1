"""Draws the review of a game."""
