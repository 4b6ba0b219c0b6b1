"""Files that hold a layout or a position, without moves: one module a format."""
