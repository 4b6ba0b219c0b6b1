import re

from demine.gui.board_window import written_key
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QTabWidget,
    QTextBrowser,
    QWidget,
)

from demine.app.commands.keys import key_map
from demine.app.play.launch import Launch
from demine.app.settings import Settings
from demine.core.cells import find_all
from demine.core.moves import Action
from demine.core.rules import PRESETS, Mode, Rules
from tests.pseudo_language import readable
from tests.support import A, D


def texts_of(widget):
    yield from (widget.windowTitle(), widget.toolTip())
    yield from (widget.accessibleName(), widget.accessibleDescription())
    yield from (action.text() for action in widget.findChildren(QAction) if action.isVisible())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabWidget):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QTextBrowser):
        yield widget.toPlainText()
    elif isinstance(widget, QAbstractItemView) and not isinstance(
        widget.parent(), QAbstractItemView
    ):
        model = widget.model()
        for column in range(model.columnCount(widget.rootIndex())):
            yield str(model.headerData(column, Qt.Orientation.Horizontal))
            yield from (model.index(row, column).data() or "" for row in range(model.rowCount()))


def test_no_text_in_any_window_bypasses_the_catalogue(pseudo_language, desk, home, monkeypatch):
    seen = set()
    draw_text = QPainter.drawText
    monkeypatch.setattr(
        QPainter, "drawText", lambda *given: (seen.add(given[-1]), draw_text(*given))[1]
    )

    def look():
        desk.settle()
        for menu in desk.window.menus.by_name.values():
            menu.aboutToShow.emit()
        for window in QApplication.topLevelWidgets():
            if window.isVisible() and not isinstance(window, QFileDialog):  # Qt words that one
                window.grab()
                for widget in (window, *window.findChildren(QWidget)):
                    if not isinstance(widget.window(), QFileDialog):
                        seen.update(texts_of(widget))

    def show(command, is_ready=lambda window: True):
        desk.page.run(command)
        window = desk.opened()
        desk.qtbot.waitUntil(lambda: bool(is_ready(window)))
        look()
        return window

    look()
    desk.start(Launch(PRESETS["beginner"], seed=1)).click(4, 4)
    for cell in find_all(desk.session.game.grid.layout, 0):
        desk.session.play(Action.OPEN, cell)
    desk.end_dialog()
    look()
    for layout in (D, A):
        desk.on(layout).press("O", "H", "H", "H", "A", "S", "M", "M", "J", "F", "V")
        look()
        desk.press("P")
        look()
        desk.press("P")
        desk.click(0, 0)
        dialog = desk.end_dialog()
        desk.qtbot.waitUntil(lambda dialog=dialog: bool(dialog.remark.text()))
        look()
    review = show("review", lambda window: window.page.review)
    review.page.run("hint")
    desk.qtbot.waitUntil(lambda: bool(review.page.adviser.text))
    records = show("statistics", lambda window: window.page.can_open(0))
    for line in range(records.kinds.topLevelItemCount()):
        records.kinds.setCurrentItem(records.kinds.topLevelItem(line))
        desk.qtbot.wait(30)
        look()
    records.tabs.setCurrentIndex(2)
    desk.qtbot.waitUntil(lambda: bool(records.page.cost_rows))
    show("drills", lambda window: window.page.exercise).page.check()
    for command in ("preferences", "help", "about", "choose"):
        show(command)
    for text in ("3x3x2\nHHH\n121\n000", "3x1x1\n8HH", "xx\n11", "dm1-0", ""):
        QGuiApplication.clipboard().setText(text)
        show("paste")
    desk.window.files.opener.offer_import([str(home)])
    desk.opened().defaultButton().click()
    look()
    desk.start(Launch(Rules(5, 5, 22, mode=Mode.NO_GUESS))).click(2, 2)
    look()

    keys = [key for each in key_map(Settings()).values() for key in each]
    names = [*keys, *map(written_key, keys), "Y", "Q", "Esc"]
    names += [*map(str, home.rglob("*")), home / "demine.sqlite3"]
    names += ["Scroll Left", "Scroll Right"]  # Qt's own words, on a tab bar
    texts = [re.sub(r"\S*/locks/\w+", "", text) for text in (*seen, *desk.heard)]
    assert len(seen) > 250
    assert {text for text in texts if readable(text, *names)} == set()
