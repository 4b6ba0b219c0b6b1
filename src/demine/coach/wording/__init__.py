"""The coach's findings in the player's language: one whole sentence for each."""
