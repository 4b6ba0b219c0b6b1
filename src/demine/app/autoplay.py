"""The solver plays the game, one move at a time, while the player watches."""

from demine.app.session import Session
from demine.app.signals import Signal
from demine.app.tasks import Job, Task
from demine.core.cells import FLAG, HIDDEN, NO_CELL, QUESTION
from demine.core.moves import Action
from demine.core.position import Position
from demine.core.words import percent, place, sentence, tr

Plan = list[tuple[int, bool, str]]  # a cell, whether it is a mine, and what to say; last first


class Autoplay:
    def __init__(self, session: Session) -> None:
        self.running = False
        self.switched: Signal[[]] = Signal()
        self.task = Task(session.post)
        self._session = session
        self._plan: Plan = []
        self._moves_seen = 0
        session.began.connect(self.stop)
        session.ended.connect(lambda entry: self.stop())
        session.refused.connect(lambda error: self.stop())

    def toggle(self) -> None:
        if self.running:
            self.stop()
            return
        session = self._session
        if session.game.board.is_over():
            session.new_game()
        session.set_paused(False)
        session.mark_assisted()
        self.running = True
        self.switched.emit()
        session.noticed.emit(tr("The solver is playing. Escape takes the game back."))

    def stop(self) -> None:
        self.task.cancel()
        self._plan, self.running = [], False
        self.switched.emit()

    def step(self) -> None:
        session, game = self._session, self._session.game
        if not self.running or session.paused or session.dealing.busy or self.task.busy:
            return
        if any(move.action is Action.UNDO for move in game.moves[self._moves_seen :]):
            self._plan = []
        self._moves_seen = len(game.moves)
        while self._plan:
            if self._carry_out(*self._plan.pop()):
                return
        position, near, start = game.position(), session.scene.cursor, session.scene.marked_start

        def think(job: Job) -> Plan:
            return _plan(position, near) if start == NO_CELL else [(start, False, "")]

        self.task.start(tr("Thinking…"), think, self._adopt, lambda error: self.stop())

    def _adopt(self, plan: Plan) -> None:
        self._plan = plan

    def _carry_out(self, cell: int, is_mine: bool, words: str) -> bool:
        """Make one planned move, unless a flood or the player has made it already."""
        session = self._session
        shown = session.game.board.cells[cell]
        if shown < HIDDEN or (is_mine and shown in (FLAG, QUESTION)):
            return False
        session.scene.move_cursor(cell)
        if is_mine or shown == FLAG:
            session.play(Action.FLAG, cell)
        if not is_mine:
            session.play(Action.OPEN, cell)
        if words and self.running:
            session.noticed.emit(words)
        return True


def _plan(position: Position, near: int) -> Plan:
    from demine.coach.hints import closest_first
    from demine.coach.phrases import why_not_safest
    from demine.solver import odds
    from demine.solver.guessing.guess import advise

    chances = odds(position).chances
    certain = [
        cell
        for cell, chance in enumerate(chances)
        if chance == 0 or (chance == 1 and position.cells[cell] == HIDDEN)
    ]
    if 0.0 in chances:
        ordered = closest_first(certain, near, position, chances)
        return [(cell, chances[cell] == 1, "") for cell in reversed(ordered)]
    advice = advise(position)
    guess = tr("Nothing is safe, so it guesses {cell}, at a risk of {risk}").format(
        cell=place(divmod(advice.cell, position.columns)), risk=percent(advice.risk)
    )
    words = sentence(f"{guess}: {why_not_safest(advice)}" if advice.why else guess)
    return [(advice.cell, False, words if min(position.cells) < HIDDEN else "")]
