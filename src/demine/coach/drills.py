"""Short exercises: find what is certain in a small position."""

from statistics import median
from typing import NamedTuple

from demine.coach.excerpts import excerpt, turn
from demine.coach.hints import Hint, closest_first, explain, new_certainties, with_plain_flags
from demine.coach.patterns import PATTERNS, lesson
from demine.coach.phrases import say, where
from demine.coach.review import MISTAKES, Judged, Review
from demine.coach.tutorial import teaching_position
from demine.core.cells import FLAG, HIDDEN, neighbours
from demine.core.game import Game
from demine.core.moves import Action, Record
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.core.words import count, sentence, tr
from demine.solver import odds

__all__ = [
    "PATTERNS",
    "Drill",
    "Lapse",
    "Marking",
    "check",
    "generated",
    "lapses",
    "lesson",
    "next_due",
    "turned",
]

_MINUTE, _DAY = 60, 86_400
_WAITS = (2 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY)

# A pause is long if it is both this long, and this many times the player's usual one.
_LONG_PAUSE_MS = 3000
_LONG_PAUSE_TIMES = 3


class Drill(NamedTuple):
    position: Position  # stands alone; its flags are all proven
    pattern: str


class Marking(NamedTuple):
    correct: bool
    text: str
    wrong: set[int]  # marked, but not certain to be what the player said
    missed: set[int]  # certain, but not marked
    hint: Hint  # explains a wrong or missed cell, or else the drill


class Lapse(NamedTuple):
    pattern: str
    lost_game: bool
    time_ms: int  # how long the player paused over it
    drill: Drill | None


def check(drill: Drill, safe: set[int], mines: set[int]) -> Marking:
    """Mark an answer. It is correct if it has every certain cell that is not flagged already."""
    position = drill.position
    result = odds(position)
    chances = result.chances
    if any(not 0 <= cell < len(chances) for cell in safe | mines):
        raise IndexError("a marked cell is off the board")
    wrong = {cell for cell in safe if chances[cell] > 0.0}
    wrong |= {cell for cell in mines if chances[cell] != 1.0}
    to_find = new_certainties(position, chances)
    missed = set(to_find) - safe - mines
    refuted = [cell for cell in to_find if cell in wrong]

    if wrong:
        cell = min(refuted or wrong)
        truths = {-1.0: "{place} is open", 0.0: "{place} is safe", 1.0: "{place} is a mine"}
        truth = truths.get(chances[cell], "{place} could be a mine or safe")
        text = say(truth, place=where(cell, position))
    elif missed and (safe or mines):
        text = say(
            "right so far, but {more} can be worked out", more=count(len(missed), "more cell")
        )
    elif missed:
        text = say("{cells} can be worked out", cells=count(len(missed), "cell"))
    else:
        text = tr("right: that is everything that is certain")
    if not (refuted or missed):
        hints = [explain(position, result, [cell]) for cell in to_find]
        explained = min(hints, key=lambda hint: (hint.pattern != drill.pattern, len(hint.because)))
    else:
        # The mines that the player did find count as flagged, which keeps the reason short.
        cells = bytearray(position.cells)
        for cell in mines - wrong:
            cells[cell] = FLAG
        marked = Position(position.rows, position.columns, position.mines, bytes(cells))
        explained = explain(marked, result, refuted[:1] or sorted(missed))
    return Marking(not (wrong or missed), sentence(text), wrong, missed, explained)


def next_due(streak: int, now: float) -> float:
    """Return when a drill comes back after `streak` right answers in a row (0: just missed)."""
    return now + _WAITS[min(max(streak, 0), len(_WAITS) - 1)]


def turned(drill: Drill, seed: int) -> Drill:
    """Return the drill in one of its eight turns and mirror images."""
    return drill._replace(position=turn(drill.position, RandomStream(seed)))


def generated(pattern: str, seed: int) -> Drill:
    """Return a drill whose simplest deduction is this pattern."""
    lesson(pattern)  # refuses an unknown one
    return Drill(teaching_position(pattern, RandomStream(seed, PATTERNS.index(pattern))), pattern)


def lapses(record: Record, review: Review) -> list[Lapse]:
    """Return a lapse for each mistake, and each long pause before a safe move."""
    usual_ms = median([move.think_ms for move in review.moves] or [0])
    long_ms = max(_LONG_PAUSE_MS, _LONG_PAUSE_TIMES * usual_ms)
    slow = [move for move in review.hesitations if move.kind == "safe" and move.think_ms >= long_ms]
    game = Game.from_record(record, moves=0)
    found = []
    for move in sorted(slow + [move for move in review.moves if move.kind in MISTAKES]):
        # Stop short of the flags just before it: placing them may be what took the thought.
        stop = move.number
        while record.moves[stop - 1].action not in (Action.OPEN, Action.CHORD, Action.UNDO):
            stop -= 1
        for number in range(len(game.moves), stop):
            game.apply(record.moves[number], record.laid.get(number))
        lost_game = review.verdict == "mistake" and move == review.moves[-1]
        if lapse := _lapse(game, move, lost_game):
            found.append(lapse)
    return found


def _lapse(game: Game, move: Judged, lost_game: bool) -> Lapse | None:
    assert game.grid is not None
    shown = game.position()
    result = odds(shown)
    position = with_plain_flags(shown, result.chances)
    rows, columns = position.rows, position.columns
    if move.kind == "known-mine":
        cells = bytearray(position.cells)
        cells[move.cell] = HIDDEN
        position = Position(rows, columns, position.mines, bytes(cells))
        overlooked = [move.cell]
    else:
        overlooked = new_certainties(position, result.chances)
        if move.kind == "safe":  # the pause was over this spot, whatever was easier elsewhere
            spot = {move.cell, *neighbours(move.cell, rows, columns)}
            overlooked = [cell for cell in overlooked if cell in spot]
    if not overlooked:
        return None  # proven earlier, in a position that has since become too tangled
    found = explain(
        position, result, closest_first(overlooked, move.cell, position, result.chances)
    )
    cut = excerpt(position, game.grid.layout, found)
    drill = Drill(cut, found.pattern) if cut else None
    return Lapse(found.pattern, lost_game, move.think_ms, drill)
