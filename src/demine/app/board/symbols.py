"""Every symbol that a cell can show, as one byte. 0 to 12 are the board's own values."""

from demine.core.cells import EXPLODED, FLAG, HIDDEN
from demine.core.game import Game

MINE = 13
FLAGGED_MINE = 14
WRONG_FLAG = 15
REVEALED = 16  # plus the count: a safe cell that a classroom loss uncovers
REVEALED_WRONG_FLAG = 32  # plus the count
PRESSED = 48
FOUND_SAFE = 49  # in a puzzle
ODDS = 100  # plus the chance in percent; 0 and 100 only where proven
PROVEN_SAFE, PROVEN_MINE = ODDS, ODDS + 100
OF_CELLS = (  # all but PRESSED, which only lies over a cell for a moment
    *range(REVEALED + 9),
    *range(REVEALED_WRONG_FLAG, REVEALED_WRONG_FLAG + 9),
    FOUND_SAFE,
    *range(PROVEN_SAFE, PROVEN_MINE + 1),
)


def of_game(game: Game) -> bytes | bytearray:
    """Return the board as it shows: the game's own live cells, unless it is lost."""
    cells, grid = game.board.cells, game.grid
    if game.status != "lost" or grid is None:
        return cells
    # Whole-board sums as big integers, one byte a cell: the high half is the count, or 15 for
    # a mine. A Python loop would take a tenth of a second on the largest board.
    under = int.from_bytes(grid.counts) | int.from_bytes(grid.layout) * 15
    pairs = (under << 4 | int.from_bytes(cells)).to_bytes(len(cells))
    classroom = game.rules.classroom
    return pairs.translate(bytes(_after_loss(*divmod(pair, 16), classroom) for pair in range(256)))


def _after_loss(under: int, shown: int, classroom: bool) -> int:
    if shown < HIDDEN or shown == EXPLODED:
        return shown
    if under == 15:
        return FLAGGED_MINE if shown == FLAG else MINE
    if classroom:
        return (REVEALED_WRONG_FLAG if shown == FLAG else REVEALED) + under
    return WRONG_FLAG if shown == FLAG else shown


def of_chance(chance: float) -> int:
    """Return the symbol for a chance of a mine, which is never rounded into a certainty."""
    if 0 < chance < 1:
        return ODDS + min(max(round(chance * 100), 1), 99)
    return PROVEN_MINE if chance == 1 else PROVEN_SAFE


def number_in(symbol: int) -> int | None:
    """Return the count that a symbol shows, if it shows one."""
    return symbol % 16 if symbol < HIDDEN or REVEALED <= symbol < PRESSED else None
