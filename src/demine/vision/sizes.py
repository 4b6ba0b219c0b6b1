"""The sizes that many programs share, and the mine total that goes with each."""

_TOTALS = {
    (8, 8): 10,  # the first Windows game, GNOME Mines and Minesweeper Arbiter
    (9, 9): 10,
    (16, 16): 40,
    (16, 30): 99,
    (8, 10): 10,  # Google's three
    (14, 18): 40,
    (20, 24): 99,
    (24, 24): 99,  # Antimine's Expert
}


def usual_total(rows: int, columns: int) -> int | None:
    """Return the total of a well-known size. A phone may show the board on its side."""
    return _TOTALS.get((min(rows, columns), max(rows, columns)))
