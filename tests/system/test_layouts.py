"""The real program on a real keyboard: other layouts, with keys by their places, and held keys."""

import shutil
import subprocess

import pytest

from demine.core.layouts import to_code
from tests.support import A, grid_of
from tests.system.test_real_window import find, results, running, wait_until, xdotool

pytestmark = [
    pytest.mark.usefixtures("screen"),
    pytest.mark.skipif(not shutil.which("setxkbmap"), reason="setxkbmap is not installed"),
]

# X's key codes, by what an American keyboard has there.
Q, W, Y, A_, F, Z, X, SLASH, CTRL = 24, 25, 29, 38, 41, 52, 53, 61, 37


def use_layout(*layout):
    xdotool("key", "Shift_L")  # X makes the keyboard that xdotool types on at its first use
    subprocess.run(["setxkbmap", *layout], check=True, timeout=60)


@pytest.mark.parametrize(
    ("layout", "flag", "undo", "no"),
    [
        ("ru", F, Z, Q),
        ("gr", F, Z, Q),
        ("il", F, Z, Q),
        ("fr", F, W, A_),
        ("us -variant dvorak", Y, SLASH, X),
    ],
)
def test_keys_go_by_place_without_latin_letters_and_else_by_letter(capsys, layout, flag, undo, no):
    use_layout(*layout.split())
    with running("--board", to_code(grid_of(A))) as game:
        find("demine$")
        # Each of the two mines is opened: one under a flag, and one that is undone.
        xdotool("key", "Next", "space", "Prior", flag, "space", "End", "space", f"{CTRL}+{undo}")
        xdotool("key", "Left", "space")
        wait_until(lambda: results(capsys) == ["won"])
        wait_until(lambda: xdotool("key", no) or game.poll() == 0)


def test_a_menu_item_is_picked_by_the_place_of_its_letter():
    use_layout("ru")
    with running() as game:
        find("demine$")
        xdotool("key", "F10", "sleep", 1, "key", Q)
        assert game.wait(timeout=60) == 0


def test_a_key_that_x_repeats_flags_once_and_does_not_answer(capsys):
    with running("--board", to_code(grid_of(A))) as game:
        find("demine$")
        xdotool("key", "Next", "space", "Prior", "keydown", "f", "sleep", 1.5, "keyup", "f")
        xdotool("key", "space", "Right", "keydown", "Return", "sleep", 2.5, "keyup", "Return")
        wait_until(lambda: xdotool("key", "q") or game.poll() == 0)
    assert results(capsys) == ["won"]
