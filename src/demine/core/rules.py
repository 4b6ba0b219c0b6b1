"""What kind of game it is: size, first click and mode."""

from typing import NamedTuple

from demine.core.cells import check_size, check_whole
from demine.core.grid import Grid
from demine.core.words import count, tr

FIRST_CLICKS = ("any", "safe", "opening")
MODES = ("classic", "no-guess", "fair")
LOGIC_LEVELS = ("any", "single", "patterns", "deep")


class Rules(NamedTuple):
    rows: int
    columns: int
    mines: int
    first_click: str = "safe"
    mode: str = "classic"
    logic: str = "any"  # how hard a no-guess board is
    classroom: bool = False  # zeros show their 0, and a loss reveals the whole grid

    @classmethod
    def of_grid(cls, grid: Grid, *, classroom: bool = False) -> "Rules":
        """Return the rules of a given layout, which plays as it lies."""
        size = grid.get_num_rows(), grid.get_num_columns(), grid.get_num_bombs()
        return cls(*size, "any", classroom=classroom)

    def checked(self) -> "Rules":
        """Return these rules as they will be played, or raise ValueError with the cause."""
        rows, columns = check_size(self.rows, self.columns)
        mines = check_whole("the number of mines", self.mines)
        if mines < 0:
            raise ValueError(f"the number of mines cannot be negative ({mines})")
        if mines >= rows * columns:
            raise ValueError(
                f"a board of {rows} × {columns} holds at most "
                f"{count(rows * columns - 1, 'mine')}, not {mines:,}: a game needs one safe cell"
            )
        _check_choice("first click", self.first_click, FIRST_CLICKS)
        _check_choice("mode", self.mode, MODES)
        _check_choice("logic level", self.logic, LOGIC_LEVELS)
        plain = self._replace(rows=rows, columns=columns, mines=mines)
        if self.mode == "no-guess":
            return plain._replace(first_click="opening")
        return plain._replace(logic="any")

    def as_chosen(self) -> "Rules":
        """Check a size typed into a form. The classroom's size brings the classroom's look."""
        return self._replace(classroom=self.preset == "classroom").checked()

    @property
    def preset(self) -> str | None:
        """The name of the preset that has this size, if any."""
        return next((name for name, rules in PRESETS.items() if rules[:3] == self[:3]), None)

    @property
    def size(self) -> str:
        template = tr("{rows} × {columns} with {mines}")
        return template.format(
            rows=self.rows, columns=self.columns, mines=count(self.mines, "mine")
        )

    @property
    def title(self) -> str:
        """Name the kind of board for a player, such as "Expert, no-guess"."""
        parts = [tr(self.preset.capitalize()) if self.preset else self.size]
        if self.mode != "classic":
            parts.append(tr(self.mode) + ("" if self.logic == "any" else f" ({tr(self.logic)})"))
        return ", ".join(parts)


PRESETS = {
    "standard": Rules(14, 14, 30),
    "classroom": Rules(10, 10, 25, "any", classroom=True),
    "beginner": Rules(9, 9, 10),
    "intermediate": Rules(16, 16, 40),
    "expert": Rules(16, 30, 99),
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
    preset = "standard" if preset is None else preset
    _check_choice("preset", preset, tuple(PRESETS))
    base = PRESETS[preset]
    rows = base.rows if rows is None else rows
    columns = base.columns if columns is None else columns
    rows, columns = check_size(rows, columns)
    if mines is None:
        mines = round(base.mines * rows * columns / (base.rows * base.columns))
    if mode is None:
        mode = "classic" if logic is None else "no-guess"
    elif mode != "no-guess" and logic not in (None, "any"):
        raise ValueError(f"a logic level applies only to the no-guess mode, not to {mode}")
    first_click = base.first_click if first_click is None else first_click
    return Rules(rows, columns, mines, first_click, mode, logic or "any", base.classroom).checked()


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ValueError(f"unknown {name} {value!r}: choose from {', '.join(choices)}")
