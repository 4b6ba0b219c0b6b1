"""Short exercises: find what is certain in a small position."""

from statistics import median
from typing import NamedTuple

from demine.coach.excerpts import excerpt, total_matters
from demine.coach.hints import Hint, closest_first, explain, new_certainties, with_plain_flags
from demine.coach.patterns import PATTERNS, lesson
from demine.coach.phrases import where
from demine.coach.review import MISTAKES, Judged, Review
from demine.core.cells import FLAG, HIDDEN, NO_CELL, neighbours
from demine.core.chance import Chance, scatter
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.moves import Action, Move, Record
from demine.core.position import Position
from demine.core.words import count, sentence
from demine.solver import Odds, odds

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

# A generated drill has no more to find than its pattern accounts for.
_MOST_TO_FIND = {"all mines": 3, "all safe": 3, "1-1": 1, "1-2": 2, "1-2-1": 5, "1-2-2-1": 6}
_MOST_TO_FIND_OTHERWISE = 4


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
        truth = {-1.0: "open", 0.0: "safe", 1.0: "a mine"}.get(chances[cell])
        text = f"{where(cell, position)} " + (f"is {truth}" if truth else "could be a mine or safe")
    elif missed:
        text = f"{count(len(missed), 'more cell')} can be worked out"
        text = f"right so far, but {text}" if safe or mines else text.replace("more ", "")
    else:
        text = "right: that is everything that is certain"
    if not (refuted or missed):
        explained = explain(position, result, closest_first(to_find, NO_CELL, position, chances))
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
    position, turn = drill.position, Chance(seed).below(8)
    width = position.columns
    lines = [position.cells[at : at + width] for at in range(0, len(position.cells), width)]
    if turn & 1:
        lines.reverse()
    if turn & 2:
        lines = [line[::-1] for line in lines]
    if turn & 4:
        lines = [bytes(line) for line in zip(*lines, strict=True)]
    return drill._replace(
        position=Position(len(lines), len(lines[0]), position.mines, b"".join(lines))
    )


def generated(pattern: str, seed: int) -> Drill:
    """Return a drill whose simplest deduction is this pattern."""
    lesson(pattern)  # refuses an unknown one
    chance = Chance(seed, stream=PATTERNS.index(pattern))
    while True:
        position = _small_position(chance)
        result = odds(position)
        if pattern != "all mines":
            position = with_plain_flags(position, result.chances)
        if _teaches(pattern, position, result):
            return turned(Drill(position, pattern), seed)


def _small_position(chance: Chance) -> Position:
    """Return a small board with a corner or a whole side opened, and a few cells beyond it."""
    rows, columns = 4 + chance.below(2), 4 + chance.below(3)
    height, width = 2 + chance.below(rows - 3), min(2 + chance.below(6), columns)
    opened = {row * columns + column for row in range(height) for column in range(width)}
    opened |= {chance.below(rows * columns) for _ in range(chance.below(4))}
    mines = 1 + chance.below((rows * columns - len(opened)) // 2)
    grid = Grid.from_layout(rows, columns, scatter(rows * columns, mines, chance, opened))
    game = Game.from_grid(grid)
    for cell in opened:
        game.apply(Move(Action.OPEN, cell))
    return game.position()


def _teaches(pattern: str, position: Position, result: Odds) -> bool:
    to_find = new_certainties(position, result.chances)
    if not 0 < len(to_find) <= _MOST_TO_FIND.get(pattern, _MOST_TO_FIND_OTHERWISE):
        return False
    if pattern[0].isdigit() and FLAG in position.cells:
        return False  # a named pattern should show its own digits
    # The first lessons must ask for nothing that a later one teaches.
    asked = [[cell] for cell in to_find] if pattern in PATTERNS[:2] else [to_find]
    hints = (explain(position, result, cells) for cells in asked)
    if any(hint.pattern != pattern or len(hint.because) > 3 for hint in hints):
        return False
    return pattern == "mine total" or not total_matters(position, result)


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
        found.append(_lapse(game, move, lost_game))
    return found


def _lapse(game: Game, move: Judged, lost_game: bool) -> Lapse:
    assert game.grid is not None
    result = odds(game.position())
    position = with_plain_flags(game.position(), result.chances)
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
    found = explain(
        position, result, closest_first(overlooked, move.cell, position, result.chances)
    )
    cut = excerpt(position, game.grid.layout, found)
    drill = Drill(cut, found.pattern) if cut else None
    return Lapse(found.pattern, lost_game, move.think_ms, drill)
