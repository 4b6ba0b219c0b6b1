"""Copies of the history, whole or damaged: writing them, reading them, and rescuing from them."""
