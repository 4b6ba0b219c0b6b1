"""A game: rules, a layout, and the moves made on it."""

from array import array
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, Self

from demine.core.board import Board
from demine.core.cells import (
    EXPLODED,
    FLAG,
    HIDDEN,
    IS_COVERED,
    NO_CELL,
    QUESTION,
    find_all,
    index_of,
    neighbours,
)
from demine.core.errors import FormatError
from demine.core.grid import Grid, differences
from demine.core.moves import Action, Laid, Move, Record
from demine.core.position import Position
from demine.core.rules import BoardSpec, Rules
from demine.language import tr

Status = Literal["ready", "playing", "won", "lost"]
Cancelled = Callable[[], bool]

# A new layout is kept as its differences if at most one cell in this many has changed. With more
# than that, a list of cells takes more room than a bitmap.
_CELLS_PER_DIFFERENCE = 8

_AS_POSITION = bytes.maketrans(bytes([QUESTION, EXPLODED]), bytes([HIDDEN, HIDDEN]))


class CancelledError(Exception):
    """Slow work stopped because its `Cancelled` callback said so."""


def never() -> bool:
    return False


class Dealer(Protocol):
    def __call__(self, game: "Game", cells: Sequence[int], cancelled: Cancelled) -> Grid | None:
        """Return the layout to put down before `cells` open, or None to keep `game.grid`.

        It may run on another thread, so it only reads the game.
        """


class _Step(NamedTuple):
    """The way back from a move that changed something."""

    changes: int
    layings: int
    move: Move


class Game:
    """One game. Each move returns the flat indices of the cells that it changed.

    >>> game = Game.from_grid(Grid.from_bomb_grid([[True, False, False]]))
    >>> list(game.open(0, 2)), game.status
    ([2, 1, 0], 'won')
    """

    def __init__(
        self,
        rules: Rules,
        seed: int = 0,
        grid: Grid | None = None,
        dealer: Dealer | None = None,
        given: bytes = b"",
    ) -> None:
        self.rules = rules = rules.checked()
        self.seed = seed
        self.dealer = dealer
        self.board = Board(rules.rows, rules.columns, rules.mines)
        self.given = given  # the cells of a position that fits `grid`, if the game begins in one
        self.moves: list[Move] = []
        self._first_grid = grid
        self._laid: dict[int, Laid] = {}
        self._ways_back: list[Laid | None] = []  # laying these, last first, undoes each laying
        self._steps: list[_Step] = []
        self._grid: Grid | None = None
        self._lay(grid)
        self._set_up(given)

    @classmethod
    def from_grid(cls, grid: Grid) -> Self:
        """Start a game on this layout, which plays as it lies."""
        return cls(Rules.of_grid(grid), grid=grid)

    @classmethod
    def from_record(
        cls, record: Record, dealer: Dealer | None = None, *, moves: int | None = None
    ) -> Self:
        """Rebuild a game, or its first `moves` moves. The dealer serves only later moves."""
        game = cls(record.rules, record.seed, record.grid, dealer, record.given)
        game.catch_up(record, len(record.moves) if moves is None else moves)
        return game

    def catch_up(self, record: Record, moves: int) -> None:
        """Make the record's next moves, until this game has made its first `moves`."""
        made = len(self.moves)
        for number, move in enumerate(record.moves[made:moves], made):
            self.apply(move, record.laid.get(number))

    @property
    def status(self) -> Status:
        board = self.board
        if board.exploded:
            return "lost"
        if board.safe_left == 0:
            return "won"
        return "ready" if board.safe_left + board.mines == len(board.cells) else "playing"

    @property
    def mines_left(self) -> int:
        """The mine total less the flags; negative if there are too many flags."""
        return self.board.mines - self.board.flags

    @property
    def safe_left(self) -> int:
        return self.board.safe_left

    @property
    def grid(self) -> Grid | None:
        """The layout as it lies now, or None until the mines are laid."""
        return self._grid

    @property
    def first_open(self) -> int:
        """The cell that started the game, or NO_CELL."""
        opens = (step.move.cell for step in self._steps if step.move.action is Action.OPEN)
        return next(opens, NO_CELL)

    @property
    def last_move(self) -> Move | None:
        """The move that undo would take back."""
        return self._steps[-1].move if self._steps else None

    def position(self) -> Position:
        """Return what the player sees. A mine that went off counts as hidden."""
        board = self.board
        cells = bytes(board.cells).translate(_AS_POSITION)
        return Position(board.rows, board.columns, board.mines, cells)

    def record(self, *, live: bool = False) -> Record:
        """Return the game so far. A `live` record costs no copy, and grows with the game."""
        moves, laid = (self.moves, self._laid) if live else (self.moves[:], dict(self._laid))
        return Record(self.rules, self.seed, self._first_grid, moves, laid, given=self.given)

    def open(self, row: int, column: int) -> Sequence[int]:
        return self._play_at(Action.OPEN, row, column)

    def flag(self, row: int, column: int) -> Sequence[int]:
        """Set a flag, or take it away."""
        return self._play_at(Action.FLAG, row, column)

    def chord(self, row: int, column: int) -> Sequence[int]:
        """Open the unflagged neighbours of a number that has that many flags around it."""
        return self._play_at(Action.CHORD, row, column)

    def undo(self) -> Sequence[int]:
        """Take back the last move that changed anything, a losing one too."""
        return self.apply(Move(Action.UNDO))

    def play(self, move: Move) -> Sequence[int]:
        return self.apply(move, self.consult(move))

    def targets(self, move: Move) -> list[int]:
        """Return the cells that a move would open itself, before any flood."""
        board = self.board
        if move.action is Action.OPEN:
            cells = [move.cell]
        elif move.action is Action.CHORD and board.can_chord(self._on_board(move)):
            cells = neighbours(move.cell, board.rows, board.columns)
        else:
            return []
        if board.is_over():
            return []
        return [cell for cell in cells if board.cells[cell] in (HIDDEN, QUESTION)]

    def consult(self, move: Move, cancelled: Cancelled = never) -> Grid | None:
        """Ask the dealer for the layout that `apply` should put down. Changes nothing."""
        if self.dealer and (cells := self.targets(move)):
            return self.dealer(self, cells, cancelled)
        return None

    def apply(self, move: Move, laid: Laid | None = None) -> Sequence[int]:
        """Make a move without asking the dealer, after laying `laid` if it is given."""
        board, action = self.board, move.action
        step = _Step(board.changes, len(self._ways_back), move)
        if laid is not None:
            self._lay_and_record(laid)
        if action is Action.OPEN:
            cell = self._on_board(move)
            if self._grid is None and self.targets(move):
                raise FormatError(tr("a cell cannot open before the mines are laid"))
            board.open(cell)
        elif action is Action.CHORD:
            board.chord(self._on_board(move))
        elif action is Action.FLAG or action is Action.MARK:
            board.mark(self._on_board(move), action is Action.MARK)
        elif action is Action.AUTO_FLAG and self._steps:
            board.flag_obvious(self._steps[-1].changes)
        self.moves.append(move)
        if action is Action.UNDO:
            return self._take_back()
        if board.changes > step.changes and action is not Action.AUTO_FLAG:
            self._steps.append(step)
        return board.changed_since(step.changes)

    def _set_up(self, given: bytes) -> None:
        """Flags go first, as they may be what has stopped an opening."""
        for cell in find_all(given, FLAG):
            self.board.mark(cell, False)
        for cell in find_all(given.translate(IS_COVERED), 0):
            self.board.open(cell)

    def _play_at(self, action: Action, row: int, column: int) -> Sequence[int]:
        return self.play(Move(action, index_of(row, column, self.board.rows, self.board.columns)))

    def _on_board(self, move: Move) -> int:
        if not 0 <= move.cell < len(self.board.cells):
            raise IndexError(f"cell number {move.cell} is off the board")
        return move.cell

    def _take_back(self) -> Sequence[int]:
        if not self._steps:
            return array("i")
        step = self._steps.pop()
        changed = self.board.changed_since(step.changes)
        self.board.rewind(step.changes)
        while len(self._ways_back) > step.layings:
            self._lay(self._ways_back.pop())
        return changed

    def _lay_and_record(self, laid: Laid) -> None:
        former = self._grid
        self._lay(laid)
        if isinstance(laid, Grid) and former is not None:
            laid = differences(former, laid, len(laid.layout) // _CELLS_PER_DIFFERENCE) or laid
        self._laid[len(self.moves)] = laid
        # Flipping the same cells again brings the former layout back.
        self._ways_back.append(former if isinstance(laid, Grid) else laid)

    def _lay(self, laid: Laid | None) -> None:
        if laid is None or isinstance(laid, Grid):
            grid = laid
        elif self._grid is None:
            raise FormatError(tr("mines cannot move before they are laid"))
        else:
            grid = self._grid.flipped(laid)
        if grid is not None:
            if BoardSpec.of_grid(grid) != self.rules.spec:
                raise FormatError(tr("the layout does not have the game's size and mine total"))
            self.board.lay(grid.layout, grid.counts)
        self._grid = grid

    def __reduce__(self) -> tuple[Any, ...]:
        # For copy and pickle: the compiled board holds pointers, so rebuild it from the record.
        return type(self).from_record, (self.record(), self.dealer)

    def __repr__(self) -> str:
        return f"<Game {self.rules.title}, {self.status}>"
