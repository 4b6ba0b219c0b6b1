"""Short exercises: find what is certain in a small position."""

from dataclasses import dataclass, replace
from statistics import median

from demine.coach.excerpts import excerpt, turn
from demine.coach.hints import (
    Hint,
    closest_first,
    explain,
    new_certainties,
    unflagged,
    with_plain_flags,
)
from demine.coach.judgements import Grade, MoveKind, Verdict
from demine.coach.patterns import PATTERNS, Pattern, known_pattern
from demine.coach.review import MISTAKES, Judged, Review
from demine.coach.puzzles.teaching import teaching_position
from demine.coach.wording.drills import word_grade
from demine.core.cells import FLAG, NO_CELL, neighbours
from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.moves import Action, Record
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.language import tr
from demine.solver import odds

_MINUTE, _DAY = 60, 86_400
_WAITS = (2 * _MINUTE, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY, 60 * _DAY)

# A pause is long if it is both this long, and this many times the player's usual one.
_LONG_PAUSE_MS = 3000
_LONG_PAUSE_TIMES = 3

# By a cell's chance of a mine, which is -1 once it is open.
_TRUTHS = {-1.0: Grade.IS_OPEN, 0.0: Grade.IS_SAFE, 1.0: Grade.IS_A_MINE}


@dataclass(frozen=True, slots=True)
class Drill:
    position: Position  # stands alone; its flags are all proven
    pattern: str  # not a Pattern, since a later release may have stored one that this one lacks


@dataclass(frozen=True, slots=True)
class Marking:
    grade: Grade
    wrong: frozenset[int]  # marked, but not certain to be what the player said
    missed: frozenset[int]  # certain, but not marked
    wrong_cell: int  # the wrong mark that the grade is about, or NO_CELL
    hint: Hint  # explains a wrong or missed cell, or else the drill
    columns: int  # of the board, to name the cell by

    @property
    def correct(self) -> bool:
        return self.grade is Grade.RIGHT

    @property
    def text(self) -> str:
        return word_grade(
            self.grade, wrong_cell=self.wrong_cell, missed=len(self.missed), columns=self.columns
        )


@dataclass(frozen=True, slots=True)
class Lapse:
    pattern: Pattern
    lost_game: bool
    time_ms: int  # how long the player paused over it
    drill: Drill | None


def check(drill: Drill, safe: set[int], mines: set[int]) -> Marking:
    """Mark an answer. It is correct if it has every certain cell that is not flagged already.

    Raises InputError if the drill is damaged: no layout fits it, or it has nothing to find.
    """
    position = drill.position
    result = odds(position)
    chances = result.chances
    if any(not 0 <= cell < len(chances) for cell in safe | mines):
        raise IndexError("a marked cell is off the board")
    to_find = new_certainties(position, chances)
    if not to_find:
        raise FormatError(tr("this drill has nothing to find"))
    wrong = {cell for cell in safe if chances[cell] > 0.0}
    wrong |= {cell for cell in mines if chances[cell] != 1.0}
    missed = set(to_find) - safe - mines
    refuted = [cell for cell in to_find if cell in wrong]

    wrong_cell = min(refuted or wrong, default=NO_CELL)
    if wrong:
        grade = _TRUTHS.get(chances[wrong_cell], Grade.IS_UNDECIDED)
    elif missed:
        grade = Grade.RIGHT_SO_FAR if safe or mines else Grade.NOTHING_MARKED
    else:
        grade = Grade.RIGHT
    if not (refuted or missed):
        hints = [explain(position, result, [cell]) for cell in to_find]
        explained = min(hints, key=lambda hint: (hint.pattern != drill.pattern, len(hint.because)))
    else:
        # The mines that the player did find count as flagged, which keeps the reason short.
        cells = bytearray(position.cells)
        for cell in mines - wrong:
            cells[cell] = FLAG
        explained = explain(position.with_cells(cells), result, refuted[:1] or sorted(missed))
    return Marking(
        grade, frozenset(wrong), frozenset(missed), wrong_cell, explained, position.columns
    )


def next_due(streak: int, now: float) -> float:
    """Return when a drill comes back after `streak` right answers in a row (0: just missed)."""
    return now + _WAITS[min(max(streak, 0), len(_WAITS) - 1)]


def turned(drill: Drill, seed: int) -> Drill:
    """Return the drill in one of its eight turns and mirror images."""
    return replace(drill, position=turn(drill.position, RandomStream(seed)))


def generated(pattern: str, seed: int) -> Drill:
    """Return a drill whose simplest deduction is this pattern."""
    known = known_pattern(pattern)
    return Drill(teaching_position(known, RandomStream(seed, PATTERNS.index(known))), known)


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
        while record.moves[stop - 1].action not in (Action.OPEN, Action.CHORD, Action.UNDO):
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
    return Lapse(found.pattern, lost_game, move.think_ms, drill)
