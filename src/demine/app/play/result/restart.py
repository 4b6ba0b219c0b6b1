"""Without the result's card, the key that opens and the middle button start the next game."""

from demine.app.board.adviser import Adviser
from demine.app.play.result.ending import Ending
from demine.app.play.session import Session


def restarts(key: str, session: Session, ending: Ending, adviser: Adviser) -> bool:
    """Note a press of such a key or button, and say whether it starts the next game."""
    if not session.game.board.is_over():
        ending.stray_keys.note(key)
        return False
    is_clear = ending.summary is not None and not (ending.asking or adviser.card)
    return is_clear and not ending.stray_keys.is_stray(key)
