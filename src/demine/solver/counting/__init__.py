"""Counting the layouts that fit a position: exact odds, sealed pockets, and fair draws."""
