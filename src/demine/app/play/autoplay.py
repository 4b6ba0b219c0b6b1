"""The solver plays a game of its own, one move at a time, while the player's game waits."""

from typing import NamedTuple

from demine.app.page import Voice
from demine.app.play.choice.chooser import Chooser
from demine.app.play.sources import ChosenKind, Copy
from demine.app.ports import Lane
from demine.app.services import AT_ONCE_MS, Services
from demine.core.cells import FLAG, HIDDEN, NO_CELL, QUESTION
from demine.core.moves import Action
from demine.core.position import Position
from demine.language import percent, sentences, tr

_STEP_MS = 90
_READING_MS = 2000  # it waits on a cell for its remark to be read


class _Planned(NamedTuple):
    cell: int
    is_mine: bool = False
    remark: str = ""


class Autoplay:
    def __init__(self, services: Services, chooser: Chooser, voice: Voice) -> None:
        self.task = services.task(Lane.SOLVER, AT_ONCE_MS)
        self._timer = services.timer(self._step)
        self._settings = services.settings
        self._chooser = chooser
        self._session = session = chooser.session
        self._voice = voice
        self._plan: list[_Planned] = []  # the next move is last
        session.began.connect(self._start_afresh)
        session.pause_changed.connect(self._start_afresh)
        session.ended.connect(lambda entry: self._start_afresh())
        session.moves.dropped.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._session.attempt.demonstration and not self._session.game.board.is_over()

    def toggle(self) -> None:
        if self.running:
            self.stop()
            return
        session = self._session
        own = session.players_seat.attempt
        # It would show the mines, so it takes the player's board only if that costs no record.
        if own.had_help and not own.game.board.is_over():
            session.demonstrate(Copy(own))
            what = tr("The solver is playing a copy of your board.")
        else:
            session.demonstrate(ChosenKind(self._chooser.rules))
            what = tr("The solver is playing a board of its own.")
        way_out = tr("Escape brings your game back.") if own.is_live else tr("Escape stops it.")
        self._voice.noticed.emit(sentences(what, way_out if self._settings.has_keyboard else ""))

    def stop(self) -> None:
        """Give the board back to the player, whether or not the solver has finished."""
        session = self._session
        if not session.attempt.demonstration:
            return
        if session.players_seat.attempt.game.board.is_over():
            self._chooser.new_game()
        else:
            session.go_back(session.players_seat)

    def _start_afresh(self) -> None:
        self._timer.stop()
        self.task.cancel()
        self._plan = []
        if self.running and not self._session.paused:
            self._timer.start(_STEP_MS)

    def _step(self) -> None:
        self._timer.start(_STEP_MS)
        session = self._session
        if session.moves.dealing.busy or self.task.busy:
            return
        while self._plan:
            if self._carry_out(self._plan.pop()):
                return
        position = session.game.position()
        near, start = session.scene.cursor, session.scene.marked_start
        self.task.start(
            lambda job: _plan(position, near) if start == NO_CELL else [_Planned(start)],
            self._adopt,
            lambda error: self.stop(),
            tr("Thinking…"),
        )

    def _adopt(self, plan: list[_Planned]) -> None:
        self._plan = plan

    def _carry_out(self, planned: _Planned) -> bool:
        """Make one planned move, unless a flood has made it already."""
        session, cell = self._session, planned.cell
        shown = session.game.board.cells[cell]
        if shown < HIDDEN or (planned.is_mine and shown in (FLAG, QUESTION)):
            return False
        session.scene.move_cursor(cell)
        if planned.remark:
            self._plan.append(planned._replace(remark=""))
            self._timer.start(_READING_MS)
            self._voice.noticed.emit(planned.remark)
            return True
        if planned.is_mine or shown == FLAG:
            session.play(Action.FLAG, cell, by_solver=True)
        if not planned.is_mine:
            session.play(Action.OPEN, cell, by_solver=True)
        return True


def _plan(position: Position, near: int) -> list[_Planned]:
    # Imported here, so that a game that asks for no help never loads the solver.
    from demine.coach import hints
    from demine.coach.wording.risks import why_best
    from demine.solver import odds
    from demine.solver.guessing.guess import advise

    chances = odds(position).chances
    if 0.0 in chances:
        certain = [
            cell
            for cell, chance in enumerate(chances)
            if chance == 0 or (chance == 1 and position.cells[cell] == HIDDEN)
        ]
        ordered = hints.closest_first(certain, near, position, chances)
        return [_Planned(cell, is_mine=chances[cell] == 1) for cell in reversed(ordered)]
    advice = advise(position)
    if min(position.cells) >= HIDDEN:  # the first click
        return [_Planned(advice.cell)]
    risk = percent(advice.risk)
    guess = tr("Nothing is safe, so the solver guesses, at a risk of {risk}.", risk=risk)
    return [_Planned(advice.cell, remark=sentences(guess, why_best(advice)))]
