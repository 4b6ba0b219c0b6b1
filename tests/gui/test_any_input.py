"""Whatever the player presses, in whatever order, the window keeps its promises."""

import gc
import random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from demine.app.commands.table import COMMANDS
from demine.core.cells import HIDDEN, find_all
from demine.core.moves import Action

KEYS = [key for command in COMMANDS.values() for key in command.keys]
KEYS += ["Esc", "Tab", "Enter", "H"] * 4 + ["0", "1", "2", "-", "Backspace", "Ctrl+E"]
BUTTONS = [Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton]
PASTED = ["3x3x2\nHHH\n121\n000", "3x1x1\n8HH", "dm1-0", ""]


class Fidget:
    """A player who does anything at all, and often enough the right thing to win some games."""

    def __init__(self, desk, seed):
        self.desk, self.dice = desk, random.Random(seed)
        self.demonstrations = set()

    def act(self):
        weights = {
            self.press_a_key: 10,
            self.press_a_button: 6,
            self.click_the_board: 4,
            self.open_safe_cells: 4,
            self.run_a_command: 3,
            self.wait: 2,
            self.watch_the_solver: 0.3,
            self.resize: 1,
            self.paste: 1,
        }
        self.dice.choices(list(weights), list(weights.values()))[0]()
        QApplication.processEvents()
        for dialog in self.dialogs():
            if isinstance(dialog, QFileDialog):  # it reaches beyond the test's own folder
                dialog.reject()
        if not self.desk.window.isVisible():
            self.desk.start()

    def dialogs(self):
        return list(self.desk.window.dialogs.presenter.opened)

    def is_in_the_way(self):
        return self.dialogs() or QApplication.activePopupWidget()

    def press_a_key(self):
        key = QKeySequence(self.dice.choice(KEYS))[0]
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.desk.window
        self.desk.qtbot.keyClick(target, key.key(), key.keyboardModifiers())

    def press_a_button(self):
        if menu := QApplication.activePopupWidget():
            menu.close()
        buttons = self.desk.window.findChildren(QAbstractButton)
        self.dice.choice(
            [each for each in buttons if each.isVisible() and each.isEnabled()]
        ).click()

    def click_the_board(self):
        board = self.desk.window.deck.current.board
        if board and board.isVisible() and not self.is_in_the_way():
            view = board.viewport()
            point = QPoint(self.dice.randint(0, view.width()), self.dice.randint(0, view.height()))
            self.desk.qtbot.mouseClick(view, self.dice.choice(BUTTONS), pos=point)

    def open_safe_cells(self):
        session = self.desk.session
        if self.desk.pages.current is self.desk.page and not self.is_in_the_way():
            session.set_paused(False)
            grid, covered = session.game.grid, list(find_all(session.game.board.cells, HIDDEN))
            safe = [cell for cell in covered if grid is None or not grid.layout[cell]]
            most = 1 if grid is None else self.dice.choice([1, 3, 10, len(safe)])
            for cell in safe[:most]:
                session.play(Action.OPEN, cell)

    def run_a_command(self):
        command = self.dice.choice([each for each in COMMANDS.values() if not each.at_cursor])
        option = [self.dice.choice(list(command.options()))] if command.options else []
        if not self.is_in_the_way():
            self.desk.pages.run(command.name, *option)

    def watch_the_solver(self):
        if not self.is_in_the_way():
            self.desk.pages.run("autoplay")
            self.desk.qtbot.wait(200)

    def wait(self):
        self.desk.qtbot.wait(self.dice.choice([1, 10, 50]))
        gc.collect(1)

    def resize(self):
        self.desk.window.resize(self.dice.randint(300, 1400), self.dice.randint(300, 900))

    def paste(self):
        if not self.is_in_the_way():
            QGuiApplication.clipboard().setText(self.dice.choice(PASTED))
            self.desk.pages.run("paste")

    def check(self):
        page, session = self.desk.page, self.desk.session
        attempt, marks = session.attempt, session.scene.marks
        has_a_sheet = any(not dialog.isWindow() for dialog in self.dialogs())
        if self.desk.pages.current is not page or has_a_sheet:
            assert not attempt.stopwatch.running
        assert session.scene.masked == session.paused
        if attempt.demonstration:
            self.demonstrations.add(attempt.id)
        if attempt.is_live:
            assert not page.ending.asking
            assert not any(attempt.game.grid.layout[cell] for cell in marks.safe)
            assert all(attempt.game.grid.layout[cell] for cell in marks.mines)
            assert attempt.assisted or not (marks.cells() or page.adviser.odds_note)


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_input_breaks_a_promise_or_causes_a_fault(desk, monkeypatch, seed):
    seeded = SimpleNamespace(urandom=random.Random(seed).randbytes)
    monkeypatch.setattr("demine.core.randomness.os", seeded)
    fidget = Fidget(desk.start(), seed)
    for _ in range(300):
        fidget.act()
        fidget.check()
    stored = {entry.id for entry in desk.page.services.store.newest_games()}
    assert not stored & fidget.demonstrations
