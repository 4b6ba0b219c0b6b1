"""Hints in steps and the odds overlay, for any scene."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from demine.app.board import symbols
from demine.app.board.marks import Group, HintCard, Line, Marks
from demine.app.board.page import BoardPage
from demine.app.ports import Lane
from demine.app.services import AT_ONCE_MS
from demine.app.signals import Signal
from demine.app.tasks import Job
from demine.core.cells import HIDDEN, NO_CELL
from demine.core.position import Position
from demine.language import sentence, sentences, tr

if TYPE_CHECKING:
    from demine.coach.hints import Hint

_EVERY_STEP = 1_000_000


class Adviser:
    """`position` returns what to advise on, or None while there is nothing to advise on."""

    def __init__(self, page: BoardPage, position: Callable[[], Position | None]) -> None:
        self.changed: Signal[[]] = Signal()
        self.said: Signal[[str]] = Signal()
        self.used: Signal[[]] = Signal()  # the player has been shown something
        self.shows_odds = False
        self.odds_note = ""  # the risk of the cells that the odds leave unmarked
        self.text: list[str] = []  # what has been said of the current hint
        self._hint_task = page.services.task(Lane.SOLVER, AT_ONCE_MS)
        self._odds_task = page.services.task(Lane.SOLVER, AT_ONCE_MS)
        self._scene = page.scene
        self._position = position
        self._hint: Hint | None = None
        self._steps_told = 0
        self._steps_asked = 0
        page.tasks.add(self._hint_task, self.dismiss)
        page.tasks.add(self._odds_task, lambda: self.show_odds(False))
        page.actions["odds"] = lambda: self.show_odds(not self.shows_odds)

    @property
    def card(self) -> HintCard | None:
        lines = [Line([text]) for text in self.text]
        return HintCard(tr("Hint"), lines, tr("Next")) if lines else None

    @property
    def has_more(self) -> bool:
        return self._hint is not None and self._steps_told < len(self._hint.steps)

    def ask(self, near: int = NO_CELL) -> None:
        """Give the next step of the hint."""
        self._give(lambda position, job: _hint_near(position, near, job), steps=1)

    def prove(self, cell: int) -> None:
        """Give this cell's proof at once. If it is not certain, give the whole hint instead."""
        self._give(lambda position, job: _proof_of(position, cell, job), steps=_EVERY_STEP)

    def show(self, hint: "Hint") -> None:
        """Walk a hint that is ready, from the first step of its proof."""
        self._hint_task.cancel()
        self._steps_told, self._steps_asked = 0, _EVERY_STEP
        self._tell(hint)

    def say(self, text: str) -> None:
        self.text = [text]
        self.changed.emit()
        self.said.emit(text)

    def dismiss(self) -> None:
        """Put the hint away, or stop looking for one."""
        if self._hint_task.busy:
            self._hint_task.cancel()
            self.say(tr("Not determined: the search was cancelled."))
        elif self.text:
            self._forget_hint()
            self._scene.mark()

    def show_odds(self, shown: bool) -> None:
        self.shows_odds = shown
        self._scene.overlay(None)
        self._find_odds()
        self.changed.emit()

    def board_changed(self) -> None:
        self._hint_task.cancel()
        if self.text:
            self._forget_hint()
        self._find_odds()

    def _give(self, find: "Callable[[Position, Job], Hint]", *, steps: int) -> None:
        if self._hint or self._hint_task.busy:
            self._steps_asked += steps
            if self._hint:
                self._tell(self._hint)
        elif position := self._position():
            self._steps_asked = steps
            label = tr("Looking for a deduction…")
            self._hint_task.start(lambda job: find(position, job), self._tell, self._explain, label)
        elif self._scene.masked:
            self.say(tr("The game is paused: resume it for a hint."))
        else:
            self.say(tr("The game is over, so nothing is left to work out."))

    def _forget_hint(self) -> None:
        self._hint, self._steps_told, self.text = None, 0, []
        self.changed.emit()

    def _tell(self, hint: "Hint") -> None:
        steps = hint.steps[: self._steps_asked]
        new = steps[self._steps_told :] or steps[-1:]  # asked once more, it repeats the answer
        self._hint, self._steps_told = hint, len(steps)
        self.text = list(dict.fromkeys(step.text for step in steps))
        self.used.emit()
        evidence, targets = steps[-1].evidence, steps[-1].targets
        self._scene.mark(Marks([Group(0, evidence)], ringed=targets, dims=bool(evidence)))
        if shown := targets or evidence:
            self._scene.move_cursor(shown[0])
        self.changed.emit()
        self.said.emit(sentences(*dict.fromkeys(step.text for step in new)))

    def _find_odds(self) -> None:
        self._odds_task.cancel()
        if self.shows_odds and (position := self._position()):
            self._odds_task.start(
                lambda job: _odds_overlay(position, job),
                lambda found: self._draw_odds(*found),
                self._explain,
                tr("Working out the odds…"),
            )

    def _draw_odds(self, overlay: bytes, exact: bool) -> None:
        self.used.emit()
        self._scene.overlay(overlay)
        if not exact:
            self.say(tr("This position is too tangled for exact odds: these are estimates."))

    def _explain(self, error: Exception) -> None:
        self.say(sentence(error))


# These three import the solver themselves, so that it is loaded only once it is asked for.
def _odds_overlay(position: Position, job: Job) -> tuple[bytes, bool]:
    from demine.solver import odds

    result = odds(position)
    job.progress(0.5)
    return symbols.with_odds(position.cells, result.chances), result.exact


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
