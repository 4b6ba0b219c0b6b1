"""The mistakes and long pauses of a game as drills, and when a drill comes back."""

from dataclasses import dataclass
from statistics import median

from demine.coach.excerpts import excerpt
from demine.coach.hints import (
    closest_first,
    explain,
    new_certainties,
    unflagged,
    with_plain_flags,
)
from demine.coach.judgements import MoveKind, Verdict
from demine.coach.patterns import Pattern
from demine.coach.review import MISTAKES, Judged, Review
from demine.core.cells import neighbours
from demine.core.game import Game
from demine.core.moves import Action, Record
from demine.core.position import Position
from demine.solver import odds

_MINUTE, _DAY = 60, 86_400
_WAITS = (2 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY)

# A pause is long if it is both this long, and this many times the player's usual one.
_LONG_PAUSE_MS = 3000
_LONG_PAUSE_TIMES = 3


@dataclass(frozen=True, slots=True)
class Drill:
    position: Position  # stands alone; its flags are all proven
    pattern: str  # not a Pattern, since a later release may have stored one that this one lacks


@dataclass(frozen=True, slots=True)
class Lapse:
    number: int  # of the move, as in `Judged`
    pattern: Pattern
    lost_game: bool
    time_ms: int  # how long the player paused over it
    drill: Drill | None


def next_due(streak: int, now: float) -> float:
    """Return when a drill comes back after `streak` right answers in a row (0: just missed)."""
    return now + _WAITS[min(max(streak, 0), len(_WAITS) - 1)]


def lapses(record: Record, review: Review) -> list[Lapse]:
    """Return a lapse for each mistake, and each long pause before a safe move."""
    usual_ms = median([move.think_ms for move in review.moves] or [0])
    long_ms = max(_LONG_PAUSE_MS, _LONG_PAUSE_TIMES * usual_ms)
    pauses = [move for move in review.hesitations if move.think_ms >= long_ms]
    slow = [move for move in pauses if move.kind is MoveKind.SAFE]
    mistakes = [move for move in review.moves if move.kind in MISTAKES]
    game = Game.from_record(record, moves=0)
    found = []
    for move in sorted(slow + mistakes, key=lambda move: move.number):
        # Stop short of the flags just before it: placing them may be what took the thought.
        stop = move.number
        while stop and record.moves[stop - 1].action not in (
            Action.OPEN,
            Action.CHORD,
            Action.UNDO,
        ):
            stop -= 1
        game.catch_up(record, stop)
        lost_game = review.verdict is Verdict.MISTAKE and move == review.moves[-1]
        if lapse := _lapse(game, move, lost_game):
            found.append(lapse)
    return found


def _lapse(game: Game, move: Judged, lost_game: bool) -> Lapse | None:
    assert game.grid is not None
    shown = game.position()
    result = odds(shown)
    position = with_plain_flags(shown, result.chances)
    if move.kind is MoveKind.KNOWN_MINE:
        position = unflagged(position, move.cell)
        overlooked = [move.cell]
    else:
        overlooked = new_certainties(position, result.chances)
        if move.kind is MoveKind.SAFE:
            # The pause was over this spot, whatever was easier elsewhere.
            spot = {move.cell, *neighbours(move.cell, position.rows, position.columns)}
            overlooked = [cell for cell in overlooked if cell in spot]
    if not overlooked:
        return None  # proven earlier, in a position that has since become too tangled
    found = explain(
        position, result, closest_first(overlooked, move.cell, position, result.chances)
    )
    assert found.pattern is not None
    cut = excerpt(position, game.grid.layout, found)
    drill = Drill(cut, found.pattern) if cut else None
    return Lapse(move.number, found.pattern, lost_game, move.think_ms, drill)
