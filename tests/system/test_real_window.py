"""The real program on a real X server, with real input."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from demine import formats, new_game
from demine.core.layouts import to_code
from tests.support import A, grid_of, run

pytestmark = pytest.mark.usefixtures("screen")

DEMINE = [sys.executable, "-m", "demine"]


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def find(title):
    """Wait for a window, give it the keys, and return its id and size."""
    window = xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]
    xdotool("windowfocus", "--sync", window)
    geometry = dict(
        line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split()
    )
    return window, int(geometry["WIDTH"]), int(geometry["HEIGHT"])


def click(title, across, down, button=1):
    """Click at shares of a window's width and height."""
    window, width, height = find(title)
    xdotool(
        "mousemove", "--window", window, int(width * across), int(height * down), "click", button
    )


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def running(*arguments):
    with subprocess.Popen([*DEMINE, *arguments], stderr=subprocess.PIPE, text=True) as game:
        try:
            yield game
        finally:
            game.kill()
        assert "Traceback" not in game.stderr.read()


def results(capsys):
    return [game["result"] for game in run(capsys, "history", "--json").json]


def test_a_game_is_won_then_yes_and_a_game_is_lost_then_no(capsys):
    # One column of two cells: the top one is safe, and the bottom one is the mine.
    with running("--board", to_code(grid_of("./*")), "--preset", "classroom") as game:
        click("demine$", 0.5, 0.38)
        click("You won", 0.2, 0.92)
        # The new classroom grid is random, and its first click can lose: play until one does.
        while True:
            played = len(results(capsys))
            time.sleep(0.3)
            click("demine$", 0.5, 0.38)
            wait_until(lambda: len(results(capsys)) > played)  # noqa: B023
            if results(capsys)[0] == "lost":
                break
            click("You won", 0.2, 0.92)
        click("You lost", 0.5, 0.92)
        assert game.wait(timeout=60) == 0
    assert results(capsys)[-1] == "won"


def test_a_killed_game_comes_back_paused_and_is_won_by_keys(capsys):
    with running("--board", to_code(grid_of(A))):
        find("demine$")
        xdotool("key", "Down", "Down", "space")
        wait_until(lambda: results(capsys) == ["unfinished"])
    with running() as game:
        find("demine$")
        xdotool("key", "space", "Prior", "Right", "space")
        find("You won")
        xdotool("key", "n")
        assert game.wait(timeout=60) == 0
    assert results(capsys) == ["won"]


def test_the_window_grows_with_the_display_scale(monkeypatch):
    widths = []
    for scale in ("1", "1.5", "2"):
        monkeypatch.setenv("QT_SCALE_FACTOR", scale)
        with running():
            widths.append(find("demine$")[1])
        wait_until(lambda: subprocess.run(["xdotool", "search", "--name", "demine$"]).returncode)
    assert widths == [468, 702, 936]


def test_watch_opens_a_replay_and_closing_it_exits(tmp_path):
    game = new_game("beginner", seed=1)
    game.open(4, 4)
    (tmp_path / "game").write_bytes(formats.write(formats.replay_of(game.record(), 500), ".evf"))
    with running("watch", tmp_path / "game") as watching:
        find("Review: Beginner")
        xdotool("key", "ctrl+q")
        assert watching.wait(timeout=60) == 0


def test_a_no_guess_game_is_won_from_the_accessible_tree_and_the_keyboard(tmp_path, capsys):
    system_python = "/usr/bin/python3"
    has_client = os.path.exists(system_python) and shutil.which("dbus-run-session")
    if not has_client or subprocess.run([system_python, "-c", "import pyatspi"]).returncode:
        pytest.skip("dbus or python3-pyatspi is not installed")
    script, findings = Path(__file__).with_name("without_sight.py"), tmp_path / "findings"
    options = ["--preset", "beginner", "--mode", "no-guess", "--logic", "single", "--seed", "3"]
    environment = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    environment.pop("AT_SPI_BUS_ADDRESS", None)
    command = ["dbus-run-session", "--", system_python, script, findings, *DEMINE, *options]
    subprocess.run(command, env=environment, check=True, timeout=240)
    found = json.loads(findings.read_text())
    assert found["size"] == [9, 9]
    assert found["first_cell"] == "covered, row 1, column 1"
    assert any(name.endswith("row 5, column 5") for name in found["focused"])
    assert any(words.startswith("opened ") for words in found["heard"])
    assert any(words.startswith("9 rows by 9 columns") for words in found["heard"])
    assert len([words for words in found["heard"] if "You won" in words]) == 1
    assert results(capsys) == ["won"]
