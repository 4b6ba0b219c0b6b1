"""The rules of the game. Imports nothing else of ours."""
