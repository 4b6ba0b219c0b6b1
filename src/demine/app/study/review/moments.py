"""The moves of a reviewed game that are worth a mark on its timeline."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum, auto

from demine.app.columns import Column
from demine.app.study.review.replay_player import ReplayPlayer
from demine.app.study.words import KIND_NAMES
from demine.coach.review import GUESSES, MISTAKES, Judged, Review
from demine.language import clock, duration, percent, tr_in

_CURVE_STEPS = 400
_LEAST_PAUSE_MS = 1000  # even the longest pause of a quick game may be none worth a look


class MomentKind(Enum):
    MISTAKE = auto()
    GUESS = auto()
    PAUSE = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    kind: MomentKind
    step: int
    share: float  # how far along the timeline, from 0 to 1
    move: Judged

    @property
    def texts(self) -> list[str]:
        """Its row in the list: when it was, what it was, and its risk or its length."""
        move = self.move
        if self.kind is MomentKind.PAUSE:
            return [clock(move.time_ms), tr_in("in a game", "Pause"), duration(move.think_ms)]
        return [clock(move.time_ms), str(KIND_NAMES[move.kind]), percent(move.risk)]


def moment_columns() -> list[Column]:
    return [Column(""), Column(""), Column("", is_figure=True)]


def moments_of(review: Review, player: ReplayPlayer) -> list[Moment]:
    """Return the guesses, the mistakes and the longest pauses, in order."""
    paused = {move.number for move in review.hesitations if move.think_ms >= _LEAST_PAUSE_MS}
    found = []
    for move in review.moves:
        if move.kind in MISTAKES:
            kind = MomentKind.MISTAKE
        elif move.kind in GUESSES or move.fatal:
            kind = MomentKind.GUESS
        elif move.number in paused:
            kind = MomentKind.PAUSE
        else:
            continue
        step = player.step_of(move.number)
        found.append(Moment(kind, step, share_of(player, step, move.time_ms), move))
    return found


def line_at(moments: list[Moment], step: int) -> int:
    """Return which of the moments is at this step, or -1."""
    line = bisect_left(moments, step, key=lambda moment: moment.step)
    return line if line < len(moments) and moments[line].step == step else -1


def curve_of(player: ReplayPlayer) -> list[tuple[float, float]]:
    """Return the timeline's graph: places along it, each with the share that was cleared there."""
    points = [(0.0, 0.0)]
    last = player.last_step
    for step in (*range(0, last, last // _CURVE_STEPS + 1), last):
        along = share_of(player, step, player.time_at(step))
        points += [(along, player.cleared_at(at)) for at in (step, min(step + 1, last))]
    return points


def marks_of(moments: list[Moment], room: int) -> list[Moment]:
    """Thin the moments to what a timeline with room for this many marks can show.

    A long game can have thousands. Each stretch keeps its first one of each kind.
    """
    if len(moments) <= room:
        return moments
    firsts: dict[tuple[int, MomentKind], Moment] = {}
    for moment in moments:
        firsts.setdefault((int(moment.share * room), moment.kind), moment)
    return list(firsts.values())


def share_of(player: ReplayPlayer, step: int, time_ms: int) -> float:
    """The timeline goes by time, or by steps for a game that has no times."""
    return time_ms / player.duration_ms if player.duration_ms else step / max(player.last_step, 1)
