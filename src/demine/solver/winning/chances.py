"""The chance to win: exact where a search reaches, and elsewhere estimated by play-outs."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from demine.core.arguments import LARGEST_INT, checked_index, checked_int
from demine.core.cells import HIDDEN
from demine.core.game import Cancelled, CancelledError, never
from demine.core.impossible import NoWinChanceError, TooLarge, TooTangled
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.solver.counting.analysis import companion, loaded, solve
from demine.solver.counting.drawing import draw
from demine.solver.guessing.guess import advise, good_guesses
from demine.solver.winning.playout import Playout
from demine.solver.winning.results import Results
from demine.solver.winning.search import Search

# The limits of an estimate. A step plays whole games, so these keep it short.
MOST_CELLS = 10_000
MOST_COVERED = 2_500
_DEAREST_COUNT = 300_000

_STEP_WORK = 10_000_000
_WORK_PER_CELL = 40  # what a play-out costs before its first count
_MOST_WORK = 4_000_000_000
_FEWEST_GAMES = 20  # before an interval is trusted to end the work


@dataclass(frozen=True, slots=True)
class MoveChance:
    """The chance to win by opening a cell now, its own risk included."""

    cell: int  # flat
    risk: float
    win_chance: float
    interval: tuple[float, float]


@dataclass(frozen=True, slots=True)
class Chances:
    """The chance to win from a position, which is that of its best move."""

    win_chance: float
    interval: tuple[float, float]  # 95%; both ends equal `win_chance` if it is exact
    exact: bool
    games: int  # layouts played out so far; 0 if exact
    moves: tuple[MoveChance, ...]  # best first

    @property
    def margin(self) -> float:
        """Half the width of the widest interval."""
        intervals = [self.interval, *(move.interval for move in self.moves)]
        return max(high - low for low, high in intervals) / 2


@dataclass(frozen=True, slots=True)
class _Question:
    position: Position
    risks: dict[int, float]  # of each move to judge, `best_move` first
    has_safe_cell: bool  # then that is `best_move`, and no other move can be better


def win_chances(
    position: Position,
    seed: int = 0,
    *,
    guesses: int = 3,
    also: Iterable[int] = (),
    margin: float = 0.02,
) -> Chances:
    """Return the last figures that `refining` yields.

    >>> win_chances(Position.parse("3x2x1\\nH10\\nH10")).win_chance
    0.5
    """
    return deque(refining(position, seed, guesses=guesses, also=also, margin=margin), 1)[0]


def refining(
    position: Position,
    seed: int = 0,
    *,
    guesses: int = 3,
    also: Iterable[int] = (),
    margin: float = 0.02,
    cancelled: Cancelled = never,
) -> Iterator[Chances]:
    """Yield ever better figures, until they are exact, within ± `margin`, or over budget.

    The moves are a safe cell if there is one, or else up to this many good `guesses`; and `also`
    these flat cells, unless they are open. On an untouched board the first click is safe.

    Each step is a short slice of work, and holds nothing of the solver's once it has yielded. The
    first raises ImpossiblePositionError if no layout fits, and NoWinChanceError if the position is
    too large or too tangled. Uncompiled, a step takes seconds, so `cancelled` is asked within it.
    """
    checked_int(guesses, 1, LARGEST_INT, "the number of guesses")
    asked = [checked_index(cell, len(position.cells)) for cell in also]
    asked = [cell for cell in asked if position.cells[cell] >= HIDDEN]
    question = _question(position, asked)
    if question is None:
        yield Chances(1.0, (1.0, 1.0), exact=True, games=0, moves=())
    elif exact := _searched(question, guesses, asked):
        yield exact
    else:
        question = _with_good_guesses(question, guesses)
        yield from _estimates(question, seed, margin, cancelled)


def _is_untouched(position: Position) -> bool:
    return min(position.cells) >= HIDDEN


def _question(position: Position, asked: list[int]) -> _Question | None:
    """Return the moves that are known to be wanted, or None if the game is won."""
    with loaded(position) as engine:
        solve(engine, position)
        if not engine.exact or engine.work > _DEAREST_COUNT + len(position.cells):
            raise NoWinChanceError(TooTangled())
        risks, safest = engine.chances(), engine.safest()
    if safest is None or risks[safest] == 1.0:
        return None
    cells, is_free = [advise(position).cell, *asked], _is_untouched(position)
    moves = {cell: 0.0 if is_free else risks[cell] for cell in cells}
    return _Question(position, moves, has_safe_cell=risks[safest] == 0.0)


def _searched(question: _Question, guesses: int, asked: list[int]) -> Chances | None:
    position = question.position
    is_free = _is_untouched(position)
    wanted = 1 if is_free or question.has_safe_cell else guesses
    with loaded(position) as engine:
        solve(engine, position)
        risks = engine.chances()
        cells = [cell for cell in question.risks if risks[cell] < 1.0]
        found = companion(engine, Search).chances(cells, 0 if question.has_safe_cell else wanted)
    if found is None:
        return None
    moves = []
    for cell in question.risks | found:
        chance, risk = found.get(cell, 0.0), risks[cell]
        if is_free:
            # Rounded, or the error of a division could spoil a certain win.
            chance, risk = round(chance / (1.0 - risk), 14), 0.0
        moves.append(MoveChance(cell, risk, chance, (chance, chance)))
    moves.sort(key=lambda move: -move.win_chance)
    shown = [move for place, move in enumerate(moves) if place < wanted or move.cell in asked]
    return Chances(shown[0].win_chance, shown[0].interval, exact=True, games=0, moves=tuple(shown))


def _with_good_guesses(question: _Question, guesses: int) -> _Question:
    position = question.position
    cells = position.cells
    if len(cells) > MOST_CELLS or sum(value >= HIDDEN for value in cells) > MOST_COVERED:
        raise NoWinChanceError(TooLarge(MOST_CELLS, MOST_COVERED))
    if guesses == 1 or question.has_safe_cell or _is_untouched(position):
        return question
    best = next(iter(question.risks))
    others = [(cell, risk) for cell, risk in good_guesses(position).items() if cell != best]
    return replace(question, risks=question.risks | dict(others[: guesses - 1]))


def _estimates(
    question: _Question, seed: int, margin: float, cancelled: Cancelled
) -> Iterator[Chances]:
    results = {cell: Results() for cell, risk in question.risks.items() if risk < 1.0}
    streams = (RandomStream(seed, game) for game in count())
    spent = 0
    while spent < _MOST_WORK:
        spent += _play_step(question.position, results, streams, cancelled)
        chances = _summary(question, results)
        yield chances
        if chances.games >= _FEWEST_GAMES and chances.margin <= margin:
            return


def _play_step(
    position: Position,
    results: dict[int, Results],
    streams: Iterator[RandomStream],
    cancelled: Cancelled,
) -> int:
    """Play every move on each of a few more layouts, and return the work that it took."""
    work = 0
    while work < _STEP_WORK:
        if cancelled():
            raise CancelledError
        with loaded(position) as engine:
            solve(engine, position)
            stream, playout = next(streams), companion(engine, Playout)
            layout, rescue_seed = draw(engine, stream), stream.bits()
            for cell, so_far in results.items():
                so_far.add(playout.play(position, layout, cell, RandomStream(rescue_seed)))
                work += playout.work + _WORK_PER_CELL * len(layout)
    return work


def _summary(question: _Question, results: dict[int, Results]) -> Chances:
    moves = [_estimate(cell, risk, results.get(cell)) for cell, risk in question.risks.items()]
    if question.has_safe_cell:
        moves = [_no_better_than(moves[0], move) for move in moves]
    moves.sort(key=lambda move: -move.win_chance)
    best = moves[0]
    low, _ = results[best.cell].interval(best_of=1 if question.has_safe_cell else len(results))
    interval = low * (1.0 - best.risk), max(move.interval[1] for move in moves)
    games = results[best.cell].games
    return Chances(best.win_chance, interval, exact=False, games=games, moves=tuple(moves))


def _estimate(cell: int, risk: float, results: Results | None) -> MoveChance:
    if results is None:  # a proven mine
        return MoveChance(cell, risk, 0.0, (0.0, 0.0))
    safety, (low, high) = 1.0 - risk, results.interval()
    return MoveChance(cell, risk, safety * results.mean, (safety * low, safety * high))


def _no_better_than(safe: MoveChance, move: MoveChance) -> MoveChance:
    """Opening a safe cell gives nothing away, so a move that seems better has only been lucky."""
    if move.risk == 0.0:
        return replace(safe, cell=move.cell)
    low, high = map(min, move.interval, safe.interval)
    return replace(move, win_chance=min(move.win_chance, safe.win_chance), interval=(low, high))
