"""The largest board that this world can play or study. The history may hold larger ones."""

from collections.abc import Callable
from typing import Protocol

from demine.core.cells import check_size
from demine.core.errors import RulesError
from demine.language import sentence, tr


class Sized(Protocol):
    @property
    def rows(self) -> int: ...

    @property
    def columns(self) -> int: ...


class SizeLimit:
    def __init__(self, longest_side: int, tell: Callable[[str, str], None]) -> None:
        self._longest_side = longest_side
        self._tell = tell

    def fits(self, board: Sized) -> bool:
        return max(board.rows, board.columns) <= self._longest_side

    def check(self, board: Sized) -> None:
        """Raises RulesError, with the limit."""
        if not self.fits(board):
            raise RulesError(
                tr(
                    "boards go up to {most} × {most} here, and this one is {rows} × {columns}",
                    most=self._longest_side,
                    rows=board.rows,
                    columns=board.columns,
                )
            )

    def check_typed(self, rows: int, columns: int) -> None:
        """Raises RulesError, with this world's range, for a size that is not yet a board's."""
        check_size(rows, columns, self._longest_side)

    def admits(self, board: Sized) -> bool:
        """Say whether it fits, and tell the player if not. It guards each way onto a page."""
        try:
            self.check(board)
        except RulesError as error:
            self._tell(tr("That board is too large"), sentence(error))
            return False
        return True
