"""A game judged move by move: skill apart from luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from math import prod
from typing import NamedTuple

from demine.coach.judge import first_click, judge
from demine.coach.judgements import Finding, Judgement, Luck, MoveKind, Remark, Verdict
from demine.coach.wording.reviews import bad_luck, summary, word_remarks
from demine.core.cells import FLAG, NO_CELL, neighbours
from demine.core.game import Cancelled, CancelledError, Game, never
from demine.core.moves import Action, Move, Record
from demine.core.rules import Mode
from demine.solver.counting.survey import Survey

GUESSES = (MoveKind.FORCED_GUESS, MoveKind.NEEDLESS_GUESS)
MISTAKES = (MoveKind.NEEDLESS_GUESS, MoveKind.KNOWN_MINE)

_HESITATIONS = 3


class Judged(NamedTuple):
    """A move that opened cells. It is worded on demand, since most of a game's are never read.

    Not a dataclass: a review of the largest board makes 500,000 of these. Read it by name.
    """

    number: int  # the index in record.moves
    ordinal: int  # what players call it: from 1, among the moves that changed the board
    cell: int  # for a chord, the riskiest cell that it opened
    kind: MoveKind
    risk: float
    best_risk: float
    time_ms: int
    think_ms: int  # the longest pause since the judged move before
    fatal: bool  # it set off a mine, though it may have been taken back
    remarks: tuple[Remark, ...]
    columns: int  # of the board, to name the cells by

    @property
    def text(self) -> str:
        return word_remarks(self.remarks, self.columns)

    @property
    def cell_to_prove(self) -> int:
        """The certain cell that `text` is about, or NO_CELL where nothing could be known."""
        if self.kind is MoveKind.NEEDLESS_GUESS:
            return self.remarks[0].cells[0]
        return self.cell if self.kind in (MoveKind.SAFE, MoveKind.KNOWN_MINE) else NO_CELL


@dataclass(frozen=True, slots=True)
class Review:
    verdict: Verdict
    survival: float  # the chance of surviving all the guesses taken
    moves: tuple[Judged, ...]
    hesitations: tuple[Judged, ...]  # the longest first

    @property
    def is_loss(self) -> bool:
        return self.verdict in (Verdict.BAD_LUCK, Verdict.MISTAKE)

    @property
    def sentence(self) -> str:
        if self.is_loss:
            return loss_in_words(self.moves[-1])
        luck = Luck(
            guesses=sum(move.kind in GUESSES for move in self.moves),
            needless=sum(move.kind is MoveKind.NEEDLESS_GUESS for move in self.moves),
            fatal_moves=sum(move.fatal for move in self.moves),
            survival=self.survival,
        )
        return summary(luck, won=self.verdict is Verdict.WON)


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
    risky = (MoveKind.NEEDLESS_GUESS,) if record.rules.mode == Mode.FAIR else GUESSES
    survival = prod((1.0 - move.risk for move in judged if move.kind in risky), start=1.0)
    pauses = (move for move in judged if move.think_ms)
    hesitations = nlargest(_HESITATIONS, pauses, key=lambda move: move.think_ms)
    if replay.game.status == "lost":
        verdict = _verdict_on_a_loss(judged[-1])
    else:
        verdict = Verdict.WON if replay.game.status == "won" else Verdict.UNFINISHED
    return Review(verdict, survival, tuple(judged), tuple(hesitations))


def fatal_move(record: Record, cancelled: Cancelled = never) -> Judged:
    """Judge only the move that ended a lost game. It has no true `ordinal` or `think_ms`."""
    game = Game.from_record(record, moves=0)
    fatal = 0
    for number, move in enumerate(record.moves):
        if game.targets(move):
            fatal = number
        game.apply(move, record.laid.get(number))
    judged = _Replay(record, cancelled, start=fatal).step(fatal)
    assert judged is not None
    return judged


class _Replay:
    """Plays a record on, judging as it goes."""

    def __init__(self, record: Record, cancelled: Cancelled, start: int = 0) -> None:
        self.game = Game.from_record(record, moves=start)
        self._record = record
        self._cancelled = cancelled
        self._survey = Survey(self.game)
        self._moved_ms = self._pause_ms = self._changes = 0

    def step(self, number: int) -> Judged | None:
        """Make the next move, and judge it if it opens anything."""
        game, move = self.game, self._record.moves[number]
        laid = self._record.laid.get(number)
        cells = game.targets(move)
        found = self._judge(cells) if cells else None
        rescued = laid is not None and game.grid is not None
        if changed := game.apply(move, laid):
            self._changes += 1
            self._survey.follow(changed)
            self._pause_ms = max(self._pause_ms, move.time_ms - self._moved_ms)
            self._moved_ms = move.time_ms
        if found is None:
            return None
        fatal = game.status == "lost"
        remarks = found.remarks
        if rescued:
            remarks += (Remark(Finding.RESCUED),)
        if fatal and move.action is Action.CHORD:
            remarks += (Remark(Finding.WRONG_FLAGS, _wrong_flags(game, move)),)
        think_ms = 0 if found.kind is MoveKind.FIRST else self._pause_ms
        self._pause_ms = 0
        return Judged(
            number=number,
            ordinal=self._changes,
            cell=found.cell,
            kind=found.kind,
            risk=found.risk,
            best_risk=found.best_risk,
            time_ms=move.time_ms,
            think_ms=think_ms,
            fatal=fatal,
            remarks=remarks,
            columns=game.rules.columns,
        )

    def _judge(self, cells: Sequence[int]) -> Judgement:
        game = self.game
        if game.status == "ready":
            return first_click(cells[0], game.rules)
        return judge(self._survey, cells, self._cancelled)


def _wrong_flags(game: Game, chord: Move) -> tuple[int, ...]:
    assert game.grid is not None
    board = game.board
    around = neighbours(chord.cell, board.rows, board.columns)
    return tuple(at for at in around if board.cells[at] == FLAG and not game.grid.layout[at])


def _verdict_on_a_loss(fatal: Judged) -> Verdict:
    return Verdict.MISTAKE if fatal.kind in MISTAKES else Verdict.BAD_LUCK


def loss_in_words(fatal: Judged) -> str:
    """Say whether a loss was bad luck or a mistake."""
    return fatal.text if _verdict_on_a_loss(fatal) is Verdict.MISTAKE else bad_luck(fatal.text)
