"""A recorded game that plays back, with the coach's judgement of each move."""

from demine.app.board.adviser import Adviser
from demine.app.board.marks import Marks
from demine.app.board.page import BoardPage
from demine.app.board.scene import Scene
from demine.app.play.page import PlayPage
from demine.app.play.sources import from_a_record
from demine.app.ports import Lane
from demine.app.signals import Signal
from demine.app.study.moments import Moment, marks_of, moments_of, share_of
from demine.app.study.replay_player import ReplayPlayer
from demine.coach.review import Judged, Review, review
from demine.core.cells import NO_CELL
from demine.core.moves import Action, Record
from demine.core.text import printable
from demine.language import decimal, later, percent, place, seconds, sentence, sentences, tr

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)

_FRAME_MS = 16
_LONGEST_NAME = 60
_ROOM_FOR_MARKS = 150
_MOVES = {
    Action.OPEN: later("Move {number} of {total} opens {cell}."),
    Action.CHORD: later("Move {number} of {total} chords on {cell}."),
    Action.FLAG: later("Move {number} of {total} marks {cell}."),
    Action.MARK: later("Move {number} of {total} marks {cell}."),
    Action.UNDO: later("Move {number} of {total} takes a move back."),
    Action.AUTO_FLAG: later("Move {number} of {total} flags the obvious mines."),
}


class ReviewPage(BoardPage):
    def __init__(self, play: PlayPage, record: Record, played_by: str = "") -> None:
        super().__init__(play.services, Scene())
        self.changed: Signal[[]] = Signal()
        self.player = ReplayPlayer(record, self.scene)
        self.adviser = Adviser(self, self.player.position)
        self.speed = 1.0
        self.review: Review | None = None
        self.verdict = ""
        self.moments: list[Moment] = []
        self.marks: list[Moment] = []  # the moments that the timeline draws
        self._play = play
        self._played_by = printable(played_by)[:_LONGEST_NAME]
        self._judged: dict[int, Judged] = {}
        self._reviewing = self.services.task(Lane.CHORES)
        self._frames = self.services.timer(self._advance)
        self._frame_at_ms = 0
        self.tasks.add(self._reviewing)
        self.actions |= {
            "open": self.toggle_playing,
            "pause": self.toggle_playing,
            "hint": self._prove,
        }

    def start(self, *, playing: bool) -> None:
        """A loss that is not to play opens on its fatal move, and anything else at its start."""
        player = self.player
        player.go_to_step(player.last_step - 1 if player.lost and not playing else 0)
        self._stepped(point=True)
        self._reviewing.start(
            lambda job: review(player.record, job.cancelled, job.progress),
            self._reviewed,
            self._failed,
            tr("Reviewing…"),
        )
        if playing:
            self.toggle_playing()

    def close(self) -> None:
        self._frames.stop()
        super().close()

    @property
    def playing(self) -> bool:
        return self._frames.running

    @property
    def heading(self) -> str:
        return tr("Played by {player}", player=self._played_by) if self._played_by else tr("Review")

    @property
    def share(self) -> float:
        """How far along the timeline it is."""
        return share_of(self.player, self.player.step, self.player.time_ms)

    @property
    def time(self) -> str:
        now, end = self.player.time_ms, self.player.duration_ms
        return f"{decimal(now / 1000, 1)} / {seconds(end, 1)}"

    @property
    def survival(self) -> str:
        if not (self.review and self.player.lost and self.review.survival < 1):
            return ""  # the other verdicts say it themselves
        chance = percent(self.review.survival)
        return tr("Chance of surviving all the guesses taken: {chance}", chance=chance)

    def describe(self, *, skip_verdict: bool = False) -> str:
        """Say what the next move does, and what it was worth."""
        player = self.player
        if player.at_the_end:
            return tr("The end of the game.")
        move = player.record.moves[player.moves_made]
        texts = [
            _MOVES[move.action].format(
                number=player.step + 1,
                total=player.last_step,
                cell=place(self.scene.cell(move.cell)),
            )
        ]
        if self.review and (judged := self._judged.get(player.moves_made)):
            if judged in self.review.hesitations:
                pause = seconds(judged.think_ms, 1)
                texts.append(tr("It came after a pause of {time}.", time=pause))
            is_verdict = player.lost and player.step == player.last_step - 1
            texts.append("" if skip_verdict and is_verdict else judged.text)
        return sentences(*texts)

    def go_to_step(self, step: int) -> None:
        self._frames.stop()
        self.player.go_to_step(step)
        self._stepped(point=True)
        self.voice.spoken.emit(self.describe())

    def go_to_share(self, share: float) -> None:
        """Go to a place on the timeline, as a pointer that drags along it does."""
        self._frames.stop()
        player = self.player
        if player.duration_ms and share > 0:
            self._go_to_time(round(share * player.duration_ms))
        else:
            player.go_to_step(round(share * player.last_step))
            self._stepped(point=True)

    def next_moment(self) -> None:
        """Go to the next guess, mistake or long pause, and from the last to the first."""
        if steps := [moment.step for moment in self.moments]:
            self.go_to_step(next((step for step in steps if step > self.player.step), steps[0]))

    def toggle_playing(self) -> None:
        if self.playing:
            self._frames.stop()
        else:
            if self.player.at_the_end:
                self.player.go_to_step(0)
                self._stepped(point=True)
            self._frame_at_ms = self.services.clock.steady_ms()
            self._frames.start(_FRAME_MS)
        self.changed.emit()

    def play_on(self) -> None:
        """Take the game up on the Play page, from this step or, at the end, from the last."""
        player = self.player
        player.go_to_step(min(player.step, player.last_step - 1))
        self._play.chooser.go_to(from_a_record(player.record, player.moves_made))

    def _next_cell(self) -> int:
        judged = self._judged.get(self.player.moves_made)
        return judged.cell if judged else self.player.next_cell

    def _prove(self) -> None:
        self._frames.stop()
        self.changed.emit()
        self.adviser.prove(self._next_cell())

    def _advance(self) -> None:
        before, self._frame_at_ms = self._frame_at_ms, self.services.clock.steady_ms()
        time_ms = self.player.time_ms + round((self._frame_at_ms - before) * self.speed)
        if time_ms < self.player.duration_ms:
            self._frames.start(_FRAME_MS)
        self._go_to_time(time_ms)

    def _go_to_time(self, time_ms: int) -> None:
        if self.player.go_to_time(time_ms):
            self._stepped(point=False)
        else:
            self.changed.emit()

    def _stepped(self, *, point: bool) -> None:
        self.adviser.board_changed()
        self._show_next_cell(point=point)

    def _show_next_cell(self, *, point: bool) -> None:
        if (cell := self._next_cell()) != NO_CELL:
            self.scene.move_cursor(cell)
            self.scene.mark(Marks(ringed=[cell] if point else ()))
        self.changed.emit()

    def _reviewed(self, result: Review) -> None:
        self.review, self.verdict = result, result.sentence
        self.moments = moments_of(result, self.player)
        self.marks = marks_of(self.moments, _ROOM_FOR_MARKS)
        self._judged = {judged.number: judged for judged in result.moves}
        if self.adviser.text:  # a proof is on the board, and stays
            self.changed.emit()
        else:  # for a chord, the review knows better which cell matters
            self._show_next_cell(point=bool(self.scene.marks.ringed))

    def _failed(self, error: Exception) -> None:
        self.verdict = sentence(error)
        self.changed.emit()
