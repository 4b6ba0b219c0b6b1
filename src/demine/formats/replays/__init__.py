"""Files that hold a game: one module a format, and the mouse events that they all share."""
