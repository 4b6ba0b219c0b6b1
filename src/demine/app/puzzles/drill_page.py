"""Drills and the tutorial: mark what is certain, and have it checked and explained."""

from dataclasses import replace

from demine.app.board.marked_position import MarkedPosition
from demine.app.board.marks import Marks
from demine.app.board.page import BoardPage
from demine.app.board.scene import Scene
from demine.app.board.symbols import MARKED_SAFE
from demine.app.puzzles.exercise import Exercise, on_pattern, whatever_is_next
from demine.app.puzzles.lapses import review_new_games
from demine.app.services import Services
from demine.app.signals import Signal
from demine.coach import drills, patterns
from demine.core.cells import FLAG
from demine.core.history import Card
from demine.language import sentence, sentences, tr, tr_count

WHAT_IS_DUE = ""  # in place of a pattern


class DrillPage(BoardPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services, Scene())
        self.posed: Signal[[]] = Signal()  # a new exercise
        self.checked: Signal[[]] = Signal()
        self.pointing = self._marks = MarkedPosition(self.scene, answering=True)
        self.exercise: Exercise | None = None
        self.paragraphs: list[str] = []
        self._pattern = WHAT_IS_DUE
        self._answered = False
        self._looking_through = services.chore()
        self._making = services.chore()
        self.tasks.add(self._looking_through, self.next_drill)
        self.tasks.add(self._making)
        self.actions |= {
            "open": lambda: self._marks.toggle(self.scene.cursor, MARKED_SAFE),
            "flag": lambda: self._marks.toggle(self.scene.cursor, FLAG),
            "hint": self.check,
            "new": self.next_drill,
        }
        self._marks.marked.connect(self.voice.spoken.emit)

    @staticmethod
    def subjects() -> dict[str, str]:
        """Return what can be practised, with its name."""
        named = {pattern: patterns.title(pattern) for pattern in patterns.PATTERNS}
        return {WHAT_IS_DUE: tr("What is due, then the lessons")} | named

    def start(self) -> None:
        self._looking_through.start(
            lambda job: review_new_games(self.services.store, job),
            lambda _: self.next_drill(),
            lambda error: self.next_drill(),
            tr("Looking through your games…"),
        )

    def practise(self, subject: str) -> None:
        self._pattern = subject
        self.next_drill()

    def next_drill(self) -> None:
        services, pattern = self.services, self._pattern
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

    def check(self) -> None:
        """Mark the answer. Only the first one to an exercise counts."""
        if (exercise := self.exercise) is None:
            return
        safe, mines = self._marks.cells_marked(MARKED_SAFE), self._marks.cells_marked(FLAG)
        marking = drills.check(exercise.drill, safe, mines)
        if not self._answered:
            self._answered = True
            self._schedule(exercise, marking.correct)
        answer = marking.hint.steps[-1]
        self.scene.mark(Marks(ringed=answer.targets, lit=answer.evidence))
        self.paragraphs = [marking.text, answer.text]
        self.checked.emit()
        self.voice.spoken.emit(sentences(*self.paragraphs))

    def _pose(self, exercise: Exercise) -> None:
        self.exercise, self._answered = exercise, False
        self._marks.load(exercise.drill.position)
        task = tr_count(
            "Find all that is certain. This board has {count} mine in all.",
            "Find all that is certain. This board has {count} mines in all.",
            exercise.drill.position.mines,
        )
        self.paragraphs = [exercise.lesson, task]
        self.posed.emit()
        self.voice.spoken.emit(sentences(sentence(exercise.title), *self.paragraphs))

    def _schedule(self, exercise: Exercise, correct: bool) -> None:
        services, drill = self.services, exercise.drill
        if correct and exercise.is_next_lesson:
            services.settings.change(lessons_passed=services.settings.now.lessons_passed + 1)
        if exercise.card or not correct:
            before = exercise.card or Card(str(drill.position), drill.pattern)
            streak = before.streak + 1 if correct else 0
            card = replace(before, streak=streak, due=drills.next_due(streak, services.clock.now()))
            services.saver.save(f"drill {card.position}", lambda store: store.save_card(card))
