"""The window under a stacking X11 window manager, and under a tiling Wayland one."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from demine.gui.presence import GRACE_MS
from demine.gui.sizing import ANSWER_MS, SETTLED_MS
from tests.system.without_sight import wait_until

NOBODY = 65534


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.strip()


class Game:
    def __init__(self, process):
        self._process = process
        wait_until(lambda: self.ask()["active"])

    def ask(self, command=""):
        print(command, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def after_a_while(self):
        """Report once the window has had time to notice whatever it would."""
        time.sleep((max(ANSWER_MS, SETTLED_MS, GRACE_MS) + 500) / 1000)
        return self.ask()

    def play(self):
        self.ask("open")
        wait_until(lambda: self.ask()["running"])

    def wait_for(self, **state):
        wait_until(lambda: state.items() <= self.ask().items())


@pytest.fixture
def start_game():
    with ExitStack() as stack:
        script, pipe = Path(__file__).with_name("steered_window.py"), subprocess.PIPE
        yield lambda: Game(
            stack.enter_context(running(sys.executable, script, stdin=pipe, stdout=pipe))
        )


@pytest.fixture
def openbox(screen):
    if not shutil.which("openbox"):
        pytest.skip("openbox is not installed")
    with running("openbox", "--sm-disable"):
        wait_until(lambda: output("xdotool", "get_num_desktops"))
        output("xdotool", "set_num_desktops", "2")
        yield


@pytest.fixture
def sway(monkeypatch):
    """Run a headless sway with a small screen, and return a way to send it commands."""
    if not shutil.which("sway"):
        pytest.skip("sway is not installed")
    with tempfile.TemporaryDirectory() as name:  # a socket needs a short path
        folder = Path(name)
        (folder / "config").write_text("xwayland disable\noutput * resolution 1024x600\n")
        user = {}
        if os.getuid() == 0:  # which sway refuses
            os.chown(folder, NOBODY, NOBODY)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        variables = {
            "PATH": os.environ["PATH"],
            "XDG_RUNTIME_DIR": name,
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
        }
        with running("sway", "--config", folder / "config", env=variables, **user):
            wait_until(lambda: any(folder.glob("sway-ipc*")) and any(folder.glob("wayland-?")))
            monkeypatch.setenv("WAYLAND_DISPLAY", str(next(folder.glob("wayland-?"))))
            monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
            socket = next(folder.glob("sway-ipc*"))
            yield lambda command: output("swaymsg", "--socket", socket, command)


def test_under_x11_the_clock_stops_on_another_workspace_and_when_minimised(openbox, start_game):
    game = start_game()
    window = output("xdotool", "getactivewindow")
    for hide in (["set_desktop", "1"], ["windowminimize", window]):
        game.play()
        output("xdotool", *hide)
        game.wait_for(running=False)
        output("xdotool", "windowactivate", window)
        game.wait_for(active=True)


def test_under_x11_the_window_follows_its_board_until_the_player_sizes_it(openbox, start_game):
    game = start_game()
    usual = game.ask()["size"]
    for command in ("preset expert", "zoom_out", "preset standard", "fit"):
        game.ask(command)
    state = game.after_a_while()
    assert (state["size"], state["own_size"]) == (usual, [])
    game.play()
    output("xdotool", "getactivewindow", "windowsize", "700", "600")
    game.wait_for(own_size=[700, 600], running=True)
    assert game.ask("preset expert")["size"] == [700, 600]


def test_under_sway_a_tile_keeps_its_size_and_the_clock_stops_only_out_of_sight(sway, start_game):
    game = start_game()
    wait_until(lambda: game.ask()["size"][0] > 1000)
    tile = game.ask()["size"]
    for command in ("preset beginner", "zoom_in", "panel", "fit", "fit", "preset expert"):
        assert game.ask(command)["size"] == tile
    game.play()
    start_game()  # it takes half of the screen, and the focus
    game.wait_for(active=False)
    state = game.after_a_while()
    assert (state["running"], state["own_size"]) == (True, [])
    assert state["size"][0] < 512
    sway("workspace 2")
    game.wait_for(running=False)
