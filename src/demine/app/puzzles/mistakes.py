"""Drills: the spots that the player got wrong in a game or a puzzle, as each comes due."""

import random
from contextlib import suppress

from demine.app.board.advice.words import line
from demine.app.page import Offer
from demine.app.ports import Store
from demine.app.puzzles.cards import Cover, Score, Task
from demine.app.puzzles.lapses import review_new_games
from demine.app.puzzles.page import PuzzlePage
from demine.app.puzzles.solving import Solving
from demine.app.services import Services
from demine.coach import drills
from demine.coach.excerpts import turn
from demine.core.errors import InputError, StoreError
from demine.core.history import Card
from demine.core.position import Position
from demine.core.randomness import RandomStream, fresh_seed
from demine.language import number, tr

_DRAWN_FROM = 5  # due drills, so that one can be passed over


class MistakesPage(PuzzlePage):
    section = "mistakes"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.card: Card | None = None
        self.due: int | None = None  # None until the games have been looked through
        self._looking_through = services.chore()
        self._drawing = services.chore()
        self.tasks.add(self._looking_through, self.next)
        self.tasks.add(self._drawing)

    @property
    def score(self) -> Score:
        note = tr("Spots that cost you before, turned or mirrored.")
        return Score(tr("Due now"), "" if self.due is None else number(self.due), note=note)

    @property
    def cover(self) -> Cover | None:
        if self.solving or self.due is None:
            return None
        words = tr("Play some games, and the spots that you miss or linger over will wait here.")
        return Cover(tr("Nothing is due"), words, Offer(tr("Play a game"), "play"))

    @property
    def task(self) -> Task:
        if not self.cover:
            return super().task
        rules = (
            tr("Your mistakes and long pauses become drills, and so do the puzzles that you miss."),
            tr("Each time that you solve one, it stays away for longer."),
        )
        return Task(tr("How it goes"), list(map(line, rules)))

    def afterword(self) -> str:
        if self.solving and self.solving.is_clean:
            return tr("This one will stay away for longer now.")
        return tr("This one will come back in a few minutes.")

    def enter(self) -> None:
        """What is due takes in the games that were played since the last look."""
        if (self.solving is None or self.solving.is_done) and not self.tasks.running:
            self._looking_through.start(
                lambda job: review_new_games(self.services.store, job),
                lambda _: self.next(),
                lambda error: self.next(),
                tr("Looking through your games…"),
            )

    def next(self) -> None:
        store, now = self.services.store, self.services.clock.now()
        self._looking_through.cancel()
        self._drawing.start(
            lambda job: _draw(store, now, self.card),
            lambda drawn: self._pose(*drawn),
            self.voice.complain,
            tr("Making a drill…"),
        )

    def judged(self, *, solved: bool) -> None:
        assert self.card is not None
        self.due = (self.due or 1) - 1
        keep_for_later(self.services, self.card, solved=solved)

    def _pose(self, due: int, card: Card | None, solving: Solving | None) -> None:
        self.due, self.card, self.solving = due, card, solving
        if solving:
            self.pose(solving)
        else:
            self.adviser.board_changed()
            self.changed.emit()
            self._speak_the_cover()


def keep_for_later(services: Services, card: Card, *, solved: bool) -> None:
    streak = card.streak + 1 if solved else 0
    card = card._replace(streak=streak, due=drills.next_due(streak, services.clock.now()))
    services.saver.save_card(card)


def _draw(store: Store, now: float, last: Card | None) -> tuple[int, Card | None, Solving | None]:
    """Return how many drills are due, and one of them: not the last, if there is another."""
    try:
        cards = store.due_cards(now)
    except StoreError:
        cards = []  # saving reports whatever is wrong with the history
    soonest = random.sample(cards[:_DRAWN_FROM], len(cards[:_DRAWN_FROM]))
    soonest.sort(key=lambda card: card == last)
    for damaged, card in enumerate(soonest + cards[_DRAWN_FROM:]):
        with suppress(InputError):
            position = turn(Position.parse(card.position), RandomStream(fresh_seed()))
            return len(cards) - damaged, card, Solving(position)
    return 0, None, None
