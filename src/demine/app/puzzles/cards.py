"""What a section of the Puzzles page shows beside its board, or in its place."""

from collections.abc import Sequence
from typing import NamedTuple

from demine.app.board.marks import Line
from demine.app.page import Offer


class Score(NamedTuple):
    """How the player stands."""

    label: str
    figure: str
    badge: str = ""
    note: str = ""
    curve: Sequence[float] = ()  # heights from 0 to 1, the oldest first


class Task(NamedTuple):
    """What to do now."""

    title: str
    lines: Sequence[Line] = ()
    main: Offer | None = None
    others: Sequence[Offer] = ()
    progress: float | None = None
    note: str = ""


class Cover(NamedTuple):
    """Takes the place of the board while there is nothing to solve."""

    title: str
    words: str
    offer: Offer
