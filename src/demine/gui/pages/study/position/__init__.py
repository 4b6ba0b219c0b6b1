"""Draws a position under study."""
