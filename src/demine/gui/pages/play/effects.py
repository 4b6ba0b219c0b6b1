"""Which animation goes with each move."""

from demine.app.play.game_page import GamePage
from demine.app.play.session import Played
from demine.core.moves import Action
from demine.gui.board.effects import Burst, Confetti, Reveal
from demine.gui.board.view import BoardView
from demine.gui.motion import ask_the_desktop, is_wanted


class Effects:
    def __init__(self, page: GamePage, board: BoardView) -> None:
        self._page = page
        self._board = board
        ask_the_desktop()

    def show(self, played: Played) -> None:
        page, board, session = self._page, self._board, self._page.session
        opened = played.move.action in (Action.OPEN, Action.CHORD)
        if not (opened and is_wanted(page.services.settings.now)):
            return
        if session.game.status == "lost":
            if Burst.can_show(board.camera):
                board.animator.start(Burst(page.scene, board.camera))
        elif session.game.status == "won" and not session.attempt.demonstration:
            board.animator.start(Confetti())
        elif len(played.changed) <= Reveal.MOST:
            board.animator.start(Reveal(played.changed))
