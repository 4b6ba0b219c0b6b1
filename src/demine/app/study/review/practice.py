"""The drills that a reviewed game holds, and the patterns behind its pauses."""

from demine.app.page import Page
from demine.app.ports import Callback, Lane
from demine.app.puzzles.lapses import MOST_CELLS, cards_of
from demine.coach.drills import Lapse, lapses
from demine.coach.patterns import Pattern
from demine.coach.review import Review
from demine.core.moves import Record


class Practice:
    def __init__(self, page: Page) -> None:
        self._lapses: list[Lapse] = []
        self._saver = page.services.saver
        self._finding = page.services.task(Lane.CHORES)

    @property
    def has_drills(self) -> bool:
        return bool(cards_of(self._lapses))

    @property
    def patterns(self) -> dict[int, Pattern]:
        """What was overlooked, by the move's number in the record."""
        return {lapse.number: lapse.pattern for lapse in self._lapses}

    def find(self, record: Record, review: Review, ready: Callback) -> None:
        def take(found: list[Lapse]) -> None:
            self._lapses = found
            ready()

        if record.rules.rows * record.rules.columns <= MOST_CELLS:
            self._finding.start(lambda job: lapses(record, review), take, lambda error: None)

    def make_them_due(self) -> None:
        """A new card is due before all others, so these come up first."""
        for card in cards_of(self._lapses):
            self._saver.save_card(card)

    def close(self) -> None:
        self._finding.cancel()
