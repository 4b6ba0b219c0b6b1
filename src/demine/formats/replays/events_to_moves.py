"""Playing a file's mouse events by the rules, which gives its moves, time and click counts."""

from collections.abc import Callable
from dataclasses import replace

from demine.core.cells import HIDDEN
from demine.core.game import Game
from demine.core.grid import Grid
from demine.core.history import Result
from demine.core.metrics import measure
from demine.core.mouse import OFF_BOARD, Mouse
from demine.core.moves import POINTER_SCALE, Action, Move, Record
from demine.core.rules import Mode, Rules
from demine.formats.checks import blaming_the_file
from demine.formats.contents import Replay
from demine.formats.replays import events
from demine.formats.replays.events import Recording


def replay_from_events(
    name: str,
    grid: Grid,
    recording: Recording,
    *,
    questions: bool,
    player: str,
    program: str,
    click_chords: bool = False,
    started_at: float | None = None,
    mode: Mode = Mode.CLASSIC,
    assisted: bool = False,
    stated_ms: int | None = None,
) -> Replay:
    """Return the replay that a recording makes. `stated_ms` overrides the events' own time."""
    with blaming_the_file():
        # The mode goes into the record too, because a review sees nothing but the record.
        game = Game(replace(Rules.of_grid(grid), mode=mode), grid=grid)
    board, mouse = game.board, Mouse(click_chords=click_chords, questions=questions)
    cells, safe_cells = board.cells, board.safe_left
    width, height = board.columns * POINTER_SCALE, board.rows * POINTER_SCALE
    # Moves go straight to the board: what Game keeps for undo would double a file's time.
    makers: dict[Action, Callable[[int], None]] = {
        Action.OPEN: board.open,
        Action.CHORD: board.chord,
        Action.FLAG: lambda cell: board.mark(cell, False),
        Action.MARK: lambda cell: board.mark(cell, True),
    }
    moves = []
    start_ms = None
    clock = path_start = 0
    end_ms, path_end = recording.last_ms, recording.length
    for time_ms, kind, x, y, path_length in recording.buttons:
        if kind == events.LEFT_DOWN:  # a shortcut for the commonest event, which needs no cell
            mouse.press_left()
            continue
        cell = shown = OFF_BOARD
        if 0 <= x < width and 0 <= y < height:
            cell = y // POINTER_SCALE * board.columns + x // POINTER_SCALE
            shown = cells[cell]
        action = _interpret(mouse, kind, shown)
        if action is None:
            continue
        if start_ms is not None and time_ms - start_ms > clock:
            clock = time_ms - start_ms
        if action not in makers:
            moves.append(Move(action, time_ms=clock))
            continue
        makers[action](cell)
        moves.append(Move(action, cell, clock))
        if start_ms is None and (board.safe_left < safe_cells or board.exploded):
            start_ms, path_start = time_ms, path_length - 3
        if board.is_over():
            end_ms, path_end = time_ms, path_length
            break
    if start_ms is None:
        start_ms, path_start = end_ms, path_end
    time_ms = max(end_ms - start_ms, 0) if stated_ms is None else stated_ms
    distance = recording.distance(path_start, path_end, board.rows, board.columns)
    path = recording.take_path(path_start, path_end, start_ms, time_ms)
    return Replay(
        format=name,
        record=Record(
            game.rules, seed=0, grid=grid, moves=moves, laid={}, pointer=path, path=distance
        ),
        grid=grid,
        result=Result.of(game),
        time_ms=time_ms,
        left=mouse.left_clicks,
        right=mouse.right_clicks,
        chord=mouse.chord_clicks,
        metrics=measure(grid, cells),
        player=player,
        started_at=started_at,
        mode=mode,
        assisted=assisted,
        program=program,
    )


def _interpret(mouse: Mouse, kind: int, shown: int) -> Action | None:
    if kind >= events.EARLY_FLAG:
        return _interpret_rare(mouse, kind, shown)
    if kind == events.LEFT_UP:
        return mouse.release_left(shown)
    if kind == events.RIGHT_DOWN:
        return mouse.press_right(shown)
    if kind == events.RIGHT_UP:
        return mouse.release_right(shown)
    if kind == events.MIDDLE_UP:
        return mouse.release_middle(shown)
    if kind == events.LEFT_DOWN:
        mouse.press_left()
    else:
        mouse.press_middle()
    return None


def _interpret_rare(mouse: Mouse, kind: int, shown: int) -> Action | None:
    if kind == events.LEFT_CHANGE:
        return _interpret(mouse, events.LEFT_UP if mouse.left else events.LEFT_DOWN, shown)
    if kind == events.RIGHT_CHANGE:
        return _interpret(mouse, events.RIGHT_UP if mouse.right else events.RIGHT_DOWN, shown)
    if kind == events.MIDDLE_CHANGE:
        return _interpret(mouse, events.MIDDLE_UP if mouse.middle else events.MIDDLE_DOWN, shown)
    if kind == events.EARLY_FLAG:
        mouse.right_clicks += 1
        return Action.FLAG if shown == HIDDEN else Action.RIGHT_MISS
    if kind == events.SWITCH_QUESTIONS:
        mouse.questions = not mouse.questions
    elif kind == events.SHIFT_LEFT_DOWN:
        mouse.press_left(shift=True)
    else:  # SECOND_DOWN: both buttons are down now, and the right one has marked nothing
        if not mouse.left:
            mouse.press_left()
        mouse.press_right(shown)
    return None
