"""The question at a game's end, with its two answers."""

from typing import NamedTuple

from demine.app.page import Offer
from demine.language import Text, later


class Prompt(NamedTuple):
    question: Text
    yes: Offer
    no: Offer
    with_keys: Text  # all of it for those who have no buttons; its blanks are `yes` and `no`
    brief: Text  # on the one button that stands for it, where there is no room to ask


NOT_NOW = Offer(later("Not now"), "put_away")
PLAY_AGAIN = Prompt(
    later("Play again?"),
    Offer(later("Yes"), "new"),
    Offer(later("No, quit"), "quit"),
    later("Play again? {yes} for yes, {no} to quit."),
    later("Play again"),
)
PLAY_AGAIN_OR_NOT = PLAY_AGAIN._replace(
    no=NOT_NOW, with_keys=later("Play again? {yes} for yes, {no} for not now.")
)
BACK_TO_STUDY = Prompt(
    later("Back to Study?"),
    Offer(later("Yes"), "position"),
    Offer(later("No"), "new"),
    later("Back to Study? {yes} for yes, {no} for no."),
    later("Back to Study"),
)
