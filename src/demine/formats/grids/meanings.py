"""Settles what the symbols of a position stand for, by what makes it possible."""

from collections.abc import Callable, Iterator
from itertools import compress, product

from demine.core.board import count_mines
from demine.core.cells import FLAG, HIDDEN, IS_COVERED, IS_FLAG
from demine.core.errors import FormatError
from demine.core.impossible import ImpossiblePositionError
from demine.core.position import Position
from demine.core.text import quoted
from demine.formats.grids import symbols
from demine.formats.grids.symbols import BLANK, DIGITS, KNOWN
from demine.language import tr

Meanings = dict[str, int]  # the value of a cell, by its symbol

_ZERO = 0
_MOST_IN_DOUBT = 4  # symbols; each one doubles the readings to try


def position_of(
    rows: list[str], mines: int, note: Callable[[str], object], *, has_header: bool
) -> Position:
    """Raises FormatError if two readings remain. If none is possible, it gives the usual one."""
    flat = "".join(rows)

    def read(meanings: Meanings) -> Position:
        cells = flat.translate({ord(symbol): value for symbol, value in meanings.items()})
        return Position(len(rows), len(rows[0]), mines, cells.encode())

    usual = {symbol: _usual_meaning(symbol) for symbol in sorted(set(flat))}
    if has_header and _are_known_mines(usual, read):
        usual["?"] = FLAG
    if HIDDEN not in usual.values() and flat.count("*") > mines:
        usual["*"] = HIDDEN  # some solvers write covered cells so
        note(_how_it_was_read("*", HIDDEN))
    if "9" in usual and not _flags_fit(read(_only_flag(usual, "9"))):
        raise FormatError(tr("no cell can show a 9, and these cannot be mines either"))
    chosen = _choose(usual, read, flat)
    position = read(chosen)
    for symbol, value in chosen.items():
        is_an_odd_zero = (
            value == _ZERO and symbol != "0" and not _is_flooded(position, flat, symbol)
        )
        if symbol not in KNOWN or value != usual[symbol] or is_an_odd_zero:
            note(_how_it_was_read(symbol, value))
    return position


def _usual_meaning(symbol: str) -> int:
    if symbol in DIGITS:
        return int(symbol)
    if symbol in symbols.USUALLY_ZERO:
        return _ZERO
    return FLAG if symbol in symbols.FLAGS + symbols.MINES else HIDDEN


def _are_known_mines(usual: Meanings, read: Callable[[Meanings], Position]) -> bool:
    """In a `.mine` file a question mark is a known mine. To most people it is a covered cell."""
    if "?" not in usual or not _flags_fit(read(_only_flag(usual, "?"))):
        return False
    marked = read(usual | {"?": FLAG})
    return HIDDEN in marked.cells or marked.cells.count(FLAG) == marked.mines


def _only_flag(meanings: Meanings, flag: str) -> Meanings:
    """Cover every cell but the digits, and flag one symbol. The other flags may be wrong."""
    return {
        symbol: int(symbol) if symbol in DIGITS else FLAG if symbol == flag else HIDDEN
        for symbol in meanings
    }


def _choose(usual: Meanings, read: Callable[[Meanings], Position], flat: str) -> Meanings:
    either = symbols.USUALLY_ZERO + symbols.USUALLY_COVERED
    doubtful = [symbol for symbol in usual if symbol in either or symbol not in KNOWN]
    if len(doubtful) > _MOST_IN_DOUBT:
        raise _in_doubt(doubtful[0])
    if not doubtful:
        return usual
    possible = [each for each in _readings(usual, doubtful) if _is_possible(read(each))]
    # For a symbol that is not expected to be a zero, it must also lie as zeros do.
    unexpected = [symbol for symbol in doubtful if usual[symbol] != _ZERO or "0" in usual]
    possible = [
        each
        for each in possible
        if all(each[symbol] or _is_flooded(read(each), flat, symbol) for symbol in unexpected)
    ] or possible
    if len(possible) < 2:
        return possible[0] if possible else usual

    # A zero could always be a covered cell that happens to be safe. But whoever writes two
    # symbols means two things by them, and most likely the usual ones.
    def likelihood(meanings: Meanings) -> tuple[int, int]:
        return len(set(meanings.values())), len(meanings.items() & usual.items())

    best, second = sorted(possible, key=likelihood, reverse=True)[:2]
    for symbol in doubtful:
        is_a_tie = likelihood(best) == likelihood(second) and best[symbol] != second[symbol]
        is_a_mere_guess = best[symbol] == _ZERO and (symbol not in KNOWN or "0" in usual)
        if is_a_tie or is_a_mere_guess:
            raise _in_doubt(symbol)
    return best


def _readings(usual: Meanings, doubtful: list[str]) -> Iterator[Meanings]:
    for values in product((_ZERO, HIDDEN), repeat=len(doubtful)):
        yield usual | dict(zip(doubtful, values, strict=True))


def _flags_fit(position: Position) -> bool:
    near = count_mines(position.cells.translate(IS_FLAG), position.rows, position.columns)
    # A covered cell's value is 9 or more, which no count passes.
    return position.cells.count(FLAG) <= position.mines and all(
        map(int.__le__, near, position.cells)
    )


def _is_flooded(position: Position, flat: str, zero: str) -> bool:
    """Say whether every cell around this symbol is open, as a zero leaves them in a game."""
    near = count_mines(position.cells.translate(IS_COVERED), position.rows, position.columns)
    return zero not in compress(flat, near)


def _is_possible(position: Position) -> bool:
    from demine.solver import odds  # only here: most texts leave no doubt

    try:
        odds(position)
    except ImpossiblePositionError:
        return False
    return True


def _how_it_was_read(symbol: str, value: int) -> str:
    if symbol == BLANK and value == _ZERO:
        return tr("the blanks were read as zeros")
    if symbol == BLANK:
        return tr("the blanks were read as covered cells")
    if value == _ZERO:
        return tr("{symbol} was read as a zero", symbol=quoted(symbol.lower()))
    return tr("{symbol} was read as a covered cell", symbol=quoted(symbol.lower()))


def _in_doubt(symbol: str) -> FormatError:
    return FormatError(
        tr(
            "{symbol} is in doubt, as it may be a zero or a covered cell: "
            "write 0 for a zero, and H for a covered cell",
            symbol=quoted(symbol.lower()),
        )
    )
