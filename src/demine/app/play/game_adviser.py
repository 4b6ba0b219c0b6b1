"""Hints and odds for the game that is being played."""

from demine.app.board.adviser import Adviser
from demine.app.board.page import BoardPage
from demine.app.play.session import Played, Session
from demine.core.cells import NO_CELL
from demine.core.position import Position
from demine.language import place, tr


class GameAdviser(Adviser):
    def __init__(self, page: BoardPage, session: Session) -> None:
        super().__init__(page, self._position_in_play)
        self._session = session
        self.used.connect(session.mark_assisted)
        session.began.connect(self._began)
        session.moved.connect(self._moved)
        session.pause_changed.connect(self.board_changed)
        page.actions["hint"] = self._hint_in_play

    def _hint_in_play(self) -> None:
        game, start = self._session.game, self._scene.marked_start
        if game.status == "ready" and start != NO_CELL:
            cell = place(self._scene.cell(start))
            self.say(tr("This board was started at {cell}, which is marked.", cell=cell))
        elif game.grid is None:
            self.say(tr("Open any cell: the first click is always safe."))
        else:
            self.ask(game.last_move.cell if game.last_move else NO_CELL)

    def _began(self) -> None:
        self.shows_odds = False  # or one look at the odds would assist every later game
        self.board_changed()

    def _moved(self, played: Played) -> None:
        if played.changed:
            self.board_changed()

    def _position_in_play(self) -> Position | None:
        game = self._session.game
        if self._session.paused or game.grid is None or game.board.is_over():
            return None
        return game.position()
