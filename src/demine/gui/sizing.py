"""Keeps the main window the size of its board, unless the player or the desktop has sized it.

Qt never says who resized a window, or that it is tiled. So a size that answers one of our requests
is taken as the desktop's, and one that comes unasked as the player's.
"""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from demine.gui.board.camera import CELL
from demine.gui.pages.board_pane import BoardPane
from demine.gui.pages.deck import Deck

ANSWER_MS = 500  # a desktop has answered a request by then
SETTLED_MS = 400  # a drag is over once the size has stood for this long
_SMALLEST = QSize(320, 240)  # a tile that is smaller than this would cut the window off
_DECORATION = QSize(16, 48)  # a generous title bar and border: their size is not known in advance
_LEAST_CELL = 24  # another page makes the window grow only if its cells would be smaller
_ROUNDING = 2  # pixels that a fractional display scale can add or lose
_AROUND_OLD_BOARD = QSize(20, 100)  # release 1.0's margins and bars took at least this


class Sizing(QObject):
    def __init__(self, window: QWidget, deck: Deck, header_height: int) -> None:
        super().__init__(window)
        self._window = window
        self._deck = deck
        self._play = deck.play
        self._settings = deck.play.settings
        self._header = QSize(0, header_height)
        self._known = self._settings.now
        self._board = self._board_now()
        self._asked = QSize()  # our last request, less what the desktop clipped off
        self._is_behind = False  # the board has changed while the window could not follow
        self._is_tiled = False
        self._is_answer = True  # the latest change came of our request
        self._seen: tuple[QSize, Qt.WindowState] | None = None
        self._answer_due = self._timer(ANSWER_MS)
        self._settled = self._timer(SETTLED_MS, self._judge)
        self._cell_size_set = self._timer(0, self._follow)
        window.setMinimumSize(_SMALLEST)
        self._ask_for(self._wanted())
        if self._known.maximised:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        self._listen()

    def remember(self) -> None:
        """Save now what would have been saved in a moment."""
        if self._settled.isActive():
            self._settled.stop()
            self._judge()

    def _timer(self, delay_ms: int, due: Callable[[], None] | None = None) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=delay_ms)
        if due:
            timer.timeout.connect(due)
        return timer

    def _listen(self) -> None:
        actions = self._play.page.actions
        for name in ("zoom_in", "zoom_out"):
            actions[name] = partial(self._zoom, actions[name])
        actions["fit"] = partial(self._fit, actions["fit"])
        self._play.page.session.began.connect(self._game_began)
        self._play.frame.pages.turned.connect(self._follow)
        self._play.frame.pages.refilled.connect(self._follow)
        self._settings.changed.connect(self._settings_changed)
        # The wheel zooms about the pointer, so the window must hold still under it.
        self._play.board.zoomed.connect(self._cell_size_set.stop)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)

    def _watch(self) -> None:
        """Whatever comes before the first focus is the desktop's doing, however slow the start."""
        if self._seen or not self._window.isActiveWindow():
            return
        handle = self._window.windowHandle()
        for signal in (handle.widthChanged, handle.heightChanged, handle.windowStateChanged):
            signal.connect(self._window_changed)
        self._seen = (handle.size(), handle.windowStates())
        self._answer_due.start()
        self._judge()

    def _window_changed(self) -> None:
        handle = self._window.windowHandle()
        now = (handle.size(), handle.windowStates())
        if now != self._seen:  # Wayland reports the same state again whenever the focus moves
            self._seen, self._is_answer = now, self._answer_due.isActive()
            self._settled.start()

    def _judge(self) -> None:
        window = self._window
        if window.isMinimized() or window.isFullScreen():
            return
        if not self._is_answer:
            self._settings.change(maximised=window.isMaximized())
        if window.isMaximized():
            return
        if self._is_as_asked() or (self._is_answer and self._is_clipped()):
            self._asked, self._is_tiled = window.size(), False
        elif self._is_answer:
            self._is_tiled = True
        elif not self._is_tiled:
            self._asked = window.size()
            self._settings.change(own_size=(window.width(), window.height()))
        if self._is_behind:
            self._follow()

    def _is_as_asked(self) -> bool:
        return max(map(abs, self._shortfall())) <= _ROUNDING

    def _is_clipped(self) -> bool:
        """Say whether one side was shortened, as for a dock. A tile would suit neither side."""
        return abs(min(self._shortfall())) <= _ROUNDING

    def _shortfall(self) -> tuple[int, int]:
        short = self._asked - self._window.size()
        return short.width(), short.height()

    def _game_began(self) -> None:
        if self._board_now() != self._board:
            self._board = self._board_now()
            self._follow()

    def _settings_changed(self) -> None:
        before, now = self._known, self._settings.now
        self._known = now
        if now.cell_size != before.cell_size:
            self._cell_size_set.start()
        if now.panel != before.panel:
            self._follow()
        is_new = now.own_size and now.own_size != before.own_size  # as when they are read late
        if is_new and QSize(*now.own_size) != self._window.size() and self._can_resize():
            self._ask_for(self._wanted())

    def _zoom(self, zoom: Callable[[], object]) -> None:
        zoom()
        self._follow()

    def _fit(self, fit: Callable[[], object]) -> None:
        """Fit the board to the window or, if it fits already, the window to the board."""
        camera = self._play.board.camera
        before = camera.size
        fit()
        if camera.size == before:
            self.remember()
            self._settings.change(own_size=())
        self._follow()

    def _follow(self) -> None:
        self._is_behind = bool(self._settings.now.own_size) or not self._can_resize()
        if not self._is_behind:
            self._ask_for(self._wanted())

    def _can_resize(self) -> bool:
        """Wayland would draw a tiled window at the size that we ask for, and cut it off."""
        window = self._window
        return self._is_as_asked() and not (window.isMaximized() or window.isFullScreen())

    def _ask_for(self, size: QSize) -> None:
        window = self._window
        screen = window.screen().availableGeometry()
        self._asked = size.boundedTo(screen.size() - _DECORATION).expandedTo(_SMALLEST)
        if self._asked == window.size():
            return
        self._is_answer = True
        self._answer_due.start()
        window.resize(self._asked)
        if window.isVisible():
            frame = window.frameGeometry()
            left = max(min(frame.left(), screen.right() + 1 - frame.width()), screen.left())
            top = max(min(frame.top(), screen.bottom() + 1 - frame.height()), screen.top())
            if (left, top) != (frame.left(), frame.top()):
                window.move(left, top)

    def _wanted(self) -> QSize:
        if own := self._settings.now.own_size:
            return QSize(*own)
        zoom = self._play.board.camera.zoom
        size = self._play.size_for(math.ceil(zoom) if zoom else self._usual_cell())
        if (pane := self._deck.current) is not self._play and isinstance(pane, BoardPane):
            size = size.expandedTo(pane.size_for(_LEAST_CELL))
        return size + self._header

    def _usual_cell(self) -> int:
        """A board has cells at least as large as in the window that release 1.0 kept for it."""
        old = self._settings.now.window
        if old is None or (old.rows, old.columns) != self._board:
            return CELL
        room = QSize(old.width, old.height) - _AROUND_OLD_BOARD
        cell = min(room.width() // old.columns, room.height() // old.rows)
        return min(max(cell, CELL), self._play.board.camera.largest_fit)

    def _board_now(self) -> tuple[int, int]:
        scene = self._play.page.scene
        return scene.rows, scene.columns
