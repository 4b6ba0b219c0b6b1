"""A scene as the page needs it: `Scene` of `web/src/main/board/protocol.ts`."""

import re
from collections.abc import Sequence

from demine.app.board import speech, symbols
from demine.app.board.marks import NO_MARKS
from demine.app.board.page import BoardPage
from demine.app.board.scene import Scene
from demine.app.commands.keys import keys_of
from demine.app.play.game_page import GamePage
from demine.app.skins.cells import Picture, marked
from demine.app.skins.look import Look
from demine.browser.frame import Frame
from demine.core.cells import HIDDEN, NO_CELL
from demine.language import tr

# A cell travels as one character. From "0" on, JSON has to escape few of them.
_AS_TEXT = bytes((symbol + ord("0")) % 256 for symbol in range(256))
_RUN = re.compile(rb"[^\0](?:\0{0,8}[^\0])*")  # a short gap costs less than another run


def covered_scene(frame: Frame, rows: int, columns: int, *, masked: bool) -> dict[str, object]:
    """Return the board that shows until Python has loaded."""
    scene = Scene()
    scene.replace(rows, columns, bytes([HIDDEN]) * (rows * columns), masked=masked)
    return {
        **state_of(scene),
        **habits_of(frame, frame.pages.play),
        "id": 0,
        "marks": None,
        "names": {},
        "trail": [],
        "traces": False,
        "showsCursor": False,
        "contents": {HIDDEN: speech.content(scene, 0)},
        "words": words_of(frame),
        "opens": keys_of(frame.settings.now, "open"),
    }


def state_of(scene: Scene) -> dict[str, object]:
    return {
        "rows": scene.rows,
        "columns": scene.columns,
        "masked": scene.masked,
        "start": scene.marked_start,
        "cursor": scene.cursor,
        "pressed": list(scene.pressed),
    }


def habits_of(frame: Frame, page: BoardPage) -> dict[str, object]:
    """Say how this page's board is sized, and what it makes of a pointer."""
    now, is_a_replay = frame.settings.now, hasattr(page, "trail")
    return {
        # A lesson speaks of left and right, and a position must look like its screenshot.
        "turns": isinstance(page, GamePage) or is_a_replay,
        "isPlayed": not is_a_replay,
        "cellSize": now.cell_size if page is frame.pages.play else 0,
        "edits": page.pointing.takes_the_wheel,
        "fingerHolds": not (is_a_replay or page.letters),
        "mouseHolds": now.long_press and not (is_a_replay or page.letters),
    }


def words_of(frame: Frame) -> dict[str, str]:
    return {
        "board": tr("Board"),
        "cell": speech.name_pattern(),
        "paused": tr("Paused"),
        "advice": speech.pause_advice(frame.key_of("open")),
    }


def contents_of(masked: bool, show_zeros: bool) -> dict[int, str]:
    """Return what each symbol is called."""
    if masked:
        return {HIDDEN: tr("paused")}
    return {symbol: speech.of_symbol(symbol, show_zeros) for symbol in symbols.OF_CELLS}


def runs_between(before: bytes, after: bytes) -> list[tuple[int, str]]:
    """Return the stretches of cells that differ, each with the index of its first.

    >>> runs_between(bytes(30), bytes([1, 0, 2, *bytes(26), 3]))
    [(0, '102'), (29, '3')]
    """
    # As big integers, since a Python loop over 40,000 cells would hold up every move.
    differing = (int.from_bytes(before) ^ int.from_bytes(after)).to_bytes(len(after))
    spans = (run.span() for run in _RUN.finditer(differing))
    return [(at, after[at:end].translate(_AS_TEXT).decode("latin-1")) for at, end in spans]


def marks_of(scene: Scene, look: Look) -> dict[str, object] | None:
    marks = scene.marks
    if marks == NO_MARKS or scene.masked:
        return None
    faces: dict[Picture, list[int]] = {}
    for cell, picture in marked(marks, look).items():
        faces.setdefault(picture, []).append(cell)
    return {
        "groups": [
            group._asdict() | {"numbers": list(group.numbers), "cells": list(group.cells)}
            for group in marks.groups
        ],
        "faces": list(faces.items()),
        "takingPart": sorted(marks.cells()),
        "decided": [*marks.safe, *marks.mines, *marks.if_safe, *marks.if_mines],
        "ringed": list(marks.ringed),
        "atFault": list(marks.at_fault),
        "doubtful": list(marks.doubtful),
        "dims": marks.dims,
    }


def names_of(scene: Scene) -> dict[int, str]:
    """Name the cells of which there is more to say than their content and their place."""
    marks = scene.marks
    cells = {*marks.cells(), *marks.at_fault, *marks.doubtful, scene.marked_start} - {NO_CELL}
    return {cell: speech.name(scene, cell) for cell in sorted(cells)}


def trail_of(page: BoardPage) -> list[tuple[float, float]]:
    trail: Sequence[tuple[float, float]] = getattr(page, "trail", ())
    return [(round(column, 2), round(row, 2)) for column, row in trail]
