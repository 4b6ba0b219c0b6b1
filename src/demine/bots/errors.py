"""The error of a user's bot, which often has to travel from another process or machine."""

from demine.core.errors import InputError
from demine.language import Text


class Unworded:
    """A message with its blanks, put into words only when it is shown.

    A worker does not know the player's language, so it sends this instead of a sentence.
    """

    def __init__(self, text: Text, **blanks: object) -> None:
        self._text = text
        self._blanks = blanks

    def __str__(self) -> str:
        return self._text.format(**self._blanks)


class BotError(InputError):
    """A bot cannot be loaded, or failed in a game.

    Never raise it while handling the bot's own exception: Dask pickles the whole chain, and the
    bot's exception may not survive that.
    """

    def __init__(self, problem: Unworded | str) -> None:
        super().__init__(problem)
        self.problem = problem
