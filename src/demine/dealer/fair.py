"""Random boards on which a forced guess never loses."""

from collections.abc import Sequence

from demine.core.game import Cancelled, CancelledError, Game
from demine.core.grid import Grid
from demine.core.randomness import RandomStream
from demine.dealer.classic import deal_classic
from demine.solver import odds
from demine.solver.counting.pockets import forced_guesses
from demine.solver.counting.sampling import draw_layout, redraw_nearby

# A board of up to this many cells is dealt afresh. On a larger one a rescue moves as few mines as
# it can, since the game's record keeps every one that moves.
_DEALT_AFRESH = 1000


def deal_fair(game: Game, cells: Sequence[int], cancelled: Cancelled) -> Grid | None:
    """Lay the mines again if a forced guess would hit one, sparing all of `cells`.

    A chord is one guess, that its flags are right. It loses if no layout bears them out.
    """
    if game.grid is None:
        return deal_classic(game, cells, cancelled)
    hit = [cell for cell in cells if game.grid.layout[cell]]
    if not hit:
        return None
    position = game.position()
    chances = odds(position)
    if not all(forced_guesses(position, chances, hit)):
        return None
    if cancelled():
        raise CancelledError
    # The stream depends on the position and not on the moves made, so a guess that is undone and
    # made again gets the same rescue.
    stream = RandomStream(game.seed, game.safe_left * len(position.cells) + cells[0])
    like = game.grid.layout if len(position.cells) > _DEALT_AFRESH else None
    layout = draw_layout(position, cells, stream, like) if chances.exact else None
    layout = layout or redraw_nearby(position, cells, game.grid.layout, stream, like)
    return Grid.from_layout(position.rows, position.columns, layout) if layout else None
