"""Moves, the move list's text form, and the record that a game is rebuilt from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from demine.core import text
from demine.core.cells import NO_CELL, index_of
from demine.core.errors import FormatError
from demine.core.grid import Grid
from demine.core.rules import Rules
from demine.language import tr

POINTER_SCALE = 16  # pointer positions count sixteenths of a cell

# What was laid before a move: a whole layout, or the cells at which it differs from the one before.
Laid = Grid | Sequence[int]


class Action(IntEnum):
    """The numbers are stored in players' histories: add to them, never change them."""

    OPEN = 0
    FLAG = 1  # blank -> flag -> blank
    CHORD = 2
    UNDO = 3
    MARK = 4  # blank -> flag -> question mark -> blank
    MISS = 5  # a left click that asked for nothing; it still counts against efficiency
    AUTO_FLAG = 6  # flags what the move before made obvious, and is undone with that move
    RIGHT_MISS = 7
    CHORD_MISS = 8


# The click that each kind of miss would have been on a cell.
MISSES = {Action.MISS: Action.OPEN, Action.RIGHT_MISS: Action.FLAG, Action.CHORD_MISS: Action.CHORD}


class Move(NamedTuple):
    """Not a dataclass: a long game is resumed by making 100,000 of these. Read it by name."""

    action: Action
    cell: int = NO_CELL  # a flat index; NO_CELL for UNDO, AUTO_FLAG and the MISSES
    time_ms: int = 0  # on the game's clock, which starts at the first open


@dataclass(frozen=True, slots=True)
class Record:
    """Everything that happened in a game. Resume, replay, review and export all start here."""

    rules: Rules
    seed: int
    grid: Grid | None  # None if the mines were not laid before the first move
    moves: Sequence[Move]
    laid: Mapping[int, Laid]  # by the number of the move that it came just before
    pointer: Sequence[int] = ()  # flat triples of time_ms, x and y
    path: float | None = None  # the pointer's whole way, if a file had it in finer steps
    given: bytes = b""  # the cells of the position that it began in; no file or history holds these


def parse_moves(source: str, rows: int, columns: int) -> Iterator[Move]:
    """Read one move a line: `open 3 4`, `flag 0 1`, `chord 2 2` or `undo`. `#` starts a comment."""
    gap = r'[\s,;"()\[\]:]'
    form = re.compile(rf"(open|flag|chord){gap}*([-+]?\d{{1,9}}){gap}+([-+]?\d{{1,9}}){gap}*")
    for number, line in text.lines(source):
        words = line.partition("#")[0].lower().rstrip(' \t,;"')
        if words == "undo":
            yield Move(Action.UNDO)
        elif found := form.fullmatch(words):
            try:
                cell = index_of(int(found[2]), int(found[3]), rows, columns)
            except IndexError as error:
                raise FormatError(tr("line {line}: {cause}", line=number, cause=error)) from error
            yield Move(Action[found[1].upper()], cell)
        elif words:
            raise FormatError(
                tr(
                    "line {line}: {text} is not a move "
                    "(write open, flag or chord with a row and a column, or undo)",
                    line=number,
                    text=text.quoted(line),
                )
            )
