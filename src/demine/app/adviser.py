"""Hints in steps and the odds overlay, for any scene. Loads the solver only when asked."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from demine.app import looks
from demine.app.scene import Scene
from demine.app.signals import Post, Signal
from demine.app.tasks import Job, Task
from demine.core.cells import HIDDEN, NO_CELL
from demine.core.position import Position
from demine.core.words import sentence, tr

if TYPE_CHECKING:
    from demine.coach.hints import Hint

HINT_STEPS = 3


class Adviser:
    """`position` returns what to advise on, or None while there is nothing to advise on."""

    def __init__(self, scene: Scene, post: Post, position: Callable[[], Position | None]) -> None:
        self.changed: Signal[[]] = Signal()
        self.said: Signal[[str]] = Signal()
        self.used: Signal[[]] = Signal()  # the player has been shown something
        self.hint_task = Task(post)
        self.odds_task = Task(post)
        self.shows_odds = False
        self.text: list[str] = []  # what has been said of the current hint
        self._scene = scene
        self._position = position
        self._hint: Hint | None = None
        self._step = 0
        self._steps_asked = 0

    @property
    def has_more(self) -> bool:
        return self._hint is not None and self._step < HINT_STEPS

    def ask(self, near: int = NO_CELL) -> None:
        """Give the next step of the hint."""
        self._give(lambda position, job: _hint_near(position, near, job), whole=False)

    def prove(self, cell: int) -> None:
        """Give this cell's proof at once. If it is not certain, give the whole hint instead."""
        self._give(lambda position, job: _proof_of(position, cell, job), whole=True)

    def say(self, text: str) -> None:
        self.text = [text]
        self.changed.emit()
        self.said.emit(text)

    def dismiss(self) -> None:
        """Put the hint away, or stop looking for one."""
        if self.hint_task.busy:
            self.hint_task.cancel()
            self.say(tr("Not determined: the search was cancelled."))
        elif self.text:
            self._forget_hint()
            self._scene.highlight()

    def show_odds(self, shown: bool) -> None:
        self.shows_odds = shown
        self._scene.overlay(None)
        self._find_odds()
        self.changed.emit()

    def board_changed(self) -> None:
        self.hint_task.cancel()
        if self.text:
            self._forget_hint()
        self._find_odds()

    def _give(self, find: "Callable[[Position, Job], Hint]", *, whole: bool) -> None:
        if self._hint:
            self._steps_asked = HINT_STEPS if whole else self._steps_asked + 1
            self._tell(self._hint)
        elif self.hint_task.busy:
            self._steps_asked += 1
        elif position := self._position():
            self._steps_asked = HINT_STEPS if whole else 1
            self.hint_task.start(
                tr("Looking for a deduction…"),
                lambda job: find(position, job),
                self._tell,
                self._explain,
            )
        elif self._scene.masked:
            self.say(tr("The game is paused: resume it for a hint."))
        else:
            self.say(tr("The game is over, so nothing is left to work out."))

    def _forget_hint(self) -> None:
        self._hint, self._step, self.text = None, 0, []
        self.changed.emit()

    def _tell(self, hint: "Hint") -> None:
        first_new = min(self._step, HINT_STEPS - 1)
        self._hint = hint
        self._step = min(self._steps_asked, HINT_STEPS)
        self.text = list(dict.fromkeys(step.text for step in hint.steps[: self._step]))
        self.used.emit()
        evidence: Sequence[int] = (*hint.because, *hint.known) if self._step > 1 else ()
        if self._step == 2 and hint.kind == "guess":  # it names only a row
            start = hint.cell - hint.cell % self._scene.columns
            evidence = range(start, start + self._scene.columns)
        named = self._step == HINT_STEPS
        self._scene.highlight(evidence, [hint.cell] if named else [])
        if named or evidence:
            self._scene.move_cursor(hint.cell if named else evidence[0])
        self.changed.emit()
        self.said.emit(
            " ".join(dict.fromkeys(step.text for step in hint.steps[first_new : self._step]))
        )

    def _find_odds(self) -> None:
        self.odds_task.cancel()
        if not self.shows_odds or not (position := self._position()):
            return

        def find(job: Job) -> tuple[bytes, bool]:
            from demine.solver import odds

            result = odds(position)
            job.progress(0.5)
            return looks.with_odds(position.cells, result.chances), result.exact

        self.odds_task.start(tr("Working out the odds…"), find, self._draw_odds, self._explain)

    def _draw_odds(self, found: tuple[bytes, bool]) -> None:
        self.used.emit()
        self._scene.overlay(found[0])
        if not found[1]:
            self.say(tr("This position is too tangled for exact odds: these are estimates."))

    def _explain(self, error: ValueError) -> None:
        self.say(sentence(str(error)))


def _hint_near(position: Position, near: int, job: Job) -> "Hint":
    from demine.coach.hints import hint

    return hint(position, near, job.cancelled)


def _proof_of(position: Position, cell: int, job: Job) -> "Hint":
    from demine.coach.hints import explain
    from demine.solver import odds

    result = odds(position)
    if cell != NO_CELL and position.cells[cell] == HIDDEN and result.chances[cell] in (0, 1):
        return explain(position, result, [cell], job.cancelled)
    return _hint_near(position, cell, job)
