"""The Puzzles page. Each of its four sections is a page of its own, with a board."""
