"""What can be done with a game of the history."""

from collections.abc import Callable
from typing import NamedTuple

from demine.app.stats.page import StatsPage
from demine.language import tr


class GameOffer(NamedTuple):
    label: str
    do: Callable[[int], None]  # it takes the game's line
    is_on: bool = True
    is_shown: bool = True


class GameOffers(NamedTuple):
    remove: GameOffer
    owner: GameOffer
    export: GameOffer
    again: GameOffer
    review: GameOffer


def offers_for(page: StatsPage, line: int) -> GameOffers:
    entry, is_finished = page.history.entry(line), page.finished_game(line) is not None
    return GameOffers(
        remove=GameOffer(
            tr("Bring back") if page.shows_the_removed else tr("Remove"),
            page.remove_or_bring_back,
            is_finished or (entry is not None and page.shows_the_removed),
        ),
        owner=GameOffer(
            tr("Not mine") if entry and entry.own else tr("It is mine"),
            page.turn_ownership,
            is_shown=bool(entry and entry.source),
        ),
        export=GameOffer(tr("Export…"), page.export, is_finished),
        again=GameOffer(tr("Play again"), page.play_again, is_finished),
        review=GameOffer(tr("Review"), page.review, is_finished),
    )
