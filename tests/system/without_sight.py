"""Plays as a screen reader's user does: from AT-SPI and the keyboard alone.

Run by Debian's Python on a private D-Bus: without_sight.py FINDINGS COMMAND...
"""

import json
import os
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard, focused = [], []


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, (heard, focused)
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.005)
    return result


def press(*keys):
    """Press keys, the last of which has something to announce, and wait for that."""
    before = len(heard)
    subprocess.run(["xdotool", "key", *keys], check=True)
    until(lambda: len(heard) > before)


def find_table():
    for application in pyatspi.Registry.getDesktop(0):
        waiting = [application] if application and application.name == "demine" else []
        while waiting:
            node = waiting.pop()
            if node.getRole() == pyatspi.ROLE_TABLE:
                return node.queryTable()
            waiting.extend(child for child in node if child)
    return None


def read(table):
    cells = [(row, column) for row in range(table.nRows) for column in range(table.nColumns)]
    return {cell: table.getAccessibleAt(*cell).name.split(",")[0] for cell in cells}


def next_move(board):
    for (row, column), shown in board.items():
        if shown.isdigit():
            around = [cell for cell in board if max(abs(cell[0] - row), abs(cell[1] - column)) == 1]
            covered = [cell for cell in around if board[cell] == "covered"]
            left = int(shown) - sum(board[cell] == "flag" for cell in around)
            if covered and left in (0, len(covered)):
                return covered[0], "f" if left else "space"
    raise AssertionError(f"no single number settles anything: {board}")


def play():
    table = until(find_table)
    found = {"size": [table.nRows, table.nColumns], "first_cell": table.getAccessibleAt(0, 0).name}
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "demine$"]
    subprocess.run([*search, "windowfocus", "--sync"], check=True)
    while not any(words.startswith("9 rows") for words in heard):
        press("s")
    (row, column), key = (4, 4), "space"
    while True:
        press("Prior", "Home", *["Down"] * row, *["Right"] * column, key)
        if any("You won" in words for words in heard):
            return found | {"heard": heard, "focused": focused}
        (row, column), key = next_move(read(table))


def note_focus(event):
    if event.detail1:
        focused.append(event.source.name)


if __name__ == "__main__":
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(str(event.any_data)), "object:announcement"
    )
    pyatspi.Registry.registerEventListener(note_focus, "object:state-changed:focused")
    environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    with subprocess.Popen(sys.argv[2:], env=environment) as game:
        try:
            with open(sys.argv[1], "w") as file:
                json.dump(play(), file)
        finally:
            game.terminate()
