"""What the solver knows of a game as it goes on, at the cost of its frontier and not its area."""

from collections.abc import Iterable

from demine.core.game import Game
from demine.solver.counting.analysis import why_impossible
from demine.solver.counting.pockets import has_a_fixed_count
from demine.solver.counting.regions import Regions
from demine.solver.counting.tracker import Tracker

_SMALL = 10_000  # cells


class Survey:
    """It reads only what the game shows. Tell it of each move with `follow`.

    After `solve`, `survey[cell]` is a cell's chance of a mine, as in `Odds.chances`.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.is_small = len(game.board.cells) <= _SMALL  # so reading all of it costs little
        self._tracker = Tracker(game.board.rows, game.board.columns)
        self._regions = Regions(self._tracker.engine)
        self._in_step = False

    def __getitem__(self, cell: int) -> float:
        return self._tracker.chance(cell)

    @property
    def exact(self) -> bool:
        return self._tracker.engine.exact

    def follow(self, changed: Iterable[int]) -> None:
        """Take in the cells that a move has changed."""
        if self._in_step:
            show, shown = self._tracker.show, self.game.board.cells
            for cell in changed:
                if not show(cell, shown[cell]):
                    self._in_step = False
                    break

    def proves_safe(self, cells: Iterable[int]) -> bool:
        """Say whether the numbers near these cells prove them safe. If not, `solve` still may."""
        if not self._in_step:
            self._load()
        return all(map(self._tracker.proves_safe, cells))

    def solve(self) -> None:
        """Work out every chance. Raises ImpossiblePositionError if no layout fits."""
        # The order of a count decides its last digit, and that can break a tie between two cells.
        # Read afresh, a small board gets the very figures that `odds` and the hints give.
        if self.is_small or not self._in_step:
            self._load()
        self._count()
        self._tracker.engine.settle()

    def safe_cells(self, near: int, reach: int) -> list[int]:
        """Return the covered cells proven safe, up to this far from a cell, in reading order."""
        return sorted(self._tracker.safe_cells(near, reach))

    def safest(self) -> int | None:
        """Return a covered cell with the lowest risk, or None if only mines are left."""
        return self._tracker.safest()

    def is_in_a_sealed_pocket(self, cell: int) -> bool:
        """Say so of an undecided cell. Where the chances are not exact, one that may be is."""
        if not self._regions.find_closed(cell):
            return False
        self._count()  # again, since the cells that were proven no longer hold parts together
        sealed = has_a_fixed_count(self._tracker.engine, self._regions)
        if self.is_small:
            self.solve()  # to have the first figures back
        return sealed

    def _load(self) -> None:
        position = self.game.position()
        self._in_step = self._tracker.load(position)
        if not self._in_step:
            raise why_impossible(self._tracker.engine, position)

    def _count(self) -> None:
        self._in_step = self._tracker.solve()
        if not self._in_step:
            raise why_impossible(self._tracker.engine, self.game.position())
