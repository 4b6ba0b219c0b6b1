"""Moves a recorded game to any step, back or forward, at the cost of what that changes."""

from array import array

from demine.core.game import Game
from demine.core.moves import Action, Move, Record

_UNDO = Move(Action.UNDO)


class Playback:
    """Step N is the game after the first N moves that changed anything. It starts at the last.

    Undo makes the boards of a game a tree: each was made by one move from its parent, and an undo
    returns to an earlier one. A board is named by the first step that shows it. The way from one
    board to another is to undo as far as an ancestor of both, and to play on from there.
    """

    def __init__(self, record: Record) -> None:
        self.game = Game.from_record(record, moves=0)  # its own list of moves means nothing
        self.numbers = array("i")  # in the record, of the move that follows each step
        self._record = record
        # By step. Step 0 is the covered board.
        self._board_at = array("i", [0])
        self._after_undo = array("i", [0])  # not the parent, where automatic flags were set
        self.safe_left = array("i", [self.game.safe_left])
        self._board = 0
        for number, move in enumerate(record.moves):
            if self.game.apply(move, record.laid.get(number)):
                self._add_step(number, move.action)

    def go_to(self, step: int) -> None:
        wanted = self._board_at[step]
        if wanted < self._board // 2:  # then the start is the nearer end
            self.game, self._board = Game.from_record(self._record, moves=0), 0
        ancestor, to_play = wanted, []
        while self._board != ancestor:
            if self._board > ancestor:
                self.game.apply(_UNDO)
                self._board = self._after_undo[self._board]
            else:
                to_play.append(self.numbers[ancestor - 1])
                ancestor = self._board_at[ancestor - 1]
        for number in reversed(to_play):
            self.game.apply(self._record.moves[number], self._record.laid.get(number))
        self._board = wanted
        self.game.moves.clear()  # or it would grow with every drag along the timeline

    def _add_step(self, number: int, action: Action) -> None:
        before = self._board
        self.numbers.append(number)
        self.safe_left.append(self.game.safe_left)
        self._board = self._after_undo[before] if action is Action.UNDO else len(self.numbers)
        self._board_at.append(self._board)
        self._after_undo.append(self._after_undo[before] if action is Action.AUTO_FLAG else before)
