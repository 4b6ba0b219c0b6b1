"""The real program as a real Orca speaks it, with its default settings.

Each key is answered before the next is pressed, and each answer is checked. So anything that is
said twice, or out of turn, fails as the answer to the next key.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

import pytest

from demine.core.layouts import to_code
from tests.support import A, grid_of, run
from tests.system.without_sight import ORCA, desktop, wait_until

SIDE = 9
NO_GUESS = ("--preset", "beginner", "--mode", "no-guess", "--logic", "single", "--seed", "3")
CELL = re.compile(r"(blank|\d|covered|flag)(?:, [a-z ]+)*, row (\d+), column (\d+)(, start here)?")
STATUS = r"\d+ rows by \d+ columns, "


@pytest.fixture
def listener(screen):
    for tool in (ORCA[0], "dbus-daemon", "speech-dispatcher", "openbox", "xkbcomp", "pgrep"):
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not installed")
    import fcntl

    # Orca runs only once for a user, so these tests take turns, and leave another's alone.
    with open(Path(tempfile.gettempdir(), f"demine-orca-{os.getuid()}.lock"), "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not subprocess.run(["pgrep", "-u", str(os.getuid()), "-x", "orca"]).returncode:
            pytest.skip("Orca is already running")
        with tempfile.TemporaryDirectory() as folder, desktop(Path(folder)) as listener:
            yield listener
            assert "demine/" not in listener.output()  # as a traceback would have


def start_game(listener, *options):
    passed = {
        name: os.environ[name] for name in ("DEMINE_HOME", "PYTHONPATH") if name in os.environ
    }
    return listener.start(sys.executable, "-m", "demine", *options, QT_QPA_PLATFORM="xcb", **passed)


def assert_no_more_is_said(listener):
    assert re.match(STATUS, listener.ask("s"))


def hear_opening(listener, pattern):
    """Wait for the opening message, which is the last thing said, and return the cell before it."""
    *_window, cell, _message = listener.until(pattern)
    assert_no_more_is_said(listener)
    return cell


def results(capsys):
    return [game["result"] for game in run(capsys, "history", "--json").json]


def around(cell):
    rows, columns = (range(max(line - 1, 1), min(line + 1, SIDE) + 1) for line in cell)
    return [(row, column) for row in rows for column in columns if (row, column) != cell]


class Player:
    """Knows of a Beginner board only what Orca has said."""

    def __init__(self, listener, first_words):
        self.listener = listener
        self.board = {
            (row + 1, column + 1): "covered" for row in range(SIDE) for column in range(SIDE)
        }
        self.hear_cell(first_words)

    def hear_cell(self, words):
        found = CELL.fullmatch(words)
        assert found, words
        assert len(words.split()) <= 8
        self.at = (int(found[2]), int(found[3]))
        self.board[self.at] = found[1]

    def go_to(self, goal):
        while self.at != goal:
            row, column = self.at
            down, right = (goal[0] > row) - (goal[0] < row), (goal[1] > column) - (goal[1] < column)
            key = {1: "Down", -1: "Up"}[down] if down else {1: "Right", -1: "Left"}[right]
            self.hear_cell(self.listener.ask(key))
            assert self.at == ((row + down, column) if down else (row, column + right))

    def open(self):
        """Open the cell under the cursor, learn what shows, and return what was said of it."""
        said = self.listener.ask("space")
        if found := re.fullmatch(r"(\d), \w+ flags?, \w+ hidden", said):
            self.board[self.at] = found[1]
        elif re.fullmatch(r"opened \d+ cells", said):
            self.board[self.at] = "blank"
            while unread := [
                c for c in self.covered() if "blank" in map(self.board.get, around(c))
            ]:
                self.go_to(goal := min(unread, key=self.distance))
                assert self.board[goal] != "covered"
        else:
            assert "You won" in said
        return said

    def flag(self):
        self.board[self.at] = "flag"
        left = 10 - list(self.board.values()).count("flag")
        assert re.fullmatch(f"flag, {left} mines? left", self.listener.ask("f"))

    def covered(self):
        return [cell for cell, shown in self.board.items() if shown == "covered"]

    def distance(self, cell):
        return abs(cell[0] - self.at[0]) + abs(cell[1] - self.at[1])

    def next_move(self):
        """Return the nearest cell that one number settles, and whether it is a mine."""
        settled = {}
        for cell, shown in self.board.items():
            if shown.isdigit():
                covered = [near for near in around(cell) if self.board[near] == "covered"]
                left = int(shown) - [*map(self.board.get, around(cell))].count("flag")
                if left in (0, len(covered)):
                    settled |= dict.fromkeys(covered, left > 0)
        nearest = min(settled, key=self.distance)
        return nearest, settled[nearest]


def test_a_no_guess_game_is_won_from_orcas_speech_and_the_keyboard(listener, capsys):
    listener.start_orca()
    start_game(listener, *NO_GUESS)
    player = Player(listener, hear_opening(listener, "^New game: Beginner"))
    player.go_to((5, 5))
    said = player.open()
    while "You won" not in said:
        cell, is_mine = player.next_move()
        player.go_to(cell)
        if is_mine:
            player.flag()
        else:
            said = player.open()
    assert_no_more_is_said(listener)
    wait_until(lambda: results(capsys) == ["won"])


def test_each_step_of_a_hint_is_spoken_once_after_the_cell_that_it_is_about(listener):
    listener.start_orca()
    start_game(listener, *NO_GUESS)
    player = Player(listener, hear_opening(listener, "^New game: Beginner"))
    player.go_to((5, 5))
    assert listener.ask("space").startswith("opened")
    cell, steps = "", []
    while "proven" not in cell:
        if CELL.fullmatch(said := listener.ask("h")):
            player.hear_cell(cell := said)
            said = listener.next()
        steps.append(said)
        assert_no_more_is_said(listener)
    assert len(set(steps)) == len(steps) > 1
    assert "row {}, column {}".format(*player.at) in steps[-1].lower()


def test_a_resumed_game_says_that_it_is_paused_and_hides_its_board(listener, capsys):
    listener.start_orca()
    game = start_game(listener, "--board", to_code(grid_of(A)))
    listener.until("column")
    listener.press("Down", "Down", "space")
    listener.until("opened 6 cells")
    wait_until(lambda: results(capsys) == ["unfinished"])
    game.kill()
    game.wait()
    start_game(listener)
    assert hear_opening(listener, "Your game is paused").startswith("paused, row ")
    assert re.fullmatch(r"paused, row \d, column 2", listener.ask("Right"))
    assert listener.ask("p") == "resumed"
    assert re.fullmatch(r"(covered|blank|1), row \d, column 3", listener.ask("Right"))


def test_a_late_orca_hears_cells_and_every_repeat_wherever_the_focus_is(listener):
    start_game(listener, "--board", to_code(grid_of(A)))
    wait_until(lambda: listener.active_title().endswith("demine"))
    listener.start_orca()
    keys = cycle(("Right", "Left"))  # the two take a moment to find each other
    wait_until(lambda: listener.is_answered(next(keys), "row 1, column"))
    listener.press("Home", "Down")
    listener.until("^covered, row 2, column 1$")
    assert "column" not in listener.ask("Tab")
    listener.press("s", "s", "s")
    for _ in range(3):
        listener.until(STATUS)
    assert listener.ask("shift+Tab") == "covered, row 2, column 1"
    assert listener.ask("Right") == "covered, row 2, column 2"
