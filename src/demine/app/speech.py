"""The board in words, for a screen reader. It says only what the eye can see."""

from collections.abc import Sequence

from demine.app import looks
from demine.app.scene import Scene
from demine.core.cells import EXPLODED, FLAG, HIDDEN, QUESTION
from demine.core.game import Game
from demine.core.moves import Action, Move
from demine.core.words import count, place, tr

_NAMES = {
    HIDDEN: "covered",
    FLAG: "flag",
    QUESTION: "question mark",
    EXPLODED: "exploded mine",
    looks.MINE: "mine",
    looks.FLAGGED_MINE: "flagged mine",
    looks.WRONG_FLAG: "wrong flag",
    looks.MARKED_SAFE: "marked safe",
}
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_DIRECTIONS = {
    (-1, -1): "up left",
    (-1, 0): "up",
    (-1, 1): "up right",
    (0, -1): "left",
    (0, 1): "right",
    (1, -1): "down left",
    (1, 0): "down",
    (1, 1): "down right",
}


def content(scene: Scene, index: int) -> str:
    look = scene.looks[index]
    if scene.masked:
        return tr("paused")
    if look >= looks.ODDS:
        return tr("covered, {percent}% risk").format(percent=look - looks.ODDS)
    number = looks.number_in(look)
    if number is None:
        return tr(_NAMES[look])
    if look >= looks.REVEALED_WRONG_FLAG:
        return tr("wrong flag on {number}").format(number=number)
    return str(number) if number or scene.show_zeros else tr("blank")


def name(scene: Scene, index: int) -> str:
    """Return a cell's accessible name, such as "2, row 3, column 1"."""
    words = f"{content(scene, index)}, {place(scene.cell(index))}"
    return f"{words}, {tr('start here')}" if index == scene.marked_start else words


def tally(scene: Scene, index: int) -> str:
    """Say a cell and what it still touches, such as "3, one flag, four hidden"."""
    if scene.masked or not 0 < scene.cells[index] < HIDDEN:
        return content(scene, index)
    around = [scene.cells[near] for near in scene.around(index)]
    flags, hidden = around.count(FLAG), around.count(HIDDEN) + around.count(QUESTION)
    template = "{number}, {flags} flag, {hidden} hidden"
    if flags != 1:
        template = "{number}, {flags} flags, {hidden} hidden"
    return tr(template).format(
        number=scene.cells[index],
        flags=tr(_SMALL_NUMBERS[flags]),
        hidden=tr(_SMALL_NUMBERS[hidden] if hidden else "none"),
    )


def neighbourhood(scene: Scene, index: int) -> str:
    """Say a cell's tally, then its neighbours, with those alike said together."""
    if scene.masked:
        return tr("paused")
    row, column = scene.cell(index)
    alike: dict[str, list[str]] = {}
    for near in scene.around(index):
        near_row, near_column = scene.cell(near)
        direction = _DIRECTIONS[near_row - row, near_column - column]
        alike.setdefault(content(scene, near), []).append(tr(direction))
    groups = [f"{what}: {', '.join(where)}" for what, where in alike.items()]
    return ". ".join([tally(scene, index), *groups])


def outcome(scene: Scene, game: Game, move: Move, changed: Sequence[int]) -> str:
    """Say in a few words what a move did."""
    if move.action is Action.UNDO:
        return tr("undone") if changed else tr("nothing to undo")
    if move.action is Action.MISS:
        return ""
    if not changed:
        return tr("no change: {cell}").format(cell=tally(scene, move.cell))
    if move.action in (Action.FLAG, Action.MARK):
        left = count(game.mines_left, "mine")
        return tr("{cell}, {mines} left").format(cell=content(scene, move.cell), mines=left)
    if len(changed) == 1 and move.action is Action.OPEN:
        return tally(scene, move.cell)
    return tr("opened {cells}").format(cells=count(len(changed), "cell"))


def status(game: Game, time_ms: int) -> str:
    return tr("{rows} by {columns}, {mines} left, {safe} left, {time}").format(
        rows=count(game.rules.rows, "row"),
        columns=count(game.rules.columns, "column"),
        mines=count(game.mines_left, "mine"),
        safe=count(game.safe_left, "safe cell"),
        time=count(time_ms // 1000, "second"),
    )
