"""Hints in words, the review of a game, and drills."""
