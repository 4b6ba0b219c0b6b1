"""The shortest reason why a cell is certain."""
