"""Shows dialogs: as sheets in the main window, one at a time, or apart. The game waits."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from demine.app.commands.keys import command_of
from demine.app.pages import Pages
from demine.gui.dialogs.sheet import Sheet
from demine.gui.keys.names import spellings
from demine.gui.pages.pane import Pane


class Presenter:
    def __init__(self, main: QWidget, content: QWidget, pages: Pages) -> None:
        self.main = main
        self.opened: list[QDialog] = []  # the newest last, with those that wait their turn
        self._content = content
        self._pages = pages
        self._sheets: list[Sheet] = []  # the first is on show
        self._had_the_keys: QWidget | None = None
        self._put_aside: list[QDialog] = []

    def present(self, dialog: QDialog) -> None:
        """Show it in the main window, once the sheets before it have been answered."""
        self._sheets.append(Sheet(self.main, dialog))
        self._take_in(dialog)
        if len(self._sheets) == 1:
            self._had_the_keys = self.main.focusWidget()
            self._sheets[0].come_up()
            self._content.setEnabled(False)
            self._clear_the_way()

    def present_apart(self, dialog: QDialog) -> None:
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._take_in(dialog)
        dialog.show()
        dialog.activateWindow()

    def _take_in(self, dialog: QDialog) -> None:
        self._pages.current.leave()
        self.opened.append(dialog)
        dialog.finished.connect(lambda: self._finished(dialog))
        dialog.installEventFilter(_QuitKey(dialog, self._pages))

    def _clear_the_way(self) -> None:
        """A window of ours would keep the keys, and lie over the sheet. A chooser ends first."""
        apart = [dialog for dialog in self.opened if dialog.isWindow()]
        self._put_aside = [dialog for dialog in apart if not dialog.isModal()]
        for dialog in self._put_aside:
            dialog.hide()
        if apart and apart == self._put_aside:
            self.main.activateWindow()

    def _finished(self, dialog: QDialog) -> None:
        self.opened.remove(dialog)
        if not dialog.isWindow():
            self._remove(next(sheet for sheet in self._sheets if sheet.dialog is dialog))
        elif self.main.isVisible() and not any(d.isWindow() and d.isVisible() for d in self.opened):
            self.main.activateWindow()  # not every desktop gives the keys back

    def _remove(self, sheet: Sheet) -> None:
        was_on_show = sheet is self._sheets[0]
        self._sheets.remove(sheet)
        if not self._sheets:
            self._uncover()
        elif was_on_show:
            self._sheets[0].come_up()
        sheet.hide()
        sheet.deleteLater()

    def _uncover(self) -> None:
        self._content.setEnabled(True)
        before = self._had_the_keys
        if before and isValid(before) and before.isVisible() and before.isEnabled():
            before.setFocus()
        else:  # the page has changed meanwhile
            for pane in self._content.findChildren(Pane):
                if pane.isVisible():
                    pane.take_keys()
        while self._put_aside:
            dialog = self._put_aside.pop()
            dialog.show()
            dialog.activateWindow()


class _QuitKey(QObject):
    """Of the window's commands, only this one works in a dialog.

    It takes the offer that precedes a press: lists swallow the press itself, and Qt's shortcuts
    do not go by position.
    """

    def __init__(self, dialog: QDialog, pages: Pages) -> None:
        super().__init__(dialog)
        self._pages = pages

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            settings = self._pages.play.services.settings.now
            if command_of(settings, spellings(event)) == "quit":
                QTimer.singleShot(0, self, lambda: self._pages.run("quit"))
        return False
