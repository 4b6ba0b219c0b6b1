"""Draws the Study page: the ways to fill it, a review, or a position."""
