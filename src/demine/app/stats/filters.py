"""The lists from which the history is filtered and sorted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from demine.app.page import Options
from demine.core.history import Result
from demine.core.rules import BoardSpec, Rules
from demine.core.selection import Order, Origin, Selection
from demine.language import Text, later, later_in, tr

NAMES = ("board", "result", "origin", "order")  # of the lists
_ALL = ""
_RESULTS: Mapping[str, Text] = {
    _ALL: later("Any result"),
    Result.WON: later_in("games", "Won"),
    Result.LOST: later_in("games", "Lost"),
    Result.UNFINISHED: later_in("games", "Unfinished"),
}
_ORIGINS: Mapping[str, Text] = {
    Origin.ANY: later("All games"),
    Origin.OWN: later_in("games", "Yours"),
    Origin.IMPORTED: later_in("games", "Imported"),
    Origin.DAILY: later("Daily boards"),
    Origin.REMOVED: later_in("games", "Removed"),
}


class _Sorting(NamedTuple):
    order: Order
    rising: bool
    label: Text


# Of each pair, the first is what a click on its column gives.
_SORTINGS = (
    _Sorting(Order.DATE, False, later("Newest first")),
    _Sorting(Order.DATE, True, later("Oldest first")),
    _Sorting(Order.TIME, True, later("Shortest time")),
    _Sorting(Order.TIME, False, later("Longest time")),
    _Sorting(Order.BBBV, False, later("Highest 3BV")),
    _Sorting(Order.BBBV, True, later("Lowest 3BV")),
    _Sorting(Order.SPEED, False, later("Highest 3BV/s")),
    _Sorting(Order.SPEED, True, later("Lowest 3BV/s")),
    _Sorting(Order.EFFICIENCY, False, later("Most efficient")),
    _Sorting(Order.EFFICIENCY, True, later("Least efficient")),
)


def options_for(selection: Selection, boards: Sequence[BoardSpec]) -> dict[str, Options]:
    """Return each list, by the name that `picked` takes."""
    sizes = {board_key(board): board_name(board) for board in (*boards, selection.board) if board}
    board = board_key(selection.board) if selection.board else _ALL
    sortings = {str(at): each.label for at, each in enumerate(_SORTINGS)}
    now = [each[:2] for each in _SORTINGS].index((selection.order, selection.rising))
    return {
        "board": Options(tr("Board"), {_ALL: tr("Any board")} | sizes, board),
        "result": Options(tr("Result"), _RESULTS, selection.result or _ALL),
        "origin": Options(tr("Which games"), _ORIGINS, selection.origin),
        "order": Options(tr("Order"), sortings, str(now)),
    }


def picked(selection: Selection, name: str, value: str) -> Selection:
    if name == "board":
        return selection._replace(board=BoardSpec(*map(int, value.split())) if value else None)
    if name == "result":
        return selection._replace(result=Result(value) if value else None)
    if name == "origin":
        return selection._replace(origin=Origin(value))
    order, rising, _ = _SORTINGS[int(value)]
    return selection._replace(order=order, rising=rising)


def sorted_by(selection: Selection, order: Order) -> Selection:
    """Sort with the best first or, if it is in this order already, the other way round."""
    usual = next(each.rising for each in _SORTINGS if each.order is order)
    rising = not selection.rising if order is selection.order else usual
    return selection._replace(order=order, rising=rising)


def board_key(board: BoardSpec) -> str:
    return f"{board.rows} {board.columns} {board.mines}"


def board_name(board: BoardSpec) -> str:
    return Rules(board.rows, board.columns, board.mines).title
