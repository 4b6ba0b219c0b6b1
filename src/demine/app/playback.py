"""A recorded game, shown at any moment, with the coach's judgement of each move."""

from bisect import bisect_left, bisect_right

from demine.app import looks
from demine.app.adviser import Adviser
from demine.app.scene import Scene
from demine.app.signals import Post, Signal
from demine.app.tasks import Task
from demine.coach.review import Judged, Review, review
from demine.core.cells import NO_CELL
from demine.core.game import Game
from demine.core.moves import POINTER_SCALE, Action, Record
from demine.core.position import Position
from demine.core.words import place, sentence, tr

_TRAIL_MS = 700
_VERBS = {
    Action.OPEN: "opens {cell}",
    Action.CHORD: "chords on {cell}",
    Action.FLAG: "marks {cell}",
    Action.MARK: "marks {cell}",
    Action.UNDO: "takes a move back",
    Action.AUTO_FLAG: "flags the obvious mines",
}


class Playback:
    """At step N the board is as the player saw it before their Nth move that changed anything.

    So the odds and proofs asked for there are the ones that the move should be judged by.
    """

    def __init__(self, record: Record, post: Post) -> None:
        self.changed: Signal[[]] = Signal()
        self.record = record
        self.review: Review | None = None
        self.problem = ""
        self.scene = Scene()
        self.adviser = Adviser(self.scene, post, self._position)
        self.reviewing = Task(post)
        self._judged: dict[int, Judged] = {}
        self._game = game = Game.from_record(record, moves=0)
        self._numbers = [
            number
            for number, move in enumerate(record.moves)
            if game.apply(move, record.laid.get(number))
        ]
        self._times = [record.moves[number].time_ms for number in self._numbers]
        self._pointer_times = record.pointer[0::3]
        self.lost = game.status == "lost"
        self.last_step = len(self._numbers)
        self.duration_ms = max(self._times, default=0)
        self.step, self.time_ms = self.last_step, self.duration_ms
        rules = record.rules
        self.scene.replace(
            rules.rows, rules.columns, looks.of_game(game), show_zeros=rules.classroom
        )

    def start_review(self) -> None:
        self.reviewing.start(
            tr("Reviewing…"),
            lambda job: review(self.record, job.cancelled, job.progress),
            self._reviewed,
            self._failed,
        )

    @property
    def moves_made(self) -> int:
        """How many of the record's moves lie before this step."""
        return self._numbers[self.step] if self.step < self.last_step else len(self.record.moves)

    @property
    def next_cell(self) -> int:
        if judged := self._judged.get(self.moves_made):
            return judged.cell
        return self.record.moves[self.moves_made].cell if self.step < self.last_step else NO_CELL

    def step_of(self, judged: Judged) -> int:
        return bisect_left(self._numbers, judged.number)

    def go_to_step(self, step: int) -> None:
        step = min(max(step, 0), self.last_step)
        self._show(step, self._times[step] if step < self.last_step else self.duration_ms, True)

    def go_to_time(self, time_ms: int) -> None:
        time_ms = min(max(time_ms, 0), self.duration_ms)
        self._show(bisect_right(self._times, time_ms), time_ms, False)

    def describe(self, *, skip_verdict: bool = False) -> str:
        if self.step == self.last_step:
            return tr("The end of the game.")
        move = self.record.moves[self.moves_made]
        does = tr(_VERBS[move.action]).format(cell=place(self.scene.cell(move.cell)))
        text = tr("Move {number} of {total} {does}.").format(
            number=self.step + 1, total=self.last_step, does=does
        )
        if not (judged := self._judged.get(self.moves_made)):
            return text
        if self.review and judged in self.review.hesitations:
            pause = tr("It came after a pause of {seconds} s.")
            text += " " + pause.format(seconds=f"{judged.think_ms / 1000:.1f}")
        is_verdict = self.lost and self.step == self.last_step - 1
        return text if skip_verdict and is_verdict else f"{text} {judged.text}"

    def trail(self) -> list[tuple[float, float]]:
        """Return where the pointer has just been, as columns and rows."""
        times, path = self._pointer_times, self.record.pointer
        stop = bisect_right(times, self.time_ms)
        start = max(min(bisect_left(times, self.time_ms - _TRAIL_MS), stop - 1), 0)
        return [
            ((path[3 * at + 1] + 0.5) / POINTER_SCALE, (path[3 * at + 2] + 0.5) / POINTER_SCALE)
            for at in range(start, stop)
        ]

    def _show(self, step: int, time_ms: int, point: bool) -> None:
        self.time_ms = time_ms
        if step != self.step or point:
            self.step = step
            if self.moves_made < len(self._game.moves):
                self._game = Game.from_record(self.record, moves=0)
            game, record = self._game, self.record
            for number in range(len(game.moves), self.moves_made):
                game.apply(record.moves[number], record.laid.get(number))
            self.scene.show(looks.of_game(game))
            self.adviser.board_changed()
            if self.next_cell != NO_CELL:
                self.scene.move_cursor(self.next_cell)
                self.scene.highlight(targets=[self.next_cell] if point else [])
        self.changed.emit()

    def _position(self) -> Position | None:
        return None if self._game.board.is_over() else self._game.position()

    def _reviewed(self, result: Review) -> None:
        self.review = result
        self._judged = {judged.number: judged for judged in result.moves}
        self._show(self.step, self.time_ms, bool(self.scene.targets))

    def _failed(self, error: ValueError) -> None:
        self.problem = sentence(str(error))
        self.changed.emit()
