"""Endless puzzles near the player's rating, or practice of one pattern."""

import random
from collections.abc import Iterable, Sequence

from demine.app.page import Options
from demine.app.ports import Store
from demine.app.puzzles.cards import Score
from demine.app.puzzles.mistakes import keep_for_later
from demine.app.puzzles.page import PuzzlePage
from demine.app.puzzles.solving import Solving
from demine.app.puzzles.supply import Supply
from demine.app.services import Services
from demine.coach import patterns
from demine.coach.patterns import PATTERNS, Pattern
from demine.coach.puzzles import glicko
from demine.coach.puzzles.glicko import Rating
from demine.coach.puzzles.maker import Puzzle
from demine.core.errors import StoreError
from demine.core.history import Card, fresh_id
from demine.core.practice import Answer
from demine.language import sentences, tr

ANY_PATTERN = ""
_SPREAD = 80  # of the puzzles' ratings around the player's
_CURVE = 60  # puzzles


class RatedPage(PuzzlePage):
    section = "rated"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.pattern: Pattern | None = None  # to know it in advance is help, so it is not rated
        self.puzzle: Puzzle | None = None
        self.ratings: list[Rating] = []  # the newest last; none until the history has been read
        self._answers: list[Answer] = []  # of this run: they count even if they cannot be saved
        self._gain: int | None = None
        self._supply = Supply(self)
        self._reading = services.chore()

    @property
    def score(self) -> Score:
        if not self.ratings:
            return Score(tr("Your rating"), "")
        now, note = self.ratings[-1], ""
        if self.pattern:
            note = tr("Practice of one pattern is not rated.")
        elif now.is_provisional:
            note = tr("It settles after a dozen puzzles.")
        badge = "" if self._gain is None else f"{self._gain:+}".replace("-", "\N{MINUS SIGN}")
        curve = _heights([each.value for each in self.ratings[-_CURVE:]])
        return Score(tr("Your rating"), str(round(now.value)), badge, note, curve)

    @property
    def options(self) -> Options:
        labels = {ANY_PATTERN: tr("Any pattern")} | {it: patterns.heading(it) for it in PATTERNS}
        return Options(tr("What to practise"), labels, self.pattern or ANY_PATTERN)

    def afterword(self) -> str:
        assert self.puzzle is not None
        pattern, rating = patterns.title(self.puzzle.pattern), self.puzzle.rating
        about = tr(
            "This one is rated {rating}. Its pattern: {pattern}.", rating=rating, pattern=pattern
        )
        if self._gain is None:
            return about
        return sentences(about, tr("Your rating is now {rating}.", rating=self.score.figure))

    def enter(self) -> None:
        store, known = self.services.store, self._answers[:]
        self._reading.start(
            lambda job: _ratings(store, known),
            self._take_ratings,
            lambda error: self._take_ratings([Rating()]),
        )

    def close(self) -> None:
        self._reading.cancel()
        self._supply.drop()
        super().close()

    def pick(self, option: str) -> None:
        if option != (self.pattern or ANY_PATTERN):
            self.pattern, self.solving = Pattern(option) if option else None, None
            self._supply.drop()
            self.adviser.board_changed()
            self.changed.emit()
            self.next()

    def next(self) -> None:
        """A puzzle that is skipped before any mistake does not count."""
        if self.ratings:
            self._supply.take(self._pose, self._aim(), self.pattern)

    def judged(self, *, solved: bool) -> None:
        puzzle, services = self.puzzle, self.services
        assert puzzle is not None
        if not solved:
            keep_for_later(services, Card(str(puzzle.position), puzzle.pattern), solved=False)
        if self.pattern is None:
            answer = Answer(fresh_id(), services.clock.now(), puzzle.rating, solved)
            services.saver.save(
                f"answer {answer.id}", lambda store: store.practice.save_answer(answer)
            )
            self._reading.cancel()  # what it would bring is without this answer
            self._answers.append(answer)
            self.ratings.append(glicko.after_puzzle(self.ratings[-1], puzzle.rating, solved=solved))
            self._gain = round(self.ratings[-1].value) - round(self.ratings[-2].value)
        self._supply.prepare(self._aim(), self.pattern)

    def _aim(self) -> int:
        return round(self.ratings[-1].value) + random.randint(-_SPREAD, _SPREAD)

    def _take_ratings(self, ratings: list[Rating]) -> None:
        self.ratings = ratings
        self.changed.emit()
        if self.solving is None:
            self.next()

    def _pose(self, puzzle: Puzzle) -> None:
        self.puzzle, self._gain = puzzle, None
        self.pose(Solving(puzzle.position))


def _ratings(store: Store, known: Iterable[Answer]) -> list[Rating]:
    try:
        stored = store.practice.answers()
    except StoreError:  # puzzles work without a history, and saving reports what is wrong with it
        stored = []
    answers = sorted({*stored, *known}, key=lambda answer: (answer.at, answer.id))
    return glicko.ratings((answer.rating, answer.solved) for answer in answers)


def _heights(values: Sequence[float]) -> list[float]:
    low, high = min(values), max(values)
    return [(value - low) / (high - low or 1) for value in values] if len(values) > 1 else []
