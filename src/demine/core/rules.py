"""What kind of game it is: size, first click and mode."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from demine.core.cells import check_mines, check_size
from demine.core.errors import RulesError
from demine.core.grid import Grid
from demine.language import commas, later, later_in, number, tr, tr_count

_Choice = TypeVar("_Choice", bound=str)


# The values of these three are stored, and are part of the commands and the API: never change one.
class FirstClick(StrEnum):
    ANY = "any"
    SAFE = "safe"
    OPENING = "opening"


class Mode(StrEnum):
    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"


class Logic(StrEnum):
    """How hard a no-guess board is."""

    ANY = "any"
    SINGLE = "single"
    PATTERNS = "patterns"
    DEEP = "deep"


@dataclass(frozen=True, slots=True)
class BoardSpec:
    """A board's size and mine total."""

    rows: int
    columns: int
    mines: int

    @classmethod
    def of_grid(cls, grid: Grid) -> "BoardSpec":
        return cls(grid.get_num_rows(), grid.get_num_columns(), grid.get_num_bombs())

    @property
    def title(self) -> str:
        return tr_count(
            "{rows} × {columns} with {count} mine",
            "{rows} × {columns} with {count} mines",
            self.mines,
            rows=self.rows,
            columns=self.columns,
        )


@dataclass(frozen=True, slots=True)
class Rules:
    rows: int
    columns: int
    mines: int
    first_click: FirstClick = FirstClick.SAFE
    mode: Mode = Mode.CLASSIC
    logic: Logic = Logic.ANY
    classroom: bool = False  # zeros show their 0, and a loss reveals the whole grid

    @classmethod
    def of_grid(cls, grid: Grid, *, classroom: bool = False) -> "Rules":
        """Return the rules of a given layout, which plays as it lies."""
        spec = BoardSpec.of_grid(grid)
        return cls(spec.rows, spec.columns, spec.mines, FirstClick.ANY, classroom=classroom)

    def checked(self) -> "Rules":
        """Return these rules as they will be played, or raise RulesError with the cause."""
        rows, columns = check_size(self.rows, self.columns)
        mines = check_mines(self.mines)
        if mines >= rows * columns:
            raise RulesError(
                tr_count(
                    "a board of {rows} × {columns} holds at most {count} mine, not {mines}: "
                    "a game needs one safe cell",
                    "a board of {rows} × {columns} holds at most {count} mines, not {mines}: "
                    "a game needs one safe cell",
                    rows * columns - 1,
                    rows=rows,
                    columns=columns,
                    mines=number(mines),
                )
            )
        first_click = _one_of(FirstClick, self.first_click, "first_click")
        mode = _one_of(Mode, self.mode, "mode")
        logic = _one_of(Logic, self.logic, "logic")
        if mode is Mode.NO_GUESS:
            first_click = FirstClick.OPENING
        else:
            logic = Logic.ANY
        return Rules(rows, columns, mines, first_click, mode, logic, self.classroom)

    def as_chosen(self) -> "Rules":
        """Check a size typed into a form. The classroom's size brings the classroom's look."""
        return replace(self, classroom=self.preset == "classroom").checked()

    @property
    def spec(self) -> BoardSpec:
        return BoardSpec(self.rows, self.columns, self.mines)

    @property
    def preset(self) -> str | None:
        """The name of the preset that has this size, if any."""
        return _PRESET_OF_SPEC.get(self.spec)

    @property
    def title(self) -> str:
        """Name the kind of board for a player, such as "Expert, no-guess"."""
        preset = self.preset
        board = str(PRESET_TITLES[preset]) if preset else self.spec.title
        if self.mode == Mode.NO_GUESS:
            return _NO_GUESS_TITLES[self.logic].format(board=board)
        return tr("{board}, fair", board=board) if self.mode == Mode.FAIR else board


PRESETS = {
    "standard": Rules(14, 14, 30),
    "classroom": Rules(10, 10, 25, FirstClick.ANY, classroom=True),
    "beginner": Rules(9, 9, 10),
    "intermediate": Rules(16, 16, 40),
    "expert": Rules(16, 30, 99),
}
PRESET_TITLES = {
    "standard": later_in("size of board", "Standard"),
    "classroom": later_in("size of board", "Classroom"),
    "beginner": later_in("size of board", "Beginner"),
    "intermediate": later_in("size of board", "Intermediate"),
    "expert": later_in("size of board", "Expert"),
}
_PRESET_OF_SPEC = {rules.spec: name for name, rules in PRESETS.items()}
_NO_GUESS_TITLES = {
    Logic.ANY: later("{board}, no-guess"),
    Logic.SINGLE: later("{board}, no-guess (single)"),
    Logic.PATTERNS: later("{board}, no-guess (patterns)"),
    Logic.DEEP: later("{board}, no-guess (deep)"),
}
_UNKNOWN = {
    "preset": later("unknown preset {value}: choose from {choices}"),
    "first_click": later("unknown first click {value}: choose from {choices}"),
    "mode": later("unknown mode {value}: choose from {choices}"),
    "logic": later("unknown logic level {value}: choose from {choices}"),
}


def choose_rules(
    preset: str | None = None,
    *,
    rows: int | None = None,
    columns: int | None = None,
    mines: int | None = None,
    first_click: str | None = None,
    mode: str | None = None,
    logic: str | None = None,
) -> Rules:
    """Start from a preset and change what is given. A new size keeps the preset's density."""
    base = PRESETS[_one_of(PRESETS, "standard" if preset is None else preset, "preset")]
    rows = base.rows if rows is None else rows
    columns = base.columns if columns is None else columns
    rows, columns = check_size(rows, columns)
    if mines is None:
        mines = round(base.mines * rows * columns / (base.rows * base.columns))
    if mode is None:
        mode = Mode.CLASSIC if logic is None else Mode.NO_GUESS
    elif mode != Mode.NO_GUESS and logic not in (None, Logic.ANY):
        raise RulesError(
            tr("a logic level applies only to the no-guess mode, not to {mode}", mode=mode)
        )
    first_click = base.first_click if first_click is None else first_click
    return Rules(
        rows,
        columns,
        mines,
        _one_of(FirstClick, first_click, "first_click"),
        _one_of(Mode, mode, "mode"),
        _one_of(Logic, logic or Logic.ANY, "logic"),
        base.classroom,
    ).checked()


def _one_of(choices: Iterable[_Choice], value: object, what: str) -> _Choice:
    """Return the choice that equals `value`, which may be a plain string from outside."""
    for choice in choices:
        if choice == value:
            return choice
    raise RulesError(_UNKNOWN[what].format(value=repr(value), choices=commas(choices)))
