"""What is asked on the way to opening, importing or exporting a file."""

from typing import NamedTuple

from demine.app.settings import Settings
from demine.core.history import Entry
from demine.language import Text, later

CANNOT_OPEN = later("Could not open that")
CANNOT_SAVE = later("Could not save that")


class Question(NamedTuple):
    title: Text
    text: Text


WHOSE = Question(
    later("Import"),
    later("Did you play these games yourself? Only then do they count in your records."),
)
WHOSE_ANSWERS = {False: later("They are not mine"), True: later("They are mine")}  # by `own`
HOW_MANY_MINES = Question(
    later("How many mines?"),
    later("This position does not say how many mines it has. Count the flagged ones too."),
)
WHO_PLAYED = Question(
    later("Who played it?"),
    later(
        "A replay carries its player's name. You can leave it empty, "
        "and change it later in Preferences."
    ),
)


def needs_a_name(entry: Entry, settings: Settings) -> bool:
    """Say whether to ask who played a game before it is exported."""
    return settings.player_name is None and entry.own and not entry.player
