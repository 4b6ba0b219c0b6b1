"""Turning a game's moves into plain clicks, which any program plays back to the same board."""

from collections.abc import Iterator, Sequence

from demine.core.cells import FLAG, NO_CELL
from demine.core.errors import FormatError
from demine.core.game import Game
from demine.core.moves import MISSES, POINTER_SCALE, Action
from demine.formats.contents import Replay
from demine.formats.replays import events
from demine.formats.replays.events import MAX_BUTTON_EVENTS, MAX_TIME_MS, MOVE, Event
from demine.formats.replays.idle_cells import IdleCells
from demine.language import tr, tr_count

# A chord takes both buttons, because an EVF file cannot begin with the middle one.
_BUTTONS = {
    Action.OPEN: (events.LEFT_DOWN, events.LEFT_UP),
    Action.FLAG: (events.RIGHT_DOWN, events.RIGHT_UP),
    Action.CHORD: (events.LEFT_DOWN, events.RIGHT_DOWN, events.LEFT_UP, events.RIGHT_UP),
}


def events_of(replay: Replay, *, early_clicks_on_flags: bool = False) -> Iterator[Event]:
    """Yield the events of a replay, from its first press on. Time 0 is the first open.

    Before that open, only a flag can take a left click that changes nothing. RAWVF's reference
    parser needs it there to count it, but ms_toollib would lose track of the game. So it falls
    off the board, unless `early_clicks_on_flags` is set.
    """
    if not 0 <= replay.time_ms <= MAX_TIME_MS:
        raise FormatError(tr("a replay's time must be from 0 to 10 days"))
    game = Game.from_record(replay.record, moves=0)
    pointer = _Pointer(replay.record.pointer, game.board.rows, game.board.columns)
    idle = IdleCells(game.board)
    buttons = 0
    for time_ms, action, cell in _clicks(replay, game):
        if buttons:
            yield from pointer.travel(time_ms, cell)
        if cell == NO_CELL:
            cell = idle.find(action, pointer.nearest_cell(), early_clicks_on_flags)
        else:
            idle.note(cell)
        if cell != NO_CELL:
            x, y = pointer.aim(cell)
            for kind in _BUTTONS[action]:
                yield Event(time_ms, kind, x, y)
        else:
            yield from _miss(time_ms, action, pointer)
        buttons += len(_BUTTONS[action])
        if buttons > MAX_BUTTON_EVENTS:
            raise FormatError(
                tr_count(
                    "the game is too large: a replay holds at most {count} button event",
                    "the game is too large: a replay holds at most {count} button events",
                    MAX_BUTTON_EVENTS,
                )
            )
    if not buttons:
        raise FormatError(tr("the game has no moves, so there is nothing to export"))
    if game.status == "playing":  # an unfinished game's time runs to its last event
        yield from pointer.travel(replay.time_ms, NO_CELL)
        yield Event(replay.time_ms, MOVE, pointer.x, pointer.y)


def _miss(time_ms: int, action: Action, pointer: "_Pointer") -> Iterator[Event]:
    """Yield a left or a right click that no cell can take, since none is open yet."""
    press, release = _BUTTONS[action]
    yield Event(time_ms, press, *pointer.off_board)
    # A right click marks on its press, so its release can come back to the board and be counted.
    place = pointer.aim(pointer.nearest_cell()) if action is Action.FLAG else pointer.off_board
    yield Event(time_ms, release, *place)


def _clicks(replay: Replay, game: Game) -> Iterator[tuple[int, Action, int]]:
    """Play the game, yielding each click's time, its kind, and its cell (NO_CELL to miss)."""
    record, cells = replay.record, game.board.cells
    ended = False
    clock = 0
    for number, move in enumerate(record.moves):
        action, cell = move.action, move.cell
        running = game.status == "playing"
        was_flag = action in (Action.FLAG, Action.MARK) and cells[cell] == FLAG
        changed = game.apply(move, record.laid.get(number))
        if action is Action.UNDO and changed:
            raise FormatError(
                tr("a game with an undo cannot be written as a replay, only as a board")
            )
        if ended:
            continue
        ended = game.board.is_over()
        if running:
            # The last click gets the game's stated time, which in MVF is a little after it.
            clock = replay.time_ms if ended else min(max(clock, move.time_ms), replay.time_ms)
        if action is Action.OPEN:
            yield clock, action, cell if running or changed else NO_CELL
        elif action is Action.CHORD:
            yield clock, action, cell
        elif action in MISSES:
            yield clock, MISSES[action], NO_CELL
        elif action is Action.AUTO_FLAG:
            yield from ((clock, Action.FLAG, flagged) for flagged in changed)
        elif action is not Action.UNDO:
            # Question marks are written as blanks, so the click that clears one has to miss.
            yield clock, Action.FLAG, cell if was_flag or cells[cell] == FLAG else NO_CELL


class _Pointer:
    """Follows the recorded path, and leaves it only for a click that was made elsewhere."""

    def __init__(self, path: Sequence[int], rows: int, columns: int) -> None:
        self._path = path
        self._next = 0
        self._rows, self._columns = rows, columns
        self._clock = 0
        self.x, self.y = path[1:3] if path else (-1, -1)
        self.off_board = columns * POINTER_SCALE, rows * POINTER_SCALE

    def travel(self, time_ms: int, cell: int) -> Iterator[Event]:
        """Follow the path up to a time, and within that millisecond as far as `cell`."""
        path = self._path
        while self._next < len(path) and path[self._next] <= time_ms:
            sampled_ms, x, y = path[self._next : self._next + 3]
            if sampled_ms == time_ms and self._cell() == cell:
                break
            self._next += 3
            self._clock = max(self._clock, sampled_ms)
            if (x, y) != (self.x, self.y):
                self.x, self.y = x, y
                yield Event(self._clock, MOVE, x, y)
        self._clock = time_ms

    def aim(self, cell: int) -> tuple[int, int]:
        if self._cell() != cell:
            row, column = divmod(cell, self._columns)
            self.x = column * POINTER_SCALE + POINTER_SCALE // 2
            self.y = row * POINTER_SCALE + POINTER_SCALE // 2
        return self.x, self.y

    def nearest_cell(self) -> int:
        row = min(max(self.y // POINTER_SCALE, 0), self._rows - 1)
        column = min(max(self.x // POINTER_SCALE, 0), self._columns - 1)
        return row * self._columns + column

    def _cell(self) -> int:
        row, column = self.y // POINTER_SCALE, self.x // POINTER_SCALE
        on_board = 0 <= row < self._rows and 0 <= column < self._columns
        return row * self._columns + column if on_board else NO_CELL
