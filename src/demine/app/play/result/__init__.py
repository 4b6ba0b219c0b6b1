"""The end of a game: what is said of it, and the question whether to play again."""
