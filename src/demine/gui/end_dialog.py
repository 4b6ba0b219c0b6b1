"""Says how the game ended and asks whether to play again, without hiding the board."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton

from demine.app.play.page import PlayPage
from demine.gui.board_window import PANEL_WIDTH, BoardWindow
from demine.gui.sizing import onto_screen
from demine.gui.widgets import STRETCH, column, label, row
from demine.language import tr

_GAP = 12
_TITLE_BAR = 36  # the window manager adds one, of a height that is not known beforehand


class EndDialog(QDialog):
    def __init__(self, window: BoardWindow, page: PlayPage) -> None:
        super().__init__(window)
        self._window = window
        self._page = page
        summary = page.ending.summary
        assert summary is not None
        won = summary.won
        self.setWindowTitle(tr("You won") if won else tr("You lost"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.remark = label(page.ending.remark)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A loss's verdict comes a moment later: keep room, so that the buttons stay put.
        self.remark.setMinimumHeight((2 if won else 5) * self.fontMetrics().lineSpacing())
        figures = QGridLayout()
        figures.setVerticalSpacing(2)
        for line, (name, value) in enumerate(summary.figures.items()):
            figures.addWidget(label(name, muted=True), line, 0)
            figures.addWidget(label(value, wrap=False), line, 1, Qt.AlignmentFlag.AlignRight)
        self.review = self._button(tr("&Review"), "review")
        self.yes = self._button(tr("&Yes"), "new")
        self.no = self._button(tr("&No"), "quit")
        self.setLayout(
            column(
                label(summary.headline, scale=1.2),
                self.remark,
                figures,
                STRETCH,
                label(tr("Play again?")),
                row(self.yes, self.no, self.review),
                margin=12,
                spacing=10,
            )
        )
        self.setFixedWidth(PANEL_WIDTH + 16)
        self.yes.setDefault(True)

    def free_place(self) -> QPoint | None:
        """Return a place beside or below the window, if the screen has one."""
        if QGuiApplication.platformName().startswith("wayland"):
            return None  # there, a program cannot place its windows
        self.resize(self.width(), self.heightForWidth(self.width()))
        taken, screen = self._window.frameGeometry(), self._window.screen().availableGeometry()
        width, height = self.width(), self.height() + _TITLE_BAR
        corner = onto_screen(QRect(taken.left(), taken.top(), width, height), self._window)
        left, top = corner.x(), corner.y()
        places = (
            QRect(taken.right() + _GAP, top, width, height),
            QRect(taken.left() - _GAP - width, top, width, height),
            QRect(left, taken.bottom() + _GAP, width, height),
        )
        return next((place.topLeft() for place in places if screen.contains(place)), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Sees each key before the button that has the focus does."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        if event.isAutoRepeat() or self._page.ending.stray_keys.is_stray(event.key()):
            return True
        letter = QKeySequence(Qt.KeyboardModifier.AltModifier.value | event.key())
        for button in (self.yes, self.no, self.review):
            if button.shortcut() == letter:  # it works without Alt too
                button.click()
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if not event.isAccepted():
            self._window.keyPressEvent(event)  # undo, retry and the like work from here too
            event.accept()

    def _button(self, text: str, command: str) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(lambda: self._page.run(command))
        button.installEventFilter(self)
        return button
