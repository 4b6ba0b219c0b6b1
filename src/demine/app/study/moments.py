"""The moves of a reviewed game that are worth a mark on its timeline."""

from dataclasses import dataclass
from enum import Enum, auto

from demine.app.study.replay_player import ReplayPlayer
from demine.coach.review import GUESSES, MISTAKES, Review


class MomentKind(Enum):
    MISTAKE = auto()
    GUESS = auto()
    PAUSE = auto()


@dataclass(frozen=True, slots=True)
class Moment:
    kind: MomentKind
    step: int
    share: float  # how far along the timeline, from 0 to 1


def moments_of(review: Review, player: ReplayPlayer) -> list[Moment]:
    """Return the guesses, the mistakes and the longest pauses, in order."""
    paused = {move.number for move in review.hesitations}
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
        found.append(Moment(kind, step, share_of(player, step, move.time_ms)))
    return found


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
