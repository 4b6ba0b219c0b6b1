"""The board: what the page is sent to draw, and what its pointer and keys do."""
