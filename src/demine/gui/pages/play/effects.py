"""Which animation goes with each move."""

from demine.app.play.page import PlayPage
from demine.app.play.session import Played
from demine.core.moves import Action
from demine.gui.board.effects import Burst, Confetti, Reveal
from demine.gui.board.view import BoardView
from demine.gui.motion import ask_the_desktop, is_wanted


def animate_moves(page: PlayPage, board: BoardView) -> None:
    session = page.session
    ask_the_desktop()

    def moved(played: Played) -> None:
        opened = played.changed and played.move.action in (Action.OPEN, Action.CHORD)
        if not (opened and is_wanted(page.services.settings.now)):
            return
        if session.game.status == "lost":
            if Burst.can_show(board.camera):
                board.animate(Burst(page.scene, board.camera))
        elif session.game.status == "won" and not session.attempt.demonstration:
            board.animate(Confetti())
        elif len(played.changed) <= Reveal.MOST:
            board.animate(Reveal(played.changed))

    session.moved.connect(moved)
