"""Drills and the tutorial: mark what is certain, and have it checked and explained."""

from typing import NamedTuple

from demine.app.board.adviser import AdvisedPage, Adviser
from demine.app.board.marked_position import MarkedPosition
from demine.app.board.marks import Marks
from demine.app.board.scene import Scene
from demine.app.board.symbols import MARKED_SAFE
from demine.app.puzzles import grades
from demine.app.puzzles.exercise import (
    WHAT_IS_DUE,
    Exercise,
    on_pattern,
    subject_name,
    whatever_is_next,
)
from demine.app.puzzles.lapses import review_new_games
from demine.app.services import Services
from demine.app.signals import Signal
from demine.coach import drills, patterns
from demine.coach.judgements import Grade
from demine.core.cells import FLAG
from demine.core.history import Card
from demine.language import sentence, sentences, tr, tr_count


class Offer(NamedTuple):
    label: str
    command: str


class DrillPage(AdvisedPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Scene())
        self.posed: Signal[[]] = Signal()  # a new exercise
        self.changed: Signal[[]] = Signal()  # the words or the buttons
        self.pointing = self._marks = MarkedPosition(self.scene, answering=True)
        self.adviser = Adviser(self, self._marks.position)
        self.subject = WHAT_IS_DUE
        self.exercise: Exercise | None = None
        self.marking: drills.Marking | None = None  # of the marks as they stand
        self._answered = False
        self._looking_through = services.chore()
        self._making = services.chore()
        self.tasks.add(self._looking_through, self._make_drill)
        self.tasks.add(self._making)
        del self.actions["odds"]  # they would give the answer away
        self.actions |= {
            "open": lambda: self._marks.toggle(self.scene.cursor, MARKED_SAFE),
            "flag": lambda: self._marks.toggle(self.scene.cursor, FLAG),
            "hint": self._check_or_explain,
            "new": self.start,
        }
        self._marks.marked.connect(self._marked)
        self.adviser.closed.connect(self._show_marking)

    @staticmethod
    def subjects() -> dict[str, str]:
        """Return what can be practised, with its name."""
        named = {pattern: subject_name(pattern) for pattern in patterns.PATTERNS}
        return {WHAT_IS_DUE: tr("Lessons and your mistakes")} | named

    @property
    def headline(self) -> str:
        if self.marking:
            return grades.headline(self.marking)
        return tr("What is certain?") if self.exercise else ""

    @property
    def words(self) -> str:
        if self.marking:
            return grades.words(self.marking)
        if self.exercise is None:
            return ""
        return tr_count(
            "Mark each cell that you can prove. This board has {count} mine in all.",
            "Mark each cell that you can prove. This board has {count} mines in all.",
            self.exercise.drill.position.mines,
        )

    @property
    def buttons(self) -> tuple[Offer, Offer]:
        """The main one, and the other."""
        if self.marking:
            return Offer(tr("Next"), "new"), Offer(tr("Show why"), "hint")
        return Offer(tr("Check"), "hint"), Offer(tr("Skip"), "new")

    @property
    def lessons_done(self) -> float:
        """The share of the lessons that have been passed."""
        return min(self.services.settings.now.lessons_passed / len(patterns.PATTERNS), 1)

    def enter(self) -> None:
        if self.exercise is None and not self.tasks.running:
            self.start()

    def start(self) -> None:
        """Pose the next exercise. What is due takes in the games played since the last one."""
        if self.subject != WHAT_IS_DUE:
            self._make_drill()
            return
        self._making.cancel()
        self._looking_through.start(
            lambda job: review_new_games(self.services.store, job),
            lambda _: self._make_drill(),
            lambda error: self._make_drill(),
            tr("Looking through your games…"),
        )

    def practise(self, subject: str) -> None:
        self.subject = subject
        self.start()

    def check(self) -> None:
        """Mark the answer. Only the first one to an exercise counts."""
        if (exercise := self.exercise) is None:
            return
        safe, mines = self._marks.cells_marked(MARKED_SAFE), self._marks.cells_marked(FLAG)
        self.marking = marking = drills.check(exercise.drill, safe, mines)
        if not self._answered:
            self._answered = True
            self._schedule(exercise, marking.correct)
        self._show_marking()
        self.changed.emit()
        self.voice.spoken.emit(marking.text)
        # No proof is about an undecided cell, so one would only hide its ring.
        if marking.grade not in (Grade.RIGHT, Grade.IS_UNDECIDED):
            self.adviser.show(marking.hint)

    def _check_or_explain(self) -> None:
        if self.adviser.card:
            self.adviser.forward()
        elif self.marking:
            self.adviser.show(self.marking.hint)
        else:
            self.check()

    def _show_marking(self) -> None:
        if self.marking and self.marking.correct:
            safe, mines = (sorted(self._marks.cells_marked(mark)) for mark in (MARKED_SAFE, FLAG))
            self.scene.mark(Marks(safe=safe, mines=mines))
        elif self.marking:
            self.scene.mark(self.scene.marks._replace(ringed=sorted(self.marking.wrong)))

    def _marked(self, content: str) -> None:
        self.voice.spoken.emit(content)
        self._drop_marking()

    def _drop_marking(self) -> None:
        self.marking = None
        self.adviser.board_changed()
        self.changed.emit()

    def _make_drill(self) -> None:
        services, pattern = self.services, self.subject
        now, passed = services.clock.now(), services.settings.now.lessons_passed
        self._looking_through.cancel()
        self._making.start(
            lambda job: (
                on_pattern(pattern) if pattern else whatever_is_next(services.store, now, passed)
            ),
            self._pose,
            lambda error: self.voice.noticed.emit(sentence(error)),
            tr("Making a drill…"),
        )

    def _pose(self, exercise: Exercise) -> None:
        self.exercise, self._answered = exercise, False
        self._drop_marking()
        self._marks.load(exercise.drill.position)
        self.posed.emit()
        self.voice.spoken.emit(sentences(sentence(exercise.title), exercise.lesson, self.words))

    def _schedule(self, exercise: Exercise, correct: bool) -> None:
        services, drill = self.services, exercise.drill
        if correct and exercise.is_next_lesson:
            services.settings.change(lessons_passed=services.settings.now.lessons_passed + 1)
        if exercise.card or not correct:
            before = exercise.card or Card(str(drill.position), drill.pattern)
            streak = before.streak + 1 if correct else 0
            card = before._replace(streak=streak, due=drills.next_due(streak, services.clock.now()))
            services.saver.save(f"drill {card.position}", lambda store: store.save_card(card))
