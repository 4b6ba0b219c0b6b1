"""Hints, the review of a game, and drills. They are plain values, which `wording` words."""
