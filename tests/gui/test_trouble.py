"""The window under a locked history, and after a fault."""

import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from demine.app.play.choice.launch import Launch
from demine.gui import start
from demine.gui.dialogs.message_box import MessageBox
from demine.store.database import Database
from demine.store.sqlite_store import SqliteStore
from tests.store.histories import PAGE, fill
from tests.support import A, run


def test_the_window_starts_plays_and_ends_a_game_while_the_history_is_locked(
    desk, home, monkeypatch, capsys
):
    desk.choose("Dark")
    desk.close()
    callers, call = [], Database._run

    def spy(*arguments, **options):
        callers.append(threading.current_thread())
        return call(*arguments, **options)

    monkeypatch.setattr(Database, "_run", spy)
    monkeypatch.setattr("demine.store.connection._PATIENCE_SECONDS", 120)
    with closing(sqlite3.connect(home / "demine.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.start().on(A).click(0, 1)
        assert desk.result().isVisible()
        assert (desk.session.game.status, desk.settings.now.theme) == ("won", "system")
    desk.qtbot.waitUntil(lambda: desk.settings.now.theme == "dark")
    assert desk.window.findChild(MessageBox) is None
    assert callers
    assert threading.main_thread() not in callers
    desk.close()
    assert [game["result"] for game in run(capsys, "history", "--json").json] == ["won"]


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
    assert desk.play.progress.isVisible()
    assert desk.on(A).session.game.status == "playing"
    go_on.set()
    desk.qtbot.waitUntil(lambda: bool(desk.window.findChild(MessageBox)))
    assert "Games recovered from it: 5." in desk.window.findChild(MessageBox).text()


@pytest.mark.qt_no_exception_capture
def test_a_fault_in_an_event_handler_is_logged_and_shown(qtbot, home, monkeypatch):
    windows = []

    def events():
        QTimer.singleShot(0, lambda: 1 / 0)
        qtbot.waitUntil(lambda: bool(windows[0].findChild(MessageBox)))
        windows[0].page.run("flag")
        return 0

    # Its other steps change the whole process.
    for module, name in ((start.signal, "signal"), (start.gc, "freeze")):
        monkeypatch.setattr(module, name, lambda *arguments: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(QApplication, "exec", events)
    assert start.run(Launch(), lambda window: (windows.append(window), window.show())) == 0
    (window,) = windows
    assert "demine.log" in window.findChild(MessageBox).text()
    assert "ZeroDivisionError" in (home / "demine.log").read_text("utf-8")
    assert window.page.session.game.mines_left == 29
    QApplication.closeAllWindows()
    window.deleteLater()
    qtbot.wait(1)


def test_a_damaged_history_is_reported_in_a_box_that_escape_closes(desk, home):
    desk.close()
    home.mkdir(exist_ok=True)
    (home / "demine.sqlite3").write_bytes(b"not a database" * 100)
    opened = desk.start().window.dialogs.presenter.opened
    desk.qtbot.waitUntil(lambda: bool(opened))
    assert "demine-damaged-" in opened[0].text()
    desk.press("Escape")
    assert (opened, desk.board.has_keys()) == ([], True)
