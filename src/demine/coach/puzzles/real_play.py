"""Positions as they arise in play, from games that a player of some skill plays by logic."""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from demine.core.cells import IS_COVERED, neighbours
from demine.core.position import Position
from demine.core.randomness import RandomStream, scatter
from demine.core.rules import BoardSpec
from demine.dealer.deduction import Deducer
from demine.solver import odds

# In the steps of a Deducer.
_WHOLE_GAME = 1_000_000
_A_FEW_MOVES = 40


class Spot(NamedTuple):
    position: Position  # without flags
    layout: bytes
    chances: Sequence[float]


def snags(board: BoardSpec, skill: int, stream: RandomStream) -> Iterator[Spot]:
    """Play one game, and yield each position that is beyond its player, but not beyond logic.

    The player can take `skill` numbers together, from 1 to 3.
    """
    layout, player = _dealt(board, skill, stream)
    while player.advance(_WHOLE_GAME) and not player.is_cleared():
        shown = Position(board.rows, board.columns, board.mines, player.shown(layout))
        result = odds(shown)
        if 0.0 in result.chances:
            yield Spot(shown, layout, result.chances)
            for cell in result.safe:
                player.learn(*cell)
        else:
            player.learn(*divmod(_lucky_guess(shown, layout, result.chances), board.columns))


def easy_going(board: BoardSpec, stream: RandomStream) -> Iterator[Spot]:
    """Play one game for as long as single numbers go, and yield a position now and then."""
    layout, player = _dealt(board, 1, stream)
    while not player.advance(_A_FEW_MOVES):
        shown = Position(board.rows, board.columns, board.mines, player.shown(layout))
        yield Spot(shown, layout, odds(shown).chances)


def _dealt(board: BoardSpec, skill: int, stream: RandomStream) -> tuple[bytes, Deducer]:
    cells = board.rows * board.columns
    first = stream.below(cells)
    spared = [first, *neighbours(first, board.rows, board.columns)]
    layout = scatter(cells, board.mines, stream, spared)
    player = Deducer(board.rows, board.columns, first, skill)
    player.lay(layout)
    return layout, player


def _lucky_guess(shown: Position, layout: bytes, chances: Sequence[float]) -> int:
    """Return the safest of the covered cells that have no mine."""
    wanted = int.from_bytes(shown.cells.translate(IS_COVERED)) & ~int.from_bytes(layout)
    return min(compress(range(len(layout)), wanted.to_bytes(len(layout))), key=chances.__getitem__)
