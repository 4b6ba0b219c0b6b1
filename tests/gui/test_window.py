"""The window's size, its clock while out of sight, and motion, without a real desktop."""

import os
import sys
import threading

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from demine import new_game
from demine.app.play.choice.launch import Launch
from demine.app.settings import Settings, WindowSize
from demine.core.rules import Rules
from demine.gui import desktop_motion, motion, presence, sizing
from demine.gui.board.camera import CELL
from tests.support import A

CTRL = Qt.KeyboardModifier.ControlModifier
NEVER_MS = 600_000


@pytest.fixture
def start(desk, monkeypatch):
    """Start a window whose next resize is taken for the desktop's answer, or else the player's."""

    def start(launch=None, *, answering=False):
        monkeypatch.setattr(sizing, "ANSWER_MS", NEVER_MS if answering else 0)
        monkeypatch.setattr(sizing, "SETTLED_MS", 20)
        settle(desk.start(launch))
        return desk

    return start


def settle(desk):
    for _ in range(2):
        desk.qtbot.wait(1)
        desk.qtbot.waitUntil(lambda: not desk.window.sizing._settled.isActive())


def resize(desk, width, height):
    settle(desk)
    desk.window.resize(width, height)
    settle(desk)


def size(desk):
    return desk.window.size().toTuple()


def try_to_resize(desk):
    """Do each thing that a window follows, and return the sizes that it had."""
    sizes = set()
    for command in (["preset", "beginner"], ["zoom_in"], ["panel"], ["preset", "expert"]):
        desk.pages.run(*command)
        settle(desk)
        sizes.add(size(desk))
    return sizes


def test_the_window_follows_a_level_a_zoom_and_a_fold(start):
    desk = start()
    assert len(try_to_resize(desk)) == 4
    assert (desk.settings.now.own_size, desk.settings.now.maximised) == ((), False)


def test_a_zoom_by_key_shows_the_whole_board_now_and_at_the_next_start(start):
    desk = start(Launch(Rules(9, 9, 10)))
    desk.pages.run("panel")
    desk.press("Plus", held=CTRL)
    settle(desk)
    cell = desk.board.camera.size
    assert desk.board.camera.overflow == (0, 0)
    start(Launch(Rules(9, 9, 10)))
    assert (desk.board.camera.size, desk.board.camera.overflow) == (cell, (0, 0))


def test_the_window_holds_still_under_the_wheel_and_for_another_game_of_the_same_size(start):
    desk = start()
    before = size(desk)
    desk.board.zoom_by(1)
    desk.pages.run("new")
    settle(desk)
    assert desk.settings.now.cell_size
    assert size(desk) == before


def test_a_growing_window_stays_on_the_screen(start):
    desk = start(Launch(Rules(9, 9, 10)))
    desk.window.move(300, 200)
    desk.page.chooser.choose(Rules(100, 100, 10))
    settle(desk)
    assert desk.window.screen().availableGeometry().contains(desk.window.frameGeometry())


def test_the_players_size_is_saved_at_once_and_kept(start):
    desk = start()
    resize(desk, 600, 650)
    assert desk.settings.now.own_size == (600, 650)
    assert try_to_resize(desk) == {(600, 650)}
    assert size(start()) == (600, 650)


def test_fitting_a_board_that_fits_gives_the_window_back_to_the_board(start):
    desk = start()
    usual = size(desk)
    resize(desk, 700, 600)
    desk.press("Plus", "0", held=CTRL)
    settle(desk)
    assert (size(desk), desk.board.camera.overflow) == ((700, 600), (0, 0))
    desk.press("0", held=CTRL)
    settle(desk)
    assert (size(desk), desk.settings.now.own_size) == (usual, ())


def test_a_tile_is_kept_but_not_remembered(start):
    desk = start(answering=True)
    resize(desk, 500, 700)
    desk.press("0", "0", held=CTRL)
    assert try_to_resize(desk) == {(500, 700)}
    assert desk.settings.now.own_size == ()


def test_a_window_that_the_desktop_has_clipped_still_follows_its_board(start):
    desk = start(answering=True)
    resize(desk, desk.window.width(), desk.window.height() - 40)
    assert len(try_to_resize(desk)) > 1
    assert desk.settings.now.own_size == ()


def test_a_maximised_window_stays_so_and_catches_up_when_restored(start):
    desk = start()
    desk.window.showMaximized()
    settle(desk)
    assert start().window.isMaximized()
    desk.pages.run("panel")
    assert desk.window.isMaximized()
    desk.window.showNormal()
    settle(desk)
    assert desk.window.width() == desk.play.size_for(CELL).width()
    assert (desk.settings.now.own_size, desk.settings.now.maximised) == ((), False)


def test_a_window_of_the_first_release_gives_at_least_as_much_board(start):
    desk = start()
    desk.settings.change(window=WindowSize(rows=9, columns=9, width=560, height=690), panel=False)
    assert start(Launch(Rules(9, 9, 10))).board.camera.size >= (560 - 20) // 9


def test_a_quarter_of_a_small_screen_is_not_too_small(desk):
    assert desk.window.minimumSize().boundedTo(QSize(508, 270)) == desk.window.minimumSize()


def test_minimising_stops_the_clock_and_hides_the_board(desk):
    desk.on(A).window.showMinimized()
    assert (desk.session.attempt.stopwatch.running, desk.session.scene.masked) == (False, True)


def test_losing_the_focus_does_not_stop_the_clock(desk, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_MS", 0)
    other = QWidget(desk.start().on(A).window, Qt.WindowType.Window)
    with desk.qtbot.waitActive(other):
        other.show()
    settle(desk)
    assert desk.session.attempt.stopwatch.running


@pytest.mark.parametrize(
    ("switch", "qt", "desktop", "wanted"),
    [
        (True, False, False, True),
        (True, None, False, True),
        (False, False, False, False),
        (True, True, False, False),
        (True, None, True, False),
    ],
)
def test_the_player_or_the_system_can_turn_motion_off(monkeypatch, switch, qt, desktop, wanted):
    answer = threading.Event()
    if desktop:
        answer.set()
    monkeypatch.setattr(motion, "_qt_says_reduced", lambda: qt)
    monkeypatch.setattr(motion, "ask_the_desktop", lambda: answer)
    assert motion.is_wanted(Settings(animate=switch)) is wanted


def test_a_slow_desktop_is_not_waited_for(qapp, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(desktop_motion, "is_reduced", lambda qt_knows: go_on.wait(60))
    reduced = motion.ask_the_desktop.__wrapped__()
    assert not reduced.is_set()
    go_on.set()
    assert reduced.wait(60)


@pytest.mark.skipif(sys.platform != "linux", reason="these desktops are Linux's")
@pytest.mark.parametrize(
    ("desktop", "tool", "prints", "reduced"),
    [
        ("KDE", "kreadconfig6", "0", True),
        ("KDE", "kreadconfig5", "0", True),
        ("KDE", "kreadconfig6", "0.5", False),
        ("ubuntu:GNOME", "gsettings", "false", True),
        ("GNOME", "gsettings", "true", False),
        ("sway", "another", "false", False),
    ],
)
def test_a_desktops_own_setting_is_read(tmp_path, monkeypatch, desktop, tool, prints, reduced):
    (tmp_path / tool).write_text(f"#!/bin/sh\necho {prints}\n")
    (tmp_path / tool).chmod(0o700)
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert desktop_motion.is_reduced(qt_knows=False) is reduced


def test_the_window_grows_for_the_review_of_a_wider_board_and_shrinks_back(start):
    desk = start(Launch(Rules(3, 3, 1)))
    desk.pages.run("panel")
    settle(desk)
    usual, game = size(desk), new_game("expert", seed=1)
    game.open(4, 4)
    desk.pages.review(game.record())
    settle(desk)
    assert size(desk)[0] > usual[0]
    desk.pages.run("play")
    settle(desk)
    assert size(desk) == usual
