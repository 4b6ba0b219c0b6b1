"""A game judged move by move: skill apart from luck."""

from collections.abc import Callable, Sequence
from heapq import nlargest
from math import prod
from typing import Literal, NamedTuple

from demine.coach.judge import Judgement, Kind, judge, safe_move
from demine.coach.phrases import listed, say, where
from demine.core.cells import FLAG, neighbours
from demine.core.game import Cancelled, CancelledError, Game, never
from demine.core.moves import Action, Move, Record
from demine.core.words import count, percent, sentence, tr
from demine.solver import odds

Verdict = Literal["won", "bad-luck", "mistake", "unfinished"]

GUESSES = ("forced-guess", "needless-guess")
MISTAKES = ("needless-guess", "known-mine")

_HESITATIONS = 3


class Judged(NamedTuple):
    number: int  # the index in record.moves
    cell: int  # for a chord, the riskiest cell that it opened
    kind: Kind
    risk: float
    best_risk: float
    time_ms: int
    think_ms: int  # the longest pause since the judged move before
    text: str
    fatal: bool  # it set off a mine, though it may have been taken back


class Review(NamedTuple):
    verdict: Verdict
    sentence: str
    survival: float  # the chance of surviving all the guesses taken
    moves: list[Judged]
    hesitations: list[Judged]  # the longest first


def review(
    record: Record,
    cancelled: Cancelled = never,
    progress: Callable[[float], None] | None = None,
) -> Review:
    """Judge every move that opened cells, those taken back too."""
    replay = _Replay(record, cancelled)
    judged = []
    for number in range(len(record.moves)):
        if cancelled():
            raise CancelledError
        if move := replay.step(number):
            judged.append(move)
            if progress:
                progress((number + 1) / len(record.moves))
    # In a fair game a forced guess cannot lose.
    risky = ("needless-guess",) if record.rules.mode == "fair" else GUESSES
    survival = prod((1.0 - move.risk for move in judged if move.kind in risky), start=1.0)
    pauses = (move for move in judged if move.think_ms)
    hesitations = nlargest(_HESITATIONS, pauses, key=lambda move: move.think_ms)
    if replay.game.status == "lost":
        return Review(*_on_a_loss(judged[-1]), survival, judged, hesitations)
    won = replay.game.status == "won"
    summary = _summary(won, judged, survival)
    return Review("won" if won else "unfinished", summary, survival, judged, hesitations)


def verdict_sentence(record: Record) -> str:
    """Say whether a loss was bad luck or a mistake. Only the fatal move is judged."""
    game = Game.from_record(record, moves=0)
    fatal = 0
    for number, move in enumerate(record.moves):
        if game.targets(move):
            fatal = number
        game.apply(move, record.laid.get(number))
    if game.status != "lost":
        return tr("You won." if game.status == "won" else "The game is not finished.")
    judged = _Replay(record, never, start=fatal).step(fatal)
    assert judged is not None
    return _on_a_loss(judged)[1]


class _Replay:
    """Plays a record on, judging as it goes."""

    def __init__(self, record: Record, cancelled: Cancelled, start: int = 0) -> None:
        self.game = Game.from_record(record, moves=start)
        self._record = record
        self._cancelled = cancelled
        self._chances: Sequence[float] = ()  # the latest odds: what was safe then is safe still
        self._moved_ms = self._pause_ms = 0

    def step(self, number: int) -> Judged | None:
        """Make the next move, and judge it if it opens anything."""
        game, move = self.game, self._record.moves[number]
        laid = self._record.laid.get(number)
        cells = game.targets(move)
        found = self._judge(cells) if cells else None
        rescued = laid is not None and game.grid is not None
        if game.apply(move, laid):
            self._pause_ms = max(self._pause_ms, move.time_ms - self._moved_ms)
            self._moved_ms = move.time_ms
        if move.action is Action.UNDO:
            self._chances = ()
        if found is None:
            return None
        fatal = game.status == "lost"
        text = found.remark
        if rescued:
            text += "; " + tr("fair mode moved the mine away")
        if fatal and move.action is Action.CHORD:
            text += "; " + _wrong_flags(game, move)
        think_ms = 0 if found.kind == "first" else self._pause_ms
        self._pause_ms = 0
        return Judged(number, *found[:4], move.time_ms, think_ms, sentence(text), fatal)

    def _judge(self, cells: Sequence[int]) -> Judgement:
        game = self.game
        if game.status == "ready":
            rules = game.rules
            risk = rules.mines / len(game.board.cells) if rules.first_click == "any" else 0.0
            remark = tr("the first click has nothing to go on")
            return Judgement(cells[0], "first", risk, risk, remark)
        if self._chances and not any(self._chances[cell] for cell in cells):
            return safe_move(cells[0])
        position = game.position()
        result = odds(position)
        self._chances = result.chances
        return judge(position, result, cells, self._cancelled)


def _wrong_flags(game: Game, chord: Move) -> str:
    assert game.grid is not None
    position = game.position()
    around = neighbours(chord.cell, position.rows, position.columns)
    wrong = [at for at in around if position.cells[at] == FLAG and not game.grid.layout[at]]
    flags = tr("a wrong flag" if len(wrong) == 1 else "wrong flags")
    places = listed(where(at, position) for at in wrong)
    return say("the chord trusted {flags} at {places}", flags=flags, places=places)


def _on_a_loss(fatal: Judged) -> tuple[Verdict, str]:
    if fatal.kind in MISTAKES:
        return "mistake", fatal.text
    return "bad-luck", say("Bad luck: {why}", why=fatal.text[0].lower() + fatal.text[1:])


def _summary(won: bool, judged: Sequence[Judged], survival: float) -> str:
    guesses = sum(move.kind in GUESSES for move in judged)
    needless = sum(move.kind == "needless-guess" for move in judged)
    if guesses == 0:
        how = "without a guess"
    elif guesses == 1:
        how = "after 1 needless guess" if needless else "after 1 forced guess"
    elif needless:
        how = "after {guesses:,} guesses, {needless:,} of them needless"
    else:
        how = "after {guesses:,} forced guesses"
    how = say(how, guesses=guesses, needless=needless)
    summary = say("You won {how}." if won else "The game stopped short, {how}.", how=how)
    if undone := sum(move.fatal for move in judged):
        summary += " " + say("You took back {hits}.", hits=count(undone, "fatal move"))
    if survival < 1:
        summary += " " + say("The chance of surviving was {chance}.", chance=percent(survival))
    return summary
