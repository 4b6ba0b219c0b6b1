"""Which drill comes next, and what the player's games say that they should practise."""

import random
import time
from contextlib import suppress
from functools import partial

from demine.app.library import Library
from demine.app.tasks import Job
from demine.coach import drills as coach
from demine.coach.review import review
from demine.core.position import Position
from demine.core.randomness import fresh_seed
from demine.core.words import tr
from demine.store import drills, games
from demine.store.database import Database, StoreError
from demine.store.drills import Card, Cost

_LATEST_GAMES = 100
_DRAWN_FROM = 5  # due drills, so that one can be passed over
_MOST_CELLS = 2500  # a review of a larger game is asked for, not done unasked


def review_new_games(database: Database, job: Job) -> None:
    """Turn the mistakes and long pauses of recent games into drills and statistics.

    It is done when they are wanted, not after each game, so that it never slows play.
    """
    with suppress(StoreError):  # drills and statistics still work with what is there
        waiting = database.read(
            partial(drills.unreviewed, latest=_LATEST_GAMES, max_cells=_MOST_CELLS)
        )
        for done, game_id in enumerate(waiting):
            job.progress(done / len(waiting))
            try:
                _, record = database.read(partial(games.load, game_id=game_id))
                lapses = coach.lapses(record, review(record, job.cancelled))
            except (ValueError, IndexError):
                lapses = []  # one damaged game must not hold up the others
            costs = [Cost(lapse.pattern, lapse.lost_game, lapse.time_ms) for lapse in lapses]
            cards = [
                Card(str(lapse.drill.position), lapse.pattern, 0, 0.0)
                for lapse in lapses
                if lapse.drill
            ]
            database.write(partial(drills.note_review, game_id=game_id, costs=costs, cards=cards))


class Exercise:
    """One drill in hand. Only the first answer to it counts."""

    def __init__(self, library: Library, pattern: str | None = None) -> None:
        """Take a drill on this pattern, or else one that is due, or else the next lesson."""
        self._library = library
        self._answered = False
        self._card = None if pattern else _due_card(library)
        lesson = library.settings.lessons_passed
        self._is_lesson = False
        if self._card:
            drill = coach.Drill(Position.parse(self._card.position), self._card.pattern)
            self.drill = coach.turned(drill, fresh_seed())
            self.title = tr("Your own drill")
            self.lesson = tr("This is a spot that cost you before, turned or mirrored.")
            return
        self._is_lesson = pattern is None and 0 <= lesson < len(coach.PATTERNS)
        if pattern is None:
            pattern = coach.PATTERNS[
                lesson if self._is_lesson else fresh_seed() % len(coach.PATTERNS)
            ]
        self.drill = coach.generated(pattern, fresh_seed())
        title = tr(
            "Lesson {number} of {total}: {pattern}" if self._is_lesson else "Drill: {pattern}"
        )
        self.title = title.format(number=lesson + 1, total=len(coach.PATTERNS), pattern=tr(pattern))
        self.lesson = tr(coach.lesson(pattern))

    def answer(self, safe: set[int], mines: set[int]) -> coach.Marking:
        marking = coach.check(self.drill, safe, mines)
        if not self._answered:
            self._answered = True
            self._schedule(marking.correct)
        return marking

    def _schedule(self, correct: bool) -> None:
        library = self._library
        if correct and self._is_lesson:
            library.change_settings(lessons_passed=library.settings.lessons_passed + 1)
        if self._card or not correct:
            card = self._card or Card(str(self.drill.position), self.drill.pattern, 0, 0.0)
            streak = card.streak + 1 if correct else 0
            card = card._replace(streak=streak, due=coach.next_due(streak, time.time()))
            library.write(card.position, partial(drills.save, card=card))


def _due_card(library: Library) -> Card | None:
    library.flush()
    cards: list[Card] = library.read(lambda db: drills.due(db, time.time()), [])
    soonest = cards[:_DRAWN_FROM]
    for card in random.sample(soonest, len(soonest)) + cards[_DRAWN_FROM:]:
        with suppress(ValueError, TypeError, AttributeError):  # skip one that is damaged
            coach.check(coach.Drill(Position.parse(card.position), card.pattern), set(), set())
            return card._replace(streak=int(card.streak))
    return None
