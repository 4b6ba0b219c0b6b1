"""The window under a locked history, and after a fault."""

import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressBar

from demine.app.play.launch import Launch
from demine.gui import start
from demine.store.database import Database
from demine.store.sqlite_store import SqliteStore
from tests.store.histories import PAGE, fill
from tests.support import A


def test_the_window_starts_plays_and_ends_a_game_while_the_history_is_locked(
    desk, home, monkeypatch
):
    desk.choose("view", "Dark")
    desk.close()
    callers, run = [], Database._run

    def spy(*arguments, **options):
        callers.append(threading.current_thread())
        return run(*arguments, **options)

    monkeypatch.setattr(Database, "_run", spy)
    monkeypatch.setattr("demine.store.connection._PATIENCE_SECONDS", 120)
    with closing(sqlite3.connect(home / "demine.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.start().on(A).click(0, 1)
        assert desk.end_dialog().windowTitle() == "You won"
        desk.choose("coach", "Statistics")
        records = desk.opened()
        assert (records.kinds.topLevelItemCount(), desk.settings.now.theme) == (0, "system")
    desk.qtbot.waitUntil(lambda: records.kinds.topLevelItemCount() == 1)
    assert (desk.settings.now.theme, desk.window.findChild(QMessageBox)) == ("dark", None)
    assert callers
    assert threading.main_thread() not in callers


def test_the_window_shows_a_rescue_that_began_before_it_and_plays_meanwhile(
    desk, home, monkeypatch
):
    desk.close()
    path = fill(home, 5)
    path.write_bytes(bytes(PAGE) + path.read_bytes()[PAGE:])
    go_on, rescue = threading.Event(), SqliteStore.rescue
    monkeypatch.setattr(SqliteStore, "rescue", lambda *given: (go_on.wait(60), rescue(*given)))
    desk.start()
    desk.qtbot.waitUntil(lambda: "Rescuing your games…" in desk.heard)
    assert desk.window.findChild(QProgressBar).isVisible()
    assert desk.on(A).session.game.status == "playing"
    go_on.set()
    desk.qtbot.waitUntil(lambda: bool(desk.window.findChild(QMessageBox)))
    assert "Games recovered from it: 5." in desk.window.findChild(QMessageBox).text()


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_an_event_handler_is_logged_and_shown(qtbot, home, monkeypatch):
    windows = []

    def events():
        QTimer.singleShot(0, lambda: 1 / 0)
        qtbot.waitUntil(lambda: bool(windows[0].findChild(QMessageBox)))
        windows[0].page.run("flag")
        return 0

    # Its other steps change the whole process.
    for module, name in ((start.signal, "signal"), (start.gc, "freeze")):
        monkeypatch.setattr(module, name, lambda *arguments: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(QApplication, "exec", events)
    assert start.run(Launch(), lambda window: (windows.append(window), window.show())) == 0
    (window,) = windows
    assert "demine.log" in window.findChild(QMessageBox).text()
    assert "ZeroDivisionError" in (home / "demine.log").read_text("utf-8")
    assert window.page.session.game.mines_left == 29
    QApplication.closeAllWindows()
    window.deleteLater()
    qtbot.wait(1)
