"""The solver plays the game, one move at a time, while the player watches."""

from typing import NamedTuple

from demine.app.board.page import Voice
from demine.app.play.chooser import Chooser
from demine.app.ports import Lane
from demine.app.services import AT_ONCE_MS, Services
from demine.core.cells import FLAG, HIDDEN, NO_CELL, QUESTION
from demine.core.moves import Action
from demine.core.position import Position
from demine.language import tr

_STEP_MS = 90


class _Planned(NamedTuple):
    cell: int
    is_mine: bool = False
    remark: str = ""


class Autoplay:
    def __init__(self, services: Services, chooser: Chooser, voice: Voice) -> None:
        self.task = services.task(Lane.SOLVER, AT_ONCE_MS)
        self._timer = services.timer(self._step)
        self._chooser = chooser
        self._session = session = chooser.session
        self._voice = voice
        self._plan: list[_Planned] = []  # the next move is last
        self._moves_seen = 0
        session.began.connect(self.stop)
        session.ended.connect(lambda entry: self.stop())
        session.moves.dropped.connect(self.stop)

    @property
    def running(self) -> bool:
        return self._timer.running

    def toggle(self) -> None:
        if self.running:
            self.stop()
            return
        session = self._session
        if session.game.board.is_over():
            self._chooser.new_game()
        session.set_paused(False)
        session.mark_assisted()
        self._timer.start(_STEP_MS)
        self._voice.noticed.emit(tr("The solver is playing. Escape takes the game back."))

    def stop(self) -> None:
        self._timer.stop()
        self.task.cancel()
        self._plan = []

    def _step(self) -> None:
        self._timer.start(_STEP_MS)
        session, game = self._session, self._session.game
        if session.paused or session.moves.dealing.busy or self.task.busy:
            return
        if any(move.action is Action.UNDO for move in game.moves[self._moves_seen :]):
            self._plan = []
        self._moves_seen = len(game.moves)
        while self._plan:
            if self._carry_out(self._plan.pop()):
                return
        position, near, start = game.position(), session.scene.cursor, session.scene.marked_start
        self.task.start(
            lambda job: _plan(position, near) if start == NO_CELL else [_Planned(start)],
            self._adopt,
            lambda error: self.stop(),
            tr("Thinking…"),
        )

    def _adopt(self, plan: list[_Planned]) -> None:
        self._plan = plan

    def _carry_out(self, planned: _Planned) -> bool:
        """Make one planned move, unless a flood or the player has made it already."""
        session, cell = self._session, planned.cell
        shown = session.game.board.cells[cell]
        if shown < HIDDEN or (planned.is_mine and shown in (FLAG, QUESTION)):
            return False
        session.scene.move_cursor(cell)
        if planned.is_mine or shown == FLAG:
            session.play(Action.FLAG, cell)
        if not planned.is_mine:
            session.play(Action.OPEN, cell)
        if planned.remark and self.running:
            self._voice.noticed.emit(planned.remark)
        return True


def _plan(position: Position, near: int) -> list[_Planned]:
    # Imported here, so that a game that asks for no help never loads the solver.
    from demine.coach import guesses, hints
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
    is_first = min(position.cells) >= HIDDEN
    return [
        _Planned(advice.cell, remark="" if is_first else guesses.solvers_guess(advice, position))
    ]
