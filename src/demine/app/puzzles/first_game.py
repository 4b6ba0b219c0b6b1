"""The first lesson: a tiny game in which each move is asked for, and none can lose."""

from typing import NamedTuple

from demine.app.board.advice.words import chips, line
from demine.app.board.marks import GOLD, Chip, Group, Line, Marks
from demine.app.commands.keys import key_of
from demine.app.settings import SettingsKeeper
from demine.core.cells import HIDDEN, NO_CELL, neighbours
from demine.core.game import Game
from demine.core.layouts import parse_layout
from demine.core.moves import Action, Move
from demine.language import Text, later, place, sentences, tr

_SIDE = 5
_LAYOUT = ".....\n.....\n..*.*\n.....\n..*.."


class _Step(NamedTuple):
    title: Text
    why: Text  # its blank is the `number`
    action: Action | None  # None leaves it to the player
    cell: int = NO_CELL
    number: int = NO_CELL


def _at(row: int, column: int) -> int:
    return row * _SIDE + column


# fmt: off
_STEPS = (
    _Step(later("Open a cell"),
          later("Three of these cells hide a mine. You win by opening all the others."),
          Action.OPEN, _at(0, 0)),
    _Step(later("Read a number"),
          later("A number counts the mines in the eight cells around it. This {number} touches "
                "only one covered cell, so that is its mine. A flag will remind you."),
          Action.FLAG, _at(2, 2), _at(1, 1)),
    _Step(later("Find a safe cell"),
          later("This {number} touches your flag, so its mine is found. Its other covered cell "
                "must be safe."),
          Action.OPEN, _at(2, 3), _at(1, 2)),
    _Step(later("Flag another mine"),
          later("This {number} has only one covered cell left."),
          Action.FLAG, _at(2, 4), _at(1, 4)),
    _Step(later("Chord"),
          later("This {number} has both its flags, so all its other cells are safe. One move, a "
                "chord, opens them together."),
          Action.CHORD, _at(2, 3), _at(2, 3)),
    _Step(later("Finish it"),
          later("Two safe cells are left. This {number} tells you which."),
          None, number=_at(3, 4)),
)
# fmt: on


class FirstGame:
    def __init__(self) -> None:
        self.game = Game.from_grid(parse_layout(_LAYOUT))
        self.start = _STEPS[0].cell
        self.step = 0

    @property
    def is_won(self) -> bool:
        return self.game.status == "won"

    @property
    def steps(self) -> int:
        return len(_STEPS)

    @property
    def title(self) -> str:
        return str(_STEPS[self.step].title)

    @property
    def focus(self) -> int:
        """Where the cursor should go."""
        step = _STEPS[self.step]
        return step.number if step.cell == NO_CELL else step.cell

    @property
    def marks(self) -> Marks:
        step, cells = _STEPS[self.step], self.game.board.cells
        if step.number == NO_CELL or self.is_won:
            return Marks()
        around = [at for at in neighbours(step.number, _SIDE, _SIDE) if cells[at] == HIDDEN]
        return Marks([Group(GOLD, [step.number], [] if step.action is None else around)])

    def lines(self, advice: str) -> list[Line]:
        step = _STEPS[self.step]
        shown = self.game.board.cells[step.number]
        number = "" if step.number == NO_CELL else chips([Chip(shown, GOLD)])
        return [line(step.why.format(number=number)), line(advice, strong=True)]

    def spoken(self, advice: str) -> str:
        number = _STEPS[self.step].number
        where = tr("That number is at {cell}.", cell=place(divmod(number, _SIDE)))
        why, how = map(str, self.lines(advice))
        cursor = tr("The cursor is at {cell}.", cell=place(divmod(self.focus, _SIDE)))
        return sentences(why, "" if number in (NO_CELL, self.focus) else where, cursor, how)

    def advice(self, keeper: SettingsKeeper, *, flag_mode: bool) -> str:
        """Say what to do, with the mouse or with a key, or else with a finger."""
        step, settings = _STEPS[self.step], keeper.now
        if flag_mode and step.action is Action.OPEN:
            return tr("Switch back from “Flag” to “Open” first.")
        if step.action is not None and not keeper.has_keyboard:
            return _by_touch(step, flag_mode=flag_mode)
        opens = key_of(settings, "open")
        if step.action is Action.FLAG:
            key = key_of(settings, "flag")
            return tr("Right-click the gold cell to flag it, or press {key} on it.", key=key)
        if step.action is Action.CHORD and settings.click_chords:
            return tr("Click the outlined number, or press {key} on it.", key=opens)
        if step.action is Action.CHORD:
            return tr("Middle-click the outlined number, or press {key} on it.", key=opens)
        if step.action is None:
            return tr("Open them, one by one or with a chord.")
        if step.number == NO_CELL:
            return tr("Click the marked cell, or press {key} on it.", key=opens)
        return tr("Click the gold cell, or press {key} on it.", key=opens)

    def play(self, action: Action, cell: int) -> bool:
        """Make the move if it is the one asked for, or at the end if it is sound."""
        step, move, grid = _STEPS[self.step], Move(action, cell), self.game.grid
        assert grid is not None
        if step.action is not None:
            is_wanted = (action, cell) == (step.action, step.cell)
        elif action is Action.FLAG:
            is_wanted = bool(grid.layout[cell]) and self.game.board.cells[cell] == HIDDEN
        else:
            targets = self.game.targets(move)
            is_wanted = bool(targets) and not any(grid.layout[at] for at in targets)
        if is_wanted:
            self.game.apply(move)
            self.step += step.action is not None
        return is_wanted


def _by_touch(step: _Step, *, flag_mode: bool) -> str:
    if step.action is Action.FLAG and flag_mode:
        return tr("Tap the gold cell to flag it.")
    if step.action is Action.FLAG:
        return tr("Hold your finger on the gold cell to flag it.")
    if step.action is Action.CHORD:
        return tr("Tap the outlined number.")
    return tr("Tap the marked cell.") if step.number == NO_CELL else tr("Tap the gold cell.")
